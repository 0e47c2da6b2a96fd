import { wordingKey } from '../format/spelling.js';
import type { Report, Run } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { expectsSelection, taskKey } from './counts.js';
import { type Spread, spreadOf, sumOf } from './statistics.js';

export const MEASURES = ['checks', 'seconds', 'tokens'] as const;

export interface Comparison {
  with: Spread;
  without: Spread;
  /** With the skill minus without. It has a deviation when both sides were repeated. */
  difference: { mean: number; deviation?: number };
}

/** One task with and without the skill, in one client, version and model. A measure needs both sides. */
export interface BaselinePair {
  task: string;
  model: string | null;
  runs: { with: number; without: number };
  /** `met` has each run's number, in the order of the runs. */
  checks?: Comparison & { of: number; met: { with: number[]; without: number[] } };
  seconds?: Comparison;
  tokens?: Comparison;
  reports: string[];
}

export interface Baseline {
  pairs: BaselinePair[];
  /** Each task's mean of checks met, summed over the tasks. So a side gains nothing from being run more often. */
  checks?: { with: number; without: number; of: number; tasks: number };
  /** The runs with the skill that fell short and are not in `checks`, because they were judged by none. */
  unchecked?: number;
}

interface Side {
  report: Report;
  run: Run;
}

const hasBaseline = (reports: readonly Report[]): boolean =>
  reports.some((report) => report.runs?.some((run) => run.baseline));

/** Takes the reports of one setting. Runs with the skill come only from those that `takes` accepts. */
export function baselineOf(
  reports: readonly Report[],
  takes: (report: Report, run: Run) => boolean,
): Baseline | undefined {
  if (!hasBaseline(reports)) return undefined;
  const sides = reports.flatMap((report) =>
    (report.runs ?? [])
      .filter((run) => canPair(run) && (run.baseline || takes(report, run)))
      .map((run) => ({ report, run })),
  );
  const tasks = groupBy(sides, ({ run }) => taskKey(run));
  const pairs: BaselinePair[] = [];
  let unchecked = 0;
  for (const each of tasks.values()) {
    const pair = pairOf(each);
    if (!pair) continue;
    pairs.push(pair);
    unchecked += each.filter(({ run }) => isUnchecked(run) && !(pair.checks && leftNoAnswer(run))).length;
  }
  if (pairs.length === 0) return undefined;
  const checked = pairs.flatMap((pair) => pair.checks ?? []);
  if (checked.length === 0) return { pairs };
  return {
    pairs,
    checks: {
      with: sumOf(checked.map((each) => each.with.mean)),
      without: sumOf(checked.map((each) => each.without.mean)),
      of: sumOf(checked.map((each) => each.of)),
      tasks: checked.length,
    },
    ...(unchecked > 0 && { unchecked }),
  };
}

const MOST_PAIRS = 6;

/** Of many pairs, only those whose checks differ are worth showing, the largest difference first. `even` counts the others. */
export function notablePairs({ pairs }: Baseline): { shown: BaselinePair[]; even: number } {
  if (pairs.length <= MOST_PAIRS) return { shown: pairs, even: 0 };
  const gap = ({ checks }: BaselinePair) => Math.abs(checks?.difference.mean ?? 0);
  const shown = pairs.filter((pair) => !pair.checks || gap(pair) > 0).sort((a, b) => gap(b) - gap(a));
  return { shown, even: pairs.length - shown.length };
}

/** A run in which the skill was seen not to load says nothing of what the skill adds. */
const canPair = (run: Run) =>
  !run.block && expectsSelection(run) && (run.selection?.status ?? 'selected') === 'selected';

const checksOf = (run: Run | undefined) => run?.outcome?.checks ?? [];

const checksMet = (run: Run) => checksOf(run).filter((check) => check.met).length;

/** Such a run met no check. To leave it out would make its side look better than it did. */
const leftNoAnswer = (run: Run) => run.outcome?.status === 'failed' && checksOf(run).length === 0;

const isUnchecked = (run: Run) =>
  !run.baseline && (run.outcome?.status ?? 'complete') !== 'complete' && checksOf(run).length === 0;

function pairOf(sides: readonly Side[]): BaselinePair | undefined {
  const runs = sides.map((side) => side.run);
  const without = runs.filter((run) => run.baseline).length;
  const [first] = sides;
  if (!first || without === 0 || without === runs.length) return undefined;
  const checks = compareChecks(runs);
  const seconds = compare(runs, (run) => run.usage?.seconds);
  const tokens = compare(runs, (run) => run.usage?.tokens);
  return {
    task: first.run.task.text,
    model: first.report.client.model ?? null,
    runs: { with: runs.length - without, without },
    ...(checks && { checks }),
    ...(seconds && { seconds }),
    ...(tokens && { tokens }),
    reports: [...new Set(sides.map((side) => side.report.id))],
  };
}

/** Only runs that were judged by the same checks can be compared. The list that judged most runs is taken. */
function compareChecks(runs: readonly Run[]): BaselinePair['checks'] {
  const lists = groupBy(
    runs.filter((run) => checksOf(run).length > 0),
    (run) =>
      checksOf(run)
        .map((check) => wordingKey(check.text))
        .sort()
        .join('\0'),
  );
  const unanswered = runs.filter(leftNoAnswer);
  for (const judged of [...lists.values()].sort((a, b) => b.length - a.length)) {
    const included = new Set([...judged, ...unanswered]);
    const compared = runs.filter((run) => included.has(run));
    const comparison = compare(compared, checksMet);
    const metBy = (baseline: boolean) => compared.filter((run) => Boolean(run.baseline) === baseline).map(checksMet);
    if (comparison)
      return { ...comparison, of: checksOf(judged[0]).length, met: { with: metBy(false), without: metBy(true) } };
  }
  return undefined;
}

function compare(runs: readonly Run[], measure: (run: Run) => number | undefined): Comparison | undefined {
  const valuesOf = (baseline: boolean) =>
    runs.flatMap((run) => (!run.baseline === baseline ? [] : (measure(run) ?? [])));
  const [withSkill, without] = [spreadOf(valuesOf(false)), spreadOf(valuesOf(true))];
  if (withSkill.runs === 0 || without.runs === 0) return undefined;
  const mean = withSkill.mean - without.mean;
  // The two sides are independent runs, so their variances add up.
  const difference =
    withSkill.deviation === undefined || without.deviation === undefined
      ? { mean }
      : { mean, deviation: Math.hypot(withSkill.deviation, without.deviation) };
  return { with: withSkill, without, difference };
}
