import { compareDates } from '../format/dates.js';
import type { Report, Run } from '../format/types.js';
import { isBad, type Observation, taskKey } from './counts.js';
import type { History } from './history.js';

/** The part of one result that shows the skill as it was last tested. The counts keep all the rest. */
export interface Judged {
  seen: Observation[];
  takes(report: Report, run: Run): boolean;
  /** How many reports are left out, in whole or in part, because something was changed after them. */
  replaced: number;
  /** How many tasks failed before a change, and were not run after it. */
  untried: number;
}

export function judgedIn(reports: readonly Report[], observations: readonly Observation[], history: History): Judged {
  const full = observations.filter((each) => !each.narrowed);
  const isFull = (report: Report, run: Run) => !history.isNarrowed(report, run);
  if (reports.length < 2) return { seen: full, takes: isFull, replaced: 0, untried: 0 };

  const replaced = replacedReports(reports, full, history);
  const wasSeenAgain = seenAgainTest(full, history);
  const isLeftOut = (each: Observation) =>
    replaced.has(each.report) || (!each.run && isBad(each) && wasSeenAgain(each));
  const [seen, leftOut] = [full.filter((each) => !isLeftOut(each)), full.filter(isLeftOut)];
  const tasksOf = (some: readonly Observation[]) =>
    new Set(some.flatMap(({ run }) => (run?.task.fidelity === 'verbatim' ? taskKey(run) : [])));
  const rerun = tasksOf(leftOut.length > 0 ? seen.filter(({ count }) => count !== 'blocked') : []);
  return {
    seen,
    takes: (report, run) => !replaced.has(report) && isFull(report, run),
    replaced: new Set(leftOut.map(({ report }) => report)).size,
    untried: [...tasksOf(leftOut.filter(isBad))].filter((task) => !rerun.has(task)).length,
  };
}

const later = (a: string | undefined, b: string | undefined) => (!a || (b && compareDates(b, a) > 0) ? b : a);

/** A later state replaces an earlier one once it has run a task, or has failed before it could. */
function replacedReports(reports: readonly Report[], full: readonly Observation[], history: History): Set<Report> {
  const fixed = new Set<string | undefined>();
  let newest: string | undefined;
  for (const each of full) {
    const showsItsState = each.run ? !each.run.block : isBad(each);
    if (!showsItsState) continue;
    const { follows } = each.report;
    if (follows?.as === 'after-fix') fixed.add(follows.report);
    newest = later(newest, history.revisionDate(each.report));
  }
  return new Set(reports.filter((report) => fixed.has(report.id) || isBefore(history.revisionDate(report), newest)));
}

const isBefore = (date: string | undefined, other: string | undefined) =>
  date !== undefined && other !== undefined && compareDates(date, other) < 0;

/** Whether one of the first layers was observed anew, after a fix or in a later revision. A probe is enough for that. */
function seenAgainTest(full: readonly Observation[], history: History): (seen: Observation) => boolean {
  const fixed = new Set<string>();
  const newest = new Map<string, string | undefined>();
  for (const { run, count, report } of full) {
    if (run) continue;
    if (report.follows?.as === 'after-fix') fixed.add(`${count} ${report.follows.report}`);
    newest.set(count, later(newest.get(count), history.revisionDate(report)));
  }
  return ({ count, report }) =>
    fixed.has(`${count} ${report.id}`) || isBefore(history.revisionDate(report), newest.get(count));
}
