import type { FileRule } from '../rule.js';
import { eachRun } from './each-run.js';

export const baselineWithSelection: FileRule = {
  id: 'baseline-with-selection',
  report: (report) =>
    eachRun(report, ({ baseline, selection }) => {
      if (!baseline || !selection) return undefined;
      return {
        pointer: '/selection',
        message: 'A baseline run has no skill installed, so there was nothing to select.',
        remedy: 'Delete the selection, or delete `baseline` if the skill was installed.',
      };
    }),
};
