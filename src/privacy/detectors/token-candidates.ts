const SHORTEST_TOKEN = 16;
/** Nearly every report has two of these, and with no label they are never secret. */
const DIGEST = /(?:sha256:[a-f\d]{64}|[a-f\d]{40})(?=[\s"])/y;

const PUNCTUATION = 1;
const LOWER = 2;
const DIGIT = 3;
const UPPER = 4;
/** By character code; 0 for what cannot be part of a token. */
const CLASSES = new Uint8Array(0x10000).fill(DIGIT, 48, 58).fill(UPPER, 65, 91).fill(LOWER, 97, 123);
for (const character of '_+/=.:~!$%-') CLASSES[character.charCodeAt(0)] = PUNCTUATION;

/** The spans that could hold a token: long, unbroken, and less regular than a path, a slug or a date. */
export function tokenCandidates(text: string): [start: number, end: number][] {
  const classes = CLASSES;
  const runs: [number, number][] = [];
  for (let start = 0; start + SHORTEST_TOKEN <= text.length; ) {
    // Looking backwards from where a run would have to reach leaves most characters unread.
    let index = start + SHORTEST_TOKEN - 1;
    while (index >= start && classes[text.charCodeAt(index)] !== 0) index--;
    if (index < start) {
      DIGEST.lastIndex = start;
      const isDigest = DIGEST.test(text);
      index = isDigest ? DIGEST.lastIndex : start + SHORTEST_TOKEN;
      while (index < text.length && classes[text.charCodeAt(index)] !== 0) index++;
      if (!isDigest && isIrregular(text, start, index)) runs.push([start, index]);
    }
    start = index + 1;
  }
  return runs;
}

function isIrregular(text: string, start: number, end: number): boolean {
  let capitals = 0;
  let wordLength = 0;
  let isPlainWord = true;
  for (let i = start; i < end; i++) {
    const kind = CLASSES[text.charCodeAt(i)];
    if (kind === PUNCTUATION) {
      wordLength = 0;
      isPlainWord = true;
      continue;
    }
    if (kind === UPPER) capitals++;
    if (kind === DIGIT || (kind === UPPER && wordLength > 0)) isPlainWord = false;
    wordLength++;
    if (capitals > 6 || wordLength >= (isPlainWord ? 20 : 9)) return true;
  }
  return false;
}
