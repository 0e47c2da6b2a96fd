import { DAY_MS, dayOf, instantOf } from '../../format/dates.js';
import { eachRun } from '../file/each-run.js';
import type { Violation } from '../rule.js';
import type { Change, ChangeRule } from './context.js';

export const planNotPublished: ChangeRule = {
  id: 'plan-not-published',
  *check({ added, change, registry }) {
    for (const entry of added) {
      if (entry.kind !== 'report' || entry.value.withdrawn) continue;
      const seen = new Set<string>();
      const violations = eachRun(entry.value, ({ task }) => {
        const plan = task.plan && registry.resolve(task.plan).plan;
        if (!plan || seen.has(plan.id)) return undefined;
        seen.add(plan.id);
        return checkPlan(plan.id, entry.value.testedAt, change);
      });
      for (const violation of violations) yield { file: entry.file, ...violation };
    }
  },
};

export function isPublishedInTime(publishedAt: number, testedAt: string): boolean {
  // A date with no time could mean the end of that day.
  const testedBy = instantOf(testedAt) + (testedAt === dayOf(testedAt) ? DAY_MS - 1 : 0);
  return publishedAt <= testedBy + DAY_MS;
}

function checkPlan(id: string, testedAt: string, change: Change): Violation | undefined {
  if (!change.publishedPlan(id)) {
    return {
      pointer: '/task/plan',
      message: `The plan "${id}" is not published yet, so its checks could have been fitted to the result.`,
      remedy: 'Merge the plan by itself and then run it, or delete `plan` and send this as an unplanned run.',
    };
  }
  const publishedAt = change.publishedAt(id);
  if (isPublishedInTime(publishedAt, testedAt)) return undefined;
  return {
    pointer: '/task/plan',
    message: `The plan "${id}" was published on ${dayOf(new Date(publishedAt).toISOString())}, after this test of ${dayOf(testedAt)}.`,
    remedy: 'Run the task again, or delete `plan` and send this as an unplanned run.',
  };
}
