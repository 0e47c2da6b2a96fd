import { plural } from '../format/values.js';

export const RUNS_FOR_A_RATE = 10;
const Z_95 = 1.959964;

export interface Share {
  hits: number;
  runs: number;
  /** From ten runs: the share and its 95% Wilson interval, from 0 to 1. It holds for the tasks that were run only. */
  rate?: { value: number; low: number; high: number };
}

export function shareOf(hits: number, runs: number): Share {
  if (runs < RUNS_FOR_A_RATE) return { hits, runs };
  const value = hits / runs;
  const pull = Z_95 ** 2 / runs;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((value * (1 - value) + pull / 4) / runs)) / (1 + pull);
  return {
    hits,
    runs,
    rate: { value, low: hits === 0 ? 0 : centre - reach, high: hits === runs ? 1 : centre + reach },
  };
}

export const RATE_CAVEAT = 'A rate holds for these tasks only.';

/** "2 of 3 runs", or from ten runs "8 of 10 runs (80%, 95% interval 49–94%)". */
export function shareWords({ hits, runs, rate }: Share): string {
  const count = `${hits} of ${plural(runs, 'run')}`;
  return rate ? `${count} (${percent(rate.value)}%, 95% interval ${percent(rate.low)}–${percent(rate.high)}%)` : count;
}

/** Rounding never turns "nearly always" into "always". */
function percent(share: number): number {
  return share === 0 || share === 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)));
}

export interface Spread {
  runs: number;
  mean: number;
  /** The sample standard deviation. One run has none. */
  deviation?: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const runs = values.length;
  const mean = sumOf(values) / runs;
  if (runs < 2) return { runs, mean };
  return { runs, mean, deviation: Math.sqrt(sumOf(values.map((value) => (value - mean) ** 2)) / (runs - 1)) };
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** With at most one decimal, and none from 100 up. */
export function numberWords(value: number): string {
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Math.round(value * 10) / 10;
  return String(rounded).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "3.5 ± 0.7", or "3" for one run. */
export function spreadWords({ mean, deviation }: Pick<Spread, 'mean' | 'deviation'>): string {
  return deviation === undefined ? numberWords(mean) : `${numberWords(mean)} ± ${numberWords(deviation)}`;
}

/** The same for a difference, with its sign. */
export function differenceWords(difference: Pick<Spread, 'mean' | 'deviation'>): string {
  return `${difference.mean >= 0.05 ? '+' : ''}${spreadWords(difference)}`;
}
