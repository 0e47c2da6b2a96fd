// Intl.ListFormat leaves out the space that Chinese puts beside a Latin word or a digit.
function list(items: Iterable<string>, word: string): string {
  const all = [...items];
  const last = all.pop() ?? '';
  return all.length === 0 ? last : spaced(all.join('、'), word, last);
}

/** Joins the parts, with a space wherever a Chinese character meets a Latin word, a number or code. */
export const spaced = (...parts: string[]): string =>
  parts.reduce((text, part) =>
    /^(?:\p{Script=Han}[!-~]|[!-~]\p{Script=Han})$/u.test(text.slice(-1) + part.slice(0, 1))
      ? `${text} ${part}`
      : text + part,
  );

/** "甲", "甲和乙", "a、b 和 c". */
export const allOf = (items: Iterable<string>): string => list(items, '和');

/** "甲", "甲或乙", "a、b 或 c". */
export const oneOf = (items: Iterable<string>): string => list(items, '或');

/** A template whose values are `spaced` from the words around them. */
export const t = (words: TemplateStringsArray, ...values: (string | number)[]): string =>
  spaced(...words.flatMap((part, index) => [part, String(values[index] ?? '')]));
