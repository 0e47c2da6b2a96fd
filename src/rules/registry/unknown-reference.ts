import { FOLDERS } from '../../format/layout.js';
import { eachRun } from '../file/each-run.js';
import type { Violation } from '../rule.js';
import type { RegistryContext, RegistryRule } from './context.js';

export const unknownReference: RegistryRule = {
  id: 'unknown-reference',
  *check(registry) {
    for (const { file, value } of registry.standingReports) {
      const followed = value.follows?.report;
      if (followed && !registry.report(followed) && !registry.isUnreadable(followed)) {
        const message = `The report follows "${followed}", which is not in the registry.`;
        yield {
          file,
          pointer: '/follows/report',
          message,
          remedy: "Write the earlier report's id, or delete `follows`.",
        };
      }
      for (const violation of eachRun(value, ({ task }) => (task.plan ? checkPlan(task.plan, registry) : undefined))) {
        yield { file, ...violation };
      }
    }
  },
};

function checkPlan(reference: string, registry: RegistryContext): Violation | undefined {
  const { planId, taskId, plan, task } = registry.resolve(reference);
  if (task || (!plan && registry.isUnreadable(planId))) return undefined;
  return {
    pointer: '/task/plan',
    message: plan
      ? `The plan "${planId}" has no task "${taskId}".`
      : `There is no plan "${planId}" in ${FOLDERS.plan}/.`,
    remedy: 'Copy the reference from `skill-compat queue`, or delete `plan` if the task was not planned.',
  };
}
