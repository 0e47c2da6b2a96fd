// Made on first use: the first one loads the locale's data, which takes as long as checking a report does.
let pluralRules: Intl.PluralRules | undefined;

/** `plural(1, 'error')` is "1 error", and `plural(2, 'error')` is "2 errors". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  pluralRules ??= new Intl.PluralRules('en-GB');
  return `${count} ${pluralRules.select(count) === 'one' ? noun : nouns}`;
}

const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

function list(items: Iterable<string>, type: Intl.ListFormatType): string {
  listFormats[type] ??= new Intl.ListFormat('en-GB', { type });
  return listFormats[type].format(items);
}

/** "a", "a and b", "a, b and c". */
export const allOf = (items: Iterable<string>): string => list(items, 'conjunction');

/** "a", "a or b", "a, b or c". */
export const oneOf = (items: Iterable<string>): string => list(items, 'disjunction');
