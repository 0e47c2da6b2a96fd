import type { Run } from '../format/types.js';
import { expectsSelection, selectionCountOf } from './counts.js';
import { type Difference, differenceOf } from './paired.js';

/** Whether the model chose as the task expects. Nothing if that was not seen, or if the task asked for the skill. */
export function choseRightly(run: Run): boolean | undefined {
  if (!run.selection || !['selection', 'unwanted'].includes(selectionCountOf(run))) return undefined;
  return run.selection.status === (expectsSelection(run) ? 'selected' : 'not-selected');
}

function choiceOn(isExpected: boolean) {
  return (run: Run) => {
    const isRight = expectsSelection(run) === isExpected ? choseRightly(run) : undefined;
    return isRight === undefined ? undefined : Number(isRight);
  };
}

/** A run that failed before its checks could be judged met none of them. */
function shareOfChecks({ outcome }: Run): number | undefined {
  if (!outcome?.checks?.length) return outcome?.status === 'failed' ? 0 : undefined;
  return outcome.checks.filter(({ met }) => met).length / outcome.checks.length;
}

export const MEASURES = {
  selected: { scale: 'share', of: choiceOn(true) },
  stayedOut: { scale: 'share', of: choiceOn(false) },
  checks: { scale: 'share', of: shareOfChecks },
  seconds: { scale: 'amount', of: ({ usage }: Run) => usage?.seconds },
  tokens: { scale: 'amount', of: ({ usage }: Run) => usage?.tokens },
} as const;

export type Measure = keyof typeof MEASURES;

/** Which of a pair's answers the judge chose. It is `neither` too if the order of the two decided. */
export type Preferred = 'before' | 'after' | 'neither';

/** A measure that no pair has is null. */
export type Comparison = Record<Measure | 'preferred', Difference | null>;

/** Two revisions, from their runs of the same trials. A pair with a block says nothing. */
export function compareRuns(pairs: readonly (readonly [Run, Run])[], choices: readonly Preferred[]): Comparison {
  const whole = pairs.filter((pair) => pair.every(({ block }) => !block));
  const measured = Object.entries(MEASURES).map(([name, { scale, of }]) => {
    const values = whole.flatMap((pair): [number, number][] => {
      const [before, after] = pair.map(of);
      return before === undefined || after === undefined ? [] : [[before, after]];
    });
    return [name, differenceOf(values, scale) ?? null];
  });
  const wins = choices.map((choice) => [Number(choice === 'before'), Number(choice === 'after')] as const);
  return { ...Object.fromEntries(measured), preferred: differenceOf(wins, 'share') ?? null };
}
