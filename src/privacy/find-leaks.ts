import { decodedViews } from './decode.js';
import { detect } from './detectors/index.js';
import { categoryOf, type Leak, type Match, type PrivacyOptions } from './leak.js';
import { markerFor } from './markers.js';
import { applyEdits, type View, viewOf } from './view.js';

const MAX_PASSES = 6;

/** Finds credentials and personal data in any text. The leaks are in order and do not overlap. */
export function findLeaks(text: string, options: PrivacyOptions = {}): Leak[] {
  const allow = options.allow ?? [];
  let leaks = scan(text, allow);

  // A marker can uncover a value that was glued to the redacted one. Looking again keeps scrubbing idempotent.
  for (let pass = 1; leaks.length > 0 && pass < MAX_PASSES; pass++) {
    const redacted = applyEdits(viewOf(text), leaks);
    const newlyVisible = scan(redacted.text, allow);
    for (const leak of newlyVisible) {
      leak.start = redacted.sourceStart(leak.start);
      leak.end = redacted.sourceEnd(leak.end);
    }
    if (newlyVisible.length === 0) break;
    leaks = mergeOverlaps([...leaks, ...newlyVisible]);
  }
  return leaks;
}

function scan(source: string, allow: readonly string[]): Leak[] {
  const leaks = decodedViews(source).flatMap((view) =>
    detect(view.text).flatMap((match) => (isAllowed(view.text, match, allow) ? [] : toLeak(match, view, source))),
  );
  return mergeOverlaps(leaks);
}

/** A value is allowed as itself, or as part of a longer allowed value such as a whole path or URL. */
function isAllowed(text: string, { kind, start, end }: Match, allow: readonly string[]): boolean {
  const value = text.slice(start, end);
  return allow.some((allowed) => {
    if (kind === 'email' && allowed.toLowerCase() === value.toLowerCase()) return true;
    if (kind === 'host' && `.${value}`.toLowerCase().endsWith(`.${allowed}`.toLowerCase())) return true;
    const offset = allowed.indexOf(value);
    return offset >= 0 && offset <= start && text.startsWith(allowed, start - offset);
  });
}

function toLeak({ kind, start, end, quoteAt }: Match, view: View, source: string): Leak {
  const quote =
    quoteAt === undefined ? '' : quoteAsWritten(source.slice(view.sourceStart(quoteAt), view.sourceEnd(quoteAt + 1)));
  return {
    category: categoryOf(kind),
    kind,
    start: view.sourceStart(start),
    end: view.sourceEnd(end),
    replacement: quote + markerFor(kind) + quote,
  };
}

/** An even run of backslashes belongs to the string before the quote, not to the quote. */
function quoteAsWritten(written: string): string {
  return written.endsWith('"') && written.length % 2 === 1 ? '"' : written;
}

/** Overlapping leaks become one that covers them all. It is named by a secret if there is one, else by the first. */
function mergeOverlaps(leaks: Leak[]): Leak[] {
  const merged: Leak[] = [];
  for (const leak of leaks.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || leak.start >= last.end) {
      merged.push(leak);
      continue;
    }
    last.end = Math.max(last.end, leak.end);
    if (last.category !== 'secret' && leak.category === 'secret') {
      Object.assign(last, { category: leak.category, kind: leak.kind, replacement: leak.replacement });
    }
  }
  return merged;
}
