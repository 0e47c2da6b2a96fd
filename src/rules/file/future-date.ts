import { DAY_MS, instantOf } from '../../format/dates.js';
import type { FileRule } from '../rule.js';

export const futureDate: FileRule = {
  id: 'future-date',
  report({ testedAt }, now) {
    // The day of grace covers every time zone.
    if (instantOf(testedAt) <= now + DAY_MS) return [];
    return [
      {
        pointer: '/testedAt',
        message: `The test is dated ${testedAt}, which is in the future.`,
        remedy: 'Write the day on which it was run. A test that has not been run yet belongs in a plan.',
      },
    ];
  },
};
