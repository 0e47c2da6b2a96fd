/** Scripts that put no space between words. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'gu');
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, 'gu');

/** A rule of thumb, since each model has a tokeniser of its own: one for a Chinese character, one for four others. */
export function estimateTokens(text: string): number {
  const others = text.replace(UNSPACED_CHARACTER, '').length;
  return Math.round(text.length - others + others / 4);
}

/** What nearly every description says, so sharing it means nothing. No rule needs any of these to be present. */
const FILLER = new Set(
  `a an and any are as ask at be by can for from has have if in including into is it its like mention need not of on or
  request should skill such that the their them these this to trigger use used user using want when whenever with you your`.split(
    /\s+/,
  ),
);
const CHINESE_FILLER = /当用户(?:需要|想要|要求|要|说)?|时使用|使用|用户|技能|助手|[的和与或]/g;

/** The words of a text. Where a script has no spaces, each pair of neighbouring characters stands for one. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [run, unspaced] of text.normalize('NFKC').toLowerCase().replace(CHINESE_FILLER, ' ').matchAll(RUN)) {
    if (unspaced) {
      for (let at = 0; at < run.length - 1; at++) terms.add(run.slice(at, at + 2));
      continue;
    }
    const singular = run.replace(/(?<=...)s$/, '');
    if (run.length > 1 && !FILLER.has(run) && !FILLER.has(singular)) terms.add(singular);
  }
  return terms;
}

export interface Line {
  text: string;
  /** In the file, from 1. */
  number: number;
  /** Inside a fenced block, or one of its fences. */
  isCode: boolean;
}

export function linesOf(markdown: string, firstLine = 1): Line[] {
  let fence: string | undefined;
  const texts = markdown.split(/\r?\n/);
  if (texts.at(-1) === '') texts.pop();
  return texts.map((text, index) => {
    const [marks] = /^(?:`{3,}(?!.*`)|~{3,})/.exec(text.trimStart().slice(0, 200)) ?? [];
    const isCode = fence !== undefined || marks !== undefined;
    if (fence === undefined) fence = marks;
    else if (marks?.startsWith(fence) && text.trim() === marks) fence = undefined;
    return { text, number: firstLine + index, isCode };
  });
}
