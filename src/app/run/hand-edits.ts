import type { Report, Run } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import type { Answer, Batch } from '../../journal/batch.js';

/** A run enters the report once it shows something. For a baseline, which has no selection, that is when it is judged. */
export const isShown = ({ run, stored }: Answer): boolean =>
  stored !== 'removed' && Boolean(run.block ?? run.selection ?? run.outcome);

/** The limits that are worked out anew each time. */
const DERIVED_LIMIT = /^(?:Nobody has judged \d+ answers?|Stopped after \d+ of \d+ planned runs)\.$/;

/** Takes into the batch whatever differs between its report as it was written and as it is now. */
export function takeInEdits(batch: Batch, { runs = [], id, ...now }: Report): void {
  const written: Record<string, unknown> = { ...(batch.stored ?? batch.report) };
  const edited: Record<string, unknown> = { ...now, limits: now.limits.filter((limit) => !DERIVED_LIMIT.test(limit)) };
  for (const field of new Set([...Object.keys(written), ...Object.keys(now)])) {
    if (field !== 'id' && canonical(written[field]) !== canonical((now as Record<string, unknown>)[field]))
      Object.assign(batch.report, { [field]: edited[field] });
  }
  batch.stored = structuredClone({ ...now, id });

  // Those that are known to be in the report come first. One may stand there as the block that it has replaced.
  const wasWritten = ({ stored }: Answer) => typeof stored === 'object';
  const unmatched = new Set([...batch.answers.filter(wasWritten), ...batch.answers.filter(isShown)]);
  const take = (isIt: (written: Run) => boolean) => {
    const answer = [...unmatched].find((each) => isIt(writtenRunOf(each)));
    if (answer) unmatched.delete(answer);
    return answer;
  };
  // Runs have no ids, so those that are unchanged are found first, and then the others by their tasks, in order.
  const changed = runs.filter((run) => !take((each) => canonical(each) === canonical(run)));
  for (const run of changed) {
    const answer =
      take((each) => each.task.text === run.task.text && each.baseline === run.baseline) ??
      take((each) => run.task.plan !== undefined && each.task.plan === run.task.plan && each.baseline === run.baseline);
    if (answer)
      Object.assign(answer, { run: mergeRuns(writtenRunOf(answer), run, answer.run), stored: structuredClone(run) });
    else batch.answers.push({ label: 'added by hand', checks: [], text: '', run, stored: structuredClone(run) });
  }
  for (const answer of unmatched) if (answer.stored) answer.stored = 'removed';
}

const writtenRunOf = ({ stored, run }: Answer): Run => (typeof stored === 'object' ? stored : run);

/** A part that the person changed is theirs. The others may have been judged since. */
function mergeRuns(written: Run, edited: Run, current: Run): Run {
  const parts = [...new Set([...Object.keys(written), ...Object.keys(edited)])] as (keyof Run)[];
  const theirs = parts.filter((part) => canonical(written[part]) !== canonical(edited[part]));
  return { ...current, ...Object.fromEntries(theirs.map((part) => [part, edited[part]])) };
}
