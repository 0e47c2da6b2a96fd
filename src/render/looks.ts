import {
  type Observation,
  type Problem,
  type QueueStatus,
  type SummaryCode,
  toneOf,
  type VerdictStatus,
} from '../results/index.js';

/** How a state is shown: a symbol and a colour, so that neither is the only sign. marks.css has the site's shapes. */
export const LOOKS = {
  passed: { symbol: '✓', colour: 'green' },
  partial: { symbol: '◐', colour: 'yellow' },
  mixed: { symbol: '±', colour: 'yellow' },
  failed: { symbol: '✗', colour: 'red' },
  narrowed: { symbol: '<', colour: 'yellow' },
  named: { symbol: '@', colour: undefined },
  weak: { symbol: '~', colour: undefined },
  blocked: { symbol: '!', colour: undefined },
  planned: { symbol: '○', colour: undefined },
  untested: { symbol: '·', colour: undefined },
  stale: { symbol: '*', colour: 'yellow' },
  /** Nothing is wrong so far, and no task was tried. */
  listed: { symbol: '✓', colour: 'green' },
  /** A fact that is neither good nor bad. */
  neutral: { symbol: '●', colour: undefined },
} as const;

export type Look = keyof typeof LOOKS;

export const VERDICT_LOOKS: Record<VerdictStatus, Look> = {
  pass: 'passed',
  'works-with-setup': 'partial',
  fails: 'failed',
  'in-queue': 'planned',
};

/** Files on a disk are not good news yet, and nor are runs that decide nothing. */
export const SUMMARY_LOOKS: Record<SummaryCode, Look> = {
  pass: 'passed',
  'works-with-setup': 'partial',
  listed: 'listed',
  tried: 'weak',
  hidden: 'named',
  limited: 'partial',
  fails: 'failed',
  installed: 'neutral',
  blocked: 'blocked',
  planned: 'planned',
  untested: 'untested',
};

export const lookOfProblem = ({ verdict }: Problem): Look => (verdict ? 'failed' : 'partial');

/** None looks like a pass: that a task was reported does not say how it went. */
export const QUEUE_LOOKS: Record<QueueStatus, Look> = { planned: 'planned', reported: 'neutral', retest: 'stale' };

export function lookOf(seen: Observation): Look {
  if (seen.count === 'blocked') return 'blocked';
  if (seen.count === 'named' && seen.status === 'selected') return 'named';
  const good = seen.narrowed ? 'narrowed' : 'passed';
  return ({ good, part: 'partial', bad: 'failed', none: 'weak' } as const)[toneOf(seen)];
}

export function lookOfShare({ hits, runs }: { hits: number; runs: number }): Look {
  if (hits === runs) return 'passed';
  return hits > 0 ? 'mixed' : 'failed';
}
