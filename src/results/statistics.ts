import { hypergeometricCdf } from './distributions.js';

const RUNS_FOR_A_RATE = 10;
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

/** How often chance alone may pass for a difference. */
export const SIGNIFICANCE = 0.05;

/** Fisher's exact test, one-sided. */
export function isLowerBeyondChance(share: Share, than: Share): boolean {
  if (share.hits * than.runs >= than.hits * share.runs) return false;
  const chance = hypergeometricCdf(share.hits, share.runs + than.runs, share.hits + than.hits, share.runs);
  // Three misses after three hits have a chance of exactly 5%.
  return chance <= SIGNIFICANCE + 1e-9;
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
