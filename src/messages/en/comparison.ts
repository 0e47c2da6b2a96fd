import type { Comparison } from '../../results/comparison.js';
import type { Difference } from '../../results/paired.js';
import { allOf } from './words.js';

const signed = (value: number, digits: number) =>
  value.toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: digits });

const SHARE = {
  value: (share: number) => `${Math.round(share * 100)}%`,
  change: (share: number) => signed(share * 100, 0),
  unit: ' points',
};
const amount = (digits: number) => ({
  value: (mean: number) => mean.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  change: (mean: number) => signed(mean, digits),
  unit: '',
});

const WORDS = {
  selected: { label: 'Selected', more: 'is selected more often', less: 'is selected less often', ...SHARE },
  stayedOut: { label: 'Stayed out', more: 'stays out more often', less: 'stays out less often', ...SHARE },
  checks: { label: 'Checks met', more: 'meets more checks', less: 'meets fewer checks', ...SHARE },
  preferred: { label: 'Judged better', more: 'gives better answers', less: 'gives worse answers', ...SHARE },
  seconds: { label: 'Seconds', more: 'takes longer', less: 'takes less time', ...amount(1) },
  tokens: { label: 'Tokens', more: 'spends more tokens', less: 'spends fewer tokens', ...amount(0) },
} satisfies Record<keyof Comparison, unknown>;

const measuredIn = (comparison: Comparison) =>
  Object.entries(WORDS).flatMap(([name, words]) => {
    const difference: Difference | null = comparison[name as keyof Comparison];
    return difference ? [{ ...difference, ...words }] : [];
  });

export function comparisonTable(comparison: Comparison, sides: readonly [before: string, after: string]) {
  return {
    header: ['Measure', 'Pairs', ...sides, 'Difference', '95% interval', 'Chance'],
    rows: measuredIn(comparison).map(({ label, pairs, before, after, low, high, isBeyondChance, ...words }) => [
      label,
      String(pairs),
      words.value(before),
      words.value(after),
      words.change(after - before) + words.unit,
      `${words.change(low)} to ${words.change(high)}`,
      isBeyondChance ? 'beyond' : 'within',
    ]),
  };
}

/** `subject` names the side that came after, such as "This revision". */
export function comparisonSentence(comparison: Comparison, subject: string): string {
  const measured = measuredIn(comparison);
  if (measured.length === 0) return 'Nothing can be compared: no trial was finished on both sides by one model.';
  const real = measured.filter(({ isBeyondChance }) => isBeyondChance);
  if (real.length === 0)
    return 'Every difference is within chance. These runs do not show that either is better, and more repeats may.';
  const changes = allOf(real.map(({ low, more, less }) => (low > 0 ? more : less)));
  return `${subject} ${changes}.${real.length < measured.length ? ' The other differences are within chance.' : ''}`;
}
