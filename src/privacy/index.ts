export { findLeaks } from './find-leaks.js';
export { isToleratedOnceMerged, type Leak, type PrivacyOptions } from './leak.js';
export { equalApartFromRedactions, hasRedaction, isRedactionOf } from './markers.js';
export { redact, scrub, scrubValue } from './scrub.js';
