import { wordingKey } from '../format/spelling.js';
import type { Report, Run } from '../format/types.js';
import { groupBy } from '../format/values.js';

/**
 * The runs of one skill's narrowed retests, and those of their own retests that may be of the same small tasks. Only
 * verbatim texts can show that a later retest went back to a full task.
 */
export function narrowedRunsIn(reports: readonly Report[]): Set<Run> {
  const followers = groupBy(reports, ({ follows }) => follows?.report);
  const matters = ({ id, withdrawn }: Report) => !withdrawn || followers.has(id);
  const family = new Set(reports.filter((report) => report.follows?.as === 'narrowed' && matters(report)));
  const narrowed = new Set([...family].flatMap(({ runs = [] }) => runs));
  const texts = new Set([...narrowed].map(({ task }) => wordingKey(task.text)));
  const isVerbatim = ({ task }: Run) => task.fidelity === 'verbatim';
  const canTell = [...narrowed].every(isVerbatim);

  for (const report of family) {
    for (const follower of followers.get(report.id) ?? []) family.add(follower);
    for (const run of report.runs ?? []) {
      if (!canTell || !isVerbatim(run) || texts.has(wordingKey(run.task.text))) narrowed.add(run);
    }
  }
  return narrowed;
}
