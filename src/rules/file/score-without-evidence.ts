import type { FileRule, Violation } from '../rule.js';

export const scoreWithoutEvidence: FileRule = {
  id: 'score-without-evidence',
  report({ scores, runs = [] }) {
    const violations: Violation[] = [];
    if (scores?.trigger !== undefined && !runs.some((run) => run.selection)) {
      violations.push({
        pointer: '/scores/trigger',
        message: 'There is a trigger score, but no run in which a selection was observed.',
        remedy: 'Add the runs that the score rests on, or delete the score.',
      });
    }
    if (scores?.output !== undefined && !runs.some((run) => run.baseline)) {
      violations.push({
        pointer: '/scores/output',
        message: 'There is an output score, but no baseline run to compare the output with.',
        remedy: 'Add a run of the same task with the skill not installed, or delete the score.',
      });
    }
    return violations;
  },
};
