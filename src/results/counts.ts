import { wordingKey } from '../format/spelling.js';
import type { Report, Run } from '../format/types.js';
import { type ValueOf, valuesOf } from '../format/vocabulary.js';
import { type Cause, causeOf, isClientWide, isOwnWish, PROBED_LAYERS } from './causes.js';
import type { History } from './history.js';
import { sumOf } from './statistics.js';

/** What an overview shows apart. `install` and `listing` are the two halves of the method's second layer. */
export const LAYERS = ['discovery', 'install', 'listing', 'selection', 'outcome'] as const;
export type Layer = (typeof LAYERS)[number];

/** Each count of a result, with the set in the vocabulary that its statuses come from. */
const COUNT_SETS = {
  discovery: 'discovery',
  install: 'install',
  listing: 'listing',
  selection: 'selection',
  named: 'selection',
  unwanted: 'selection',
  weak: 'selection',
  outcome: 'outcome',
  unattributed: 'outcome',
  blocked: 'blockKind',
} as const;

export type CountName = keyof typeof COUNT_SETS;
export const COUNT_NAMES = Object.keys(COUNT_SETS) as CountName[];

export type StatusOf<Name extends CountName> = Name extends CountName ? ValueOf<(typeof COUNT_SETS)[Name]> : never;
export type Status = StatusOf<CountName>;

export const statusesOf = (count: CountName): Status[] => valuesOf(COUNT_SETS[count]);

/** How often each status was seen. One that is missing was seen 0 times. */
export type Tally<Name extends CountName = CountName> = { [Each in StatusOf<Name>]?: number };
export type Counts = { [Name in CountName]: Tally<Name> };

/** One thing that was seen, and the count that takes it. */
export interface Observation {
  count: CountName;
  status: Status;
  report: Report;
  /** Absent for what a report says of the whole test. */
  run?: Run | undefined;
  /** The run is of a narrowed retest, so it says nothing of the full task. */
  narrowed: boolean;
  /** Why a probed layer fell short. */
  cause?: Cause | undefined;
  /** Doctor's rule, for the cause `defect`. */
  defect?: string | undefined;
}

export const expectsSelection = (run: Run): boolean => run.task.expect !== 'ignore';

/** The exact words, with no hint, as the first message: only then does a selection show the model's own choice. */
export const isUnprompted = ({ task }: Run): boolean =>
  task.fidelity === 'verbatim' && task.naming === 'unnamed' && !task.laterTurn;

export function selectionCountOf(run: Run): 'selection' | 'named' | 'unwanted' | 'weak' {
  if (run.task.naming === 'named') return 'named';
  if (!expectsSelection(run)) return 'unwanted';
  return isUnprompted(run) ? 'selection' : 'weak';
}

/** The counting rules. Everything that readers show is derived from what this returns. */
export function observe(reports: readonly Report[], history?: History): Observation[] {
  const seen: Observation[] = [];
  for (const report of reports) {
    if (report.withdrawn) continue;
    const add = (count: CountName, status: Status | undefined, run?: Run) => {
      if (!status) return;
      const narrowed = run !== undefined && (history?.isNarrowed(report, run) ?? report.follows?.as === 'narrowed');
      seen.push({ count, status, report, run, narrowed });
    };
    for (const count of PROBED_LAYERS) {
      const { status, defect } = report[count] ?? {};
      if (status) seen.push({ count, status, report, narrowed: false, cause: causeOf(report, count), defect });
    }
    add('blocked', report.block?.kind);
    for (const run of report.runs ?? []) {
      if (run.baseline) continue;
      add('blocked', run.block?.kind, run);
      add(selectionCountOf(run), run.selection?.status, run);
      if (!expectsSelection(run)) continue;
      add(run.selection?.status === 'selected' ? 'outcome' : 'unattributed', run.outcome?.status, run);
    }
  }
  return seen;
}

/** What an observation says of the skill. */
export type Tone = 'good' | 'part' | 'bad' | 'none';

const GOOD = new Set<Status>(['found', 'identical', 'present', 'full', 'selected', 'complete']);
const IN_PART = new Set<Status>(['shortened', 'name-only', 'hidden', 'partial', 'awaiting-input']);

export function toneOf({ count, status, cause }: Observation): Tone {
  if (isClientWide(cause)) return 'good';
  if (isOwnWish(cause) || cause === 'files-left-out') return 'part';
  if (count === 'weak' || count === 'unattributed' || count === 'blocked') return 'none';
  if (count === 'unwanted') return status === 'not-selected' ? 'good' : 'bad';
  if (GOOD.has(status)) return 'good';
  return IN_PART.has(status) ? 'part' : 'bad';
}

export const isGood = (seen: Observation): boolean => toneOf(seen) === 'good';
export const isBad = (seen: Observation): boolean => toneOf(seen) === 'bad';

export const countsOf = (observations: readonly Observation[]): Counts =>
  Object.fromEntries(COUNT_NAMES.map((count) => [count, tallyOf(within(observations, count))])) as Counts;

export function tallyOf(observations: readonly Observation[]): Tally {
  const tally: Tally = {};
  for (const { status } of observations) tally[status] = (tally[status] ?? 0) + 1;
  return tally;
}

export const totalOf = (tally: Tally): number => sumOf(Object.values(tally));

export const within = (observations: readonly Observation[], count: CountName): Observation[] =>
  observations.filter((each) => each.count === count);

export const reportsOf = (observations: readonly Observation[]): Report[] => [
  ...new Set(observations.map((each) => each.report)),
];

/** Equal for two runs of one task. */
export const taskKey = ({ task }: Run): string => `${wordingKey(task.text)}\0${wordingKey(task.context ?? '')}`;
