import { equalApartFromRedactions, hasRedaction } from '../../privacy/index.js';

/** Wildcards have to be tried in pairs. Past this many pairs, only exact matches count. */
const MOST_PAIRS = 250_000;

/** The texts that have no equal among `others`. A redacted span matches anything. */
export function textsMissingFrom(others: readonly string[], texts: readonly string[]): string[] {
  const exact = new Set(others);
  const missing = texts.filter((text) => !exact.has(text));
  if (missing.length === 0 || missing.length * others.length > MOST_PAIRS) return missing;
  const redacted = others.filter(hasRedaction);
  return missing.filter(
    (text) => !(hasRedaction(text) ? others : redacted).some((other) => equalApartFromRedactions(text, other)),
  );
}

export function areSameTexts(a: readonly string[], b: readonly string[]): boolean {
  return textsMissingFrom(a, b).length === 0 && textsMissingFrom(b, a).length === 0;
}
