import { plural } from '../../format/values.js';
import type { FileRule } from '../rule.js';
import { eachRun } from './each-run.js';

export const completeWithUnmetCheck: FileRule = {
  id: 'complete-with-unmet-check',
  report: (report) =>
    eachRun(report, ({ outcome }) => {
      const unmet = outcome?.status === 'complete' && outcome.checks?.filter((check) => !check.met).length;
      if (!unmet) return undefined;
      return {
        pointer: '/outcome/status',
        message: `The outcome is "complete", with ${plural(unmet, 'check')} not met.`,
        remedy: 'Set it to "partial" if the result is usable, or else to "failed". Keep the checks as they are.',
      };
    }),
};
