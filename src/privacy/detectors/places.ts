import type { KeywordHit } from '../keywords.js';
import type { Match } from '../leak.js';
import { matchAt } from '../scanning.js';

export interface Detector {
  /** If given, the detector runs only on a text that holds one of them, and is told where. */
  keywords?: readonly string[];
  /** No match may hold a double quote: that is what keeps JSON valid. */
  find(text: string, hits: readonly KeywordHit[]): Match[];
}

/** Keywords with commas between them, and the pattern to try at each. Its group `value` is what may be private. */
export type Place = readonly [keywords: string, pattern: string, flags?: string];

/** A detector for values that are known by where they stand. */
export function placeDetector(
  kind: string,
  places: readonly Place[],
  isPrivate: (value: string) => boolean,
  commonFlags = '',
): Detector {
  const patterns = new Map<string, RegExp[]>();
  for (const [keywords, source, flags = commonFlags] of places) {
    const pattern = new RegExp(source, `dy${flags}`);
    for (const keyword of keywords.split(',')) patterns.set(keyword, [...(patterns.get(keyword) ?? []), pattern]);
  }
  const find = (text: string, hits: readonly KeywordHit[]): Match[] => {
    const matches: Match[] = [];
    for (const { keyword, index } of hits) {
      for (const pattern of patterns.get(keyword) ?? []) {
        const span = matchAt(pattern, text, index)?.indices?.groups?.value;
        if (span && isPrivate(text.slice(...span))) matches.push({ kind, start: span[0], end: span[1] });
      }
    }
    return matches;
  };
  return { keywords: [...patterns.keys()], find };
}
