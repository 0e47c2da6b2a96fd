import { skillKey } from '../../format/layout.js';
import type { PlannedTask, Run } from '../../format/types.js';
import { eachRun } from '../file/each-run.js';
import type { Violation } from '../rule.js';
import type { RegistryRule } from './context.js';
import { areSameTexts } from './same-texts.js';

export const planMismatch: RegistryRule = {
  id: 'plan-mismatch',
  *check(registry) {
    for (const { file, value } of registry.standingReports) {
      const violations = eachRun(value, (run) => {
        if (!run.task.plan) return undefined;
        const { plan, task } = registry.resolve(run.task.plan);
        if (!plan || !task) return undefined;
        if (skillKey(plan.skill) === skillKey(value.skill)) return compare(run, task);
        return {
          pointer: '/task/plan',
          message: `The plan "${plan.id}" is for another skill: its name or its source differs from this report's.`,
          remedy: 'Copy the skill from the plan, or delete `plan`.',
        };
      });
      for (const violation of violations) yield { file, ...violation };
    }
  },
};

function compare({ task, outcome }: Run, planned: PlannedTask): Violation | undefined {
  if (!areSameTexts([task.text], [planned.text])) {
    return {
      pointer: '/task/text',
      message: `The text differs from the planned task ${task.plan}.`,
      remedy: 'If the planned text was sent, copy it exactly. If not, keep what was sent and delete `plan`.',
    };
  }
  const [expected, plannedExpected] = [task.expect ?? 'select', planned.expect ?? 'select'];
  if (expected !== plannedExpected) {
    return {
      pointer: task.expect ? '/task/expect' : '/task',
      message: `The run expects "${expected}", but the planned task ${task.plan} expects "${plannedExpected}".`,
      remedy: `Set \`expect\` to "${plannedExpected}".`,
    };
  }
  const judged = outcome?.checks?.map((check) => check.text) ?? [];
  if (judged.length === 0 || !planned.checks?.length) return undefined;
  if (judged.length === planned.checks.length && areSameTexts(judged, planned.checks)) return undefined;
  return {
    pointer: '/outcome/checks',
    message: `The checks are not those of the planned task ${task.plan}, which has ${planned.checks.length}.`,
    remedy: "Judge each of the plan's checks, word for word and in any order. Put anything else in the summary.",
  };
}
