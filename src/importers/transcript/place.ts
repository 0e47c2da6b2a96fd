import { skillKey } from '../../format/layout.js';
import type { Report, Task } from '../../format/types.js';
import { isPublishedInTime } from '../../rules/change/plan-not-published.js';
import { countsTwice, type Destination, type Imported } from '../importer.js';
import { identify } from './identity.js';
import type { Recorded } from './report.js';

/** Ties a recorded run to the task that planned it, and to the report that holds it already. */
export function placeIn(destination: Destination, { report: unnamed, place, run, notes }: Recorded): Imported {
  const imported = (value: Report, completes?: string): Imported => {
    const unjudged = value.runs?.some((each) => !each.outcome && !each.block);
    const remark = unjudged
      ? ['The report has no outcome, which only a person can judge. Add one with --outcome.']
      : [];
    return { drafts: [{ kind: 'report', value }], notes: [...notes, ...remark], observedAnew: true, completes };
  };
  const { id, held } = identify(unnamed, place, destination);
  const report = { ...unnamed, id };
  const [heldRun, ...others] = held?.value.runs ?? [];
  if (!held || !heldRun)
    return imported({ ...report, runs: [{ ...run, task: asPlanned(run.task, report, destination, notes) }] });

  const { expect } = run.task;
  if (expect && expect !== (heldRun.task.expect ?? 'select'))
    throw countsTwice(held.path, 'this run, with another `expect`');
  if (run.selection?.status !== heldRun.selection?.status || run.block?.kind !== heldRun.block?.kind)
    throw countsTwice(held.path, 'this run, with another selection or block');
  if (!run.outcome || run.outcome.status === heldRun.outcome?.status) return imported(held.value);
  if (heldRun.outcome) throw countsTwice(held.path, `this run, with the outcome "${heldRun.outcome.status}"`);
  if (held.isCommitted()) throw countsTwice(held.path, 'this run, with no outcome');
  return imported({ ...held.value, runs: [{ ...heldRun, outcome: run.outcome }, ...others] }, held.path);
}

function asPlanned(task: Task, { skill, testedAt }: Report, { plans }: Destination, notes: string[]): Task {
  const matches = plans
    .filter(({ value }) => skillKey(value.skill) === skillKey(skill))
    .flatMap(({ value, publishedAt }) =>
      value.tasks
        .filter(({ text, expect = 'select' }) => text === task.text && expect === (task.expect ?? expect))
        .map(({ id, expect }) => {
          const at = publishedAt();
          return { expect, plan: `${value.id}#${id}`, isInTime: at === undefined || isPublishedInTime(at, testedAt) };
        }),
    );
  const match = matches.find(({ isInTime }) => isInTime) ?? matches[0];
  if (!match) return task;
  const { expect, plan, isInTime } = match;
  notes.push(
    isInTime
      ? `The task is the planned task ${plan}.`
      : `The task has the text of ${plan}, but does not cite it, because that plan was published after the run.`,
  );
  return { ...task, expect, plan: isInTime ? plan : undefined };
}
