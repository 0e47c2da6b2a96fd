import type { Run } from '../../format/types.js';
import type { FileRule, Violation } from '../rule.js';
import { eachRun } from './each-run.js';

export const blockedWithResult: FileRule = {
  id: 'blocked-with-result',
  report(report) {
    if (!report.block || !report.runs?.length) return eachRun(report, checkRun);
    return [
      {
        pointer: '/block',
        message: 'The report says that the test was stopped before any task, yet it has runs.',
        remedy: 'Move the block into the run that it ended, or delete the runs.',
      },
    ];
  },
};

function checkRun({ block, selection, outcome }: Run): Violation | undefined {
  if (!block) return undefined;
  const selectionTooEarly = block.stage === 'before-start' && selection !== undefined;
  const missTooEarly = block.stage === 'mid-run' && selection?.status === 'not-selected';
  if (outcome) {
    const surplus = selectionTooEarly || missTooEarly ? 'the outcome and the selection' : 'the outcome';
    return {
      pointer: '/outcome',
      message: `The run was blocked, yet it has the outcome "${outcome.status}". A block says nothing about the skill.`,
      remedy: `Delete ${surplus}, or delete the block if the client recovered from it.`,
    };
  }
  if (selectionTooEarly) {
    return {
      pointer: '/selection',
      message: `The run was blocked before the model started, yet it has the selection "${selection.status}".`,
      remedy: 'Delete the selection. If the model had already asked for the skill, the stage is "mid-run".',
    };
  }
  if (!missTooEarly) return undefined;
  return {
    pointer: '/selection',
    message: 'The run was blocked part-way, so the model might still have chosen the skill.',
    remedy: 'Delete the selection: "not-selected" needs a run that reached its end.',
  };
}
