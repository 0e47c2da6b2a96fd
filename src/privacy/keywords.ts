import { isUpper } from './randomness.js';

/** Where one of a detector's keywords is in a text. */
export interface KeywordHit {
  keyword: string;
  index: number;
}

const HASH_MASK = 0x7fff;
/** Five bits a character, which also folds the letter case of ASCII. */
const roll = (hash: number, code: number): number => ((hash << 5) | (code & 31)) & HASH_MASK;

/**
 * Builds a search for several lists of keywords at once, giving the hits of each list in order. One pass over a
 * table of three-character hashes costs a fraction of one regular expression with as many alternatives.
 * Keywords are in lower case, match in any case and have at least two characters.
 */
export function keywordFinder(lists: readonly (readonly string[])[]): (text: string) => KeywordHit[][] {
  const bucketOf = new Uint16Array(HASH_MASK + 1);
  const buckets: { keyword: string; list: number }[][] = [[]];
  lists.forEach((keywords, list) => {
    for (const keyword of keywords) {
      const start = roll(roll(0, keyword.charCodeAt(0)), keyword.charCodeAt(1));
      const thirds = keyword.length > 2 ? [keyword.charCodeAt(2)] : Array.from({ length: 32 }, (_, code) => code);
      for (const third of thirds) {
        const hash = roll(start, third);
        bucketOf[hash] ||= buckets.push([]) - 1;
        buckets[bucketOf[hash] ?? 0]?.push({ keyword, list });
      }
    }
  });

  return (text) => {
    const hits = lists.map((): KeywordHit[] => []);
    for (const [index, bucket] of hashMatches(bucketOf, text)) {
      for (const { keyword, list } of buckets[bucket] ?? []) {
        if (isKeywordAt(keyword, text, index)) hits[list]?.push({ keyword, index });
      }
    }
    return hits;
  };
}

function hashMatches(bucketOf: Uint16Array, text: string): [index: number, bucket: number][] {
  const matches: [number, number][] = [];
  const length = text.length;
  let hash = 0;
  for (let i = 0; i < length; i++) {
    // This is `roll`, written out because every character of every file passes here.
    hash = ((hash << 5) | (text.charCodeAt(i) & 31)) & 0x7fff;
    const bucket = bucketOf[hash] as number;
    if (bucket !== 0) matches.push([i - 2, bucket]);
  }
  matches.push([length - 2, bucketOf[roll(hash, 0)] ?? 0]);
  return matches;
}

function isKeywordAt(keyword: string, text: string, index: number): boolean {
  if (index < 0 || index + keyword.length > text.length) return false;
  for (let i = 0; i < keyword.length; i++) {
    const code = text.charCodeAt(index + i);
    if ((isUpper(code) ? code + 32 : code) !== keyword.charCodeAt(i)) return false;
  }
  return true;
}
