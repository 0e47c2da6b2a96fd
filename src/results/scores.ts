import type { Report } from '../format/types.js';
import { SCORE_MAXIMA } from '../format/vocabulary.js';
import { sumOf } from './statistics.js';
import { listWords } from './words.js';

export type ScoreArea = keyof typeof SCORE_MAXIMA;
const AREAS = Object.keys(SCORE_MAXIMA) as ScoreArea[];

/** One tester's scores. They are never averaged, and change no count and no verdict. */
export interface Score {
  report: string;
  reporter: string | null;
  total: number;
  outOf: number;
  /** `points` is null for an area that the tester did not score. */
  areas: { area: ScoreArea; points: number | null; outOf: number }[];
  notes: string;
  /** Such as "21 out of 25 (install 5/5, …), one person's judgement". */
  words: string;
}

export function scoreOf({ id, reporter, scores }: Report): Score | undefined {
  if (!scores) return undefined;
  const areas = AREAS.map((area) => ({ area, points: scores[area] ?? null, outOf: SCORE_MAXIMA[area] }));
  const total = Math.round(sumOf(areas.map(({ points }) => points ?? 0)) * 100) / 100;
  const outOf = sumOf(Object.values(SCORE_MAXIMA));
  const given = areas.flatMap((each) => (each.points === null ? [] : `${each.area} ${each.points}/${each.outOf}`));
  const left = areas.flatMap((each) => (each.points === null ? each.area : []));
  const parts = [given.join(', '), left.length > 0 ? `${listWords(left)} not scored` : ''].filter(Boolean).join('; ');
  const words = `${given.length > 0 ? `${total} out of ${outOf} (${parts})` : 'Notes only'}, one person's judgement`;
  return { report: id, reporter: reporter ?? null, total, outOf, areas, notes: scores.notes, words };
}
