import type { FileRule } from '../rule.js';
import { eachRun } from './each-run.js';

export const nothingObserved: FileRule = {
  id: 'nothing-observed',
  report(report) {
    if (!(report.discovery || report.install || report.listing || report.block || report.runs?.length)) {
      return [
        {
          message: 'The report has no layer, no block and no run.',
          remedy: 'Add what was seen: `discovery`, `install`, `listing`, `runs`, or the `block` that stopped the test.',
        },
      ];
    }
    return eachRun(report, (run) => {
      if (run.block || run.selection || run.outcome) return undefined;
      return {
        message: 'The run has a task, but no block, selection or outcome.',
        remedy: 'Add what was seen. A task that has not been run yet belongs in a plan.',
      };
    });
  },
};
