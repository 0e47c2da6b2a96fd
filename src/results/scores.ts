import type { Report } from '../format/types.js';
import { SCORE_MAXIMA } from '../format/vocabulary.js';
import { sumOf } from './statistics.js';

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
}

export function scoreOf({ id, reporter, scores }: Report): Score | undefined {
  if (!scores) return undefined;
  const areas = AREAS.map((area) => ({ area, points: scores[area] ?? null, outOf: SCORE_MAXIMA[area] }));
  const total = Math.round(sumOf(areas.map(({ points }) => points ?? 0)) * 100) / 100;
  const outOf = sumOf(Object.values(SCORE_MAXIMA));
  return { report: id, reporter: reporter ?? null, total, outOf, areas, notes: scores.notes };
}
