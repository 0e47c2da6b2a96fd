import type { Report, Run } from '../format/types.js';
import { groupBy } from '../format/values.js';

/**
 * The runs of one skill's narrowed retests, and those of their own retests that may be of the same small tasks. Only
 * verbatim texts can show that a later retest went back to a full task.
 */
export function narrowedRunsIn(reports: readonly Report[]): Set<Run> {
  const family = new Set(reports.filter(({ follows }) => follows?.as === 'narrowed'));
  const narrowed = new Set([...family].flatMap(({ runs = [] }) => runs));
  const texts = new Set([...narrowed].map(({ task }) => task.text.trim()));
  const isVerbatim = ({ task }: Run) => task.fidelity === 'verbatim';
  const canTell = [...narrowed].every(isVerbatim);

  const followers = groupBy(reports, ({ follows }) => follows?.report);
  for (const report of family) {
    for (const follower of followers.get(report.id) ?? []) family.add(follower);
    for (const run of report.runs ?? []) {
      if (!canTell || !isVerbatim(run) || texts.has(run.task.text.trim())) narrowed.add(run);
    }
  }
  return narrowed;
}
