import { studentCdf } from './distributions.js';
import { SIGNIFICANCE, spreadOf } from './statistics.js';

/** One measure on two sides, over the trials that both have it for. */
export interface Difference {
  pairs: number;
  /** The two means. */
  before: number;
  after: number;
  /** The 95% interval of `after - before`. It holds for the tasks that were run only. */
  low: number;
  high: number;
  isBeyondChance: boolean;
}

/** The t that chance exceeds, in either direction, as often as `SIGNIFICANCE`. */
function criticalT(degrees: number): number {
  let [low, high] = [0, 20];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (studentCdf(middle, degrees) < 1 - SIGNIFICANCE / 2) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * A paired t interval. Pairs that all agree have no spread, and would look certain however few they are. So two pairs
 * are added, one in each direction, as large as the largest difference. For shares from 0 to 1 that do not differ at
 * all, they are as large as a difference can be.
 */
export function differenceOf(
  pairs: readonly (readonly [before: number, after: number])[],
  scale: 'share' | 'amount',
): Difference | undefined {
  if (pairs.length === 0) return undefined;
  const differences = pairs.map(([before, after]) => after - before);
  const step = Math.max(...differences.map(Math.abs)) || Number(scale === 'share');
  const { runs, mean, deviation = 0 } = spreadOf([...differences, step, -step]);
  const reach = (criticalT(runs - 1) * deviation) / Math.sqrt(runs);
  const widest = scale === 'share' ? 1 : Number.POSITIVE_INFINITY;
  const [low, high] = [Math.max(-widest, mean - reach), Math.min(widest, mean + reach)];
  return {
    pairs: pairs.length,
    before: spreadOf(pairs.map(([before]) => before)).mean,
    after: spreadOf(pairs.map(([, after]) => after)).mean,
    low,
    high,
    isBeyondChance: low > 0 || high < 0,
  };
}
