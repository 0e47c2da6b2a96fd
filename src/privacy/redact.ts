import type { Leak } from './leak.js';

/** Replaces each leak, given in order and without overlaps as `findLeaks` returns them. */
export function redact(text: string, leaks: readonly Leak[]): string {
  let result = '';
  let position = 0;
  for (const leak of leaks) {
    result += text.slice(position, leak.start) + leak.replacement;
    position = leak.end;
  }
  return result + text.slice(position);
}
