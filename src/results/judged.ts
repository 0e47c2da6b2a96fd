import type { Report } from '../format/types.js';
import { type Baseline, baselineOf } from './baseline.js';
import { type Battery, batteryOf } from './battery.js';
import { isBad, type Observation, taskKey } from './counts.js';
import type { History } from './history.js';
import type { Setting } from './settings.js';

/** The part of a setting that a verdict rests on. The counts keep all the rest. */
export interface Judged {
  seen: Observation[];
  battery: Battery | undefined;
  baseline: Baseline | undefined;
  /** How many reports are left out, in whole or in part, because they were retested after a fix. */
  replaced: number;
  /** How many tasks failed before a fix, and were not run after it. */
  untried: number;
}

export function judgedIn({ reports, observations }: Setting, history: History): Judged {
  const full = observations.filter((each) => !each.narrowed);
  // A retest replaces a whole report once it has run a task, or failed before it could. Otherwise it replaces a layer.
  const fixed = new Set<string>();
  for (const each of full) {
    const { follows } = each.report;
    if (follows?.as !== 'after-fix') continue;
    if (each.run ? !each.run.block : isBad(each)) fixed.add(follows.report);
    else if (!each.run) fixed.add(`${follows.report} ${each.count}`);
  }
  const isLeftOut = (each: Observation) => fixed.has(each.report.id) || fixed.has(`${each.report.id} ${each.count}`);
  const [seen, leftOut] = [full.filter((each) => !isLeftOut(each)), full.filter(isLeftOut)];
  const tasksOf = (some: readonly Observation[]) =>
    new Set(some.flatMap(({ run }) => (run?.task.fidelity === 'verbatim' ? taskKey(run) : [])));
  const rerun = tasksOf(leftOut.length > 0 ? seen.filter(({ count }) => count !== 'blocked') : []);
  return {
    seen,
    battery: batteryOf(seen),
    baseline: baselineOf(reports, (report: Report, run) => !fixed.has(report.id) && !history.isNarrowed(report, run)),
    replaced: new Set(leftOut.map(({ report }) => report)).size,
    untried: [...tasksOf(leftOut.filter(isBad))].filter((task) => !rerun.has(task)).length,
  };
}
