import { wordingKey } from '../format/spelling.js';
import { groupBy } from '../format/values.js';
import { companyOf, routeOf } from './causes.js';
import { type CountName, type Observation, reportsOf, type Tally, tallyOf } from './counts.js';

/** What may explain why two observations of one result differ. */
export const FACTORS = ['task', 'digest', 'surface', 'os', 'model', 'company', 'route'] as const;
export type Factor = (typeof FACTORS)[number];

function factorOf({ report, run, count }: Observation, factor: Factor): string | undefined {
  if (factor === 'task') return run?.task.text.trim();
  if (factor === 'company') return companyOf(report);
  if (factor === 'route') return routeOf(report) ?? (report.install?.scope === 'project' ? 'project' : undefined);
  // A listing is of the client's default model unless another is named.
  if (factor === 'model' && count === 'listing') return report.client.model ?? 'default';
  return factor === 'digest' ? report.skill.digest : report.client[factor];
}

/** Equal for two spellings of one value. */
export function factorKey(seen: Observation, factor: Factor): string | undefined {
  const value = factorOf(seen, factor);
  return value !== undefined && factor === 'task' ? wordingKey(value) : value?.toLowerCase();
}

export interface Disagreement {
  count: CountName;
  tally: Tally;
  /** One factor, or two together, within whose every value all observations agree. Empty if there is none. */
  by: Factor[];
  /** Other single factors that would explain it too. The reports cannot tell which is the cause. */
  alsoBy: Factor[];
  /** One for each value of `by`, and a last with no `values` for the reports that state none. */
  groups: { values: string[]; tally: Tally; reports: string[] }[];
  /** Some of it was seen after a fix. */
  afterFix: boolean;
}

const SINGLES = FACTORS.map((factor) => [factor]);
const PAIRS = FACTORS.flatMap((first, index) => FACTORS.slice(index + 1).map((second) => [first, second]));

/** `present` is `identical` without the comparison, so the two agree. */
const agree = (seen: readonly Observation[]) =>
  new Set(seen.map(({ status }) => (status === 'present' ? 'identical' : status))).size < 2;

export function disagreementsOf(observations: readonly Observation[]): Disagreement[] {
  return [...groupBy(observations, (each) => each.count)]
    .filter(([count, seen]) => count !== 'blocked' && !agree(seen))
    .map(([count, seen]) => explain(count, seen));
}

function explain(count: CountName, seen: readonly Observation[]): Disagreement {
  const singles = splits(seen, SINGLES);
  const [best] = singles.length > 0 ? singles : splits(seen, PAIRS);
  const by = best?.factors ?? [];
  const alsoBy = singles.slice(1).flatMap((split) => split.factors);
  const parts = best ? [...best.groups, best.silent].filter((group) => group.length > 0) : [];
  const groups = parts.map((group) => ({
    values: group === best?.silent ? [] : by.flatMap((factor) => (group[0] && factorOf(group[0], factor)) ?? []),
    tally: tallyOf(group),
    reports: reportsOf(group).map((report) => report.id),
  }));
  const afterFix = seen.some(({ report }) => report.follows?.as === 'after-fix');
  return { count, tally: tallyOf(seen), by, alsoBy, groups, afterFix };
}

/** The ways of splitting that leave no disagreement, simplest first. What a report does not state explains nothing. */
function splits(seen: readonly Observation[], candidates: readonly Factor[][]) {
  return candidates
    .flatMap((factors) => {
      const byStatement = groupBy(seen, (each) => factors.every((factor) => factorOf(each, factor) !== undefined));
      const [stated = [], silent = []] = [byStatement.get(true), byStatement.get(false)];
      const groups = [
        ...groupBy(stated, (each) => factors.map((factor) => factorKey(each, factor)).join('\0')).values(),
      ];
      return agree(stated) || !groups.every(agree) ? [] : { factors, groups, silent };
    })
    .sort((a, b) => a.silent.length - b.silent.length || a.groups.length - b.groups.length);
}

const MOST_GROUPS = 6;

/** Of many groups, only those that differ from the commonest outcome are worth naming. `usual` counts the others. */
export function exceptionsIn(groups: Disagreement['groups']): { named: Disagreement['groups']; usual: number } {
  const alike = [...groupBy(groups, ({ tally }) => Object.keys(tally).join()).values()];
  const [usual = []] = groups.length > MOST_GROUPS ? alike.sort((a, b) => b.length - a.length) : [];
  return { named: groups.filter((group) => !usual.includes(group)), usual: usual.length };
}
