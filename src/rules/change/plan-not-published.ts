import { DAY_MS, dayOf, instantOf } from '../../format/dates.js';
import { eachRun, type Violation } from '../rule.js';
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

function checkPlan(plan: string, testedAt: string, change: Change): Violation | undefined {
  if (!change.publishedPlan(plan)) return { code: 'plan-not-published', pointer: '/task/plan', plan };
  const publishedAt = change.publishedAt(plan);
  if (isPublishedInTime(publishedAt, testedAt)) return undefined;
  const publishedOn = dayOf(new Date(publishedAt).toISOString());
  return { code: 'plan-published-later', pointer: '/task/plan', plan, publishedOn, testedOn: dayOf(testedAt) };
}
