import { findLeaks } from './find-leaks.js';
import type { Leak, PrivacyOptions } from './leak.js';
import { applyEdits, viewOf } from './view.js';

/** Replaces each leak, given in order and without overlaps as `findLeaks` returns them. */
export function redact(text: string, leaks: readonly Leak[]): string {
  return applyEdits(viewOf(text), leaks).text;
}

export function scrub(text: string, options?: PrivacyOptions): { text: string; leaks: Leak[] } {
  const leaks = findLeaks(text, options);
  return { text: redact(text, leaks), leaks };
}

/** Scrubs a JSON value as text, so that keys label their values. Offsets refer to `JSON.stringify(value)`. */
export function scrubValue<T>(value: T, options?: PrivacyOptions): { value: T; leaks: Leak[] } {
  const { text, leaks } = scrub(JSON.stringify(value) ?? '', options);
  return { value: leaks.length === 0 ? value : JSON.parse(text), leaks };
}
