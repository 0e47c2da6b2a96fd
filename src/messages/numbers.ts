import type { Spread } from '../results/index.js';

/** Rounding never turns "nearly always" into "always". */
export function percent(share: number): number {
  return share === 0 || share === 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)));
}

/** With at most one decimal, and none from 100 up. */
export const rounded = (value: number, signDisplay: 'negative' | 'exceptZero' = 'negative'): string =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) >= 100 ? 0 : 1, signDisplay });

/** "3.5 ± 0.7", or "3" for one run. A difference has its sign. */
export const meanAndSpread = ({ mean, deviation }: Omit<Spread, 'runs'>, { signed = false } = {}): string =>
  rounded(mean, signed ? 'exceptZero' : 'negative') + (deviation === undefined ? '' : ` ± ${rounded(deviation)}`);
