export { findLeaks } from './find-leaks.js';
export type { Leak, PrivacyOptions } from './leak.js';
export { equalApartFromRedactions, hasRedaction, isRedactionOf } from './markers.js';
export { redact, scrub, scrubValue } from './scrub.js';
