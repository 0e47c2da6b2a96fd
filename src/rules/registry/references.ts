import { checkTexts } from '../../format/checks.js';
import { acceptsSkill } from '../../format/config.js';
import { skillKey } from '../../format/layout.js';
import type { PlannedTask, Run } from '../../format/types.js';
import { eachRun, type Violation } from '../rule.js';
import type { RegistryRule } from './context.js';
import { areSameTexts } from './same-texts.js';

export const unknownSkill: RegistryRule = {
  id: 'unknown-skill',
  *check({ active, contents }) {
    for (const entry of active) {
      const { skill } = entry.value;
      if (acceptsSkill(contents.config, skill)) continue;
      // Evidence cannot be deleted, so a shorter list must not break the registry.
      const severity = contents.isCommitted(entry) ? 'warning' : 'error';
      yield {
        file: entry.file,
        code: 'unknown-skill',
        severity,
        pointer: '/skill',
        name: skill.name,
        source: skill.source,
      };
    }
  },
};

export const unknownReference: RegistryRule = {
  id: 'unknown-reference',
  *check(registry) {
    const checkPlan = (run: Run): Violation | undefined => {
      if (!run.task.plan) return undefined;
      const { planId, taskId, plan, task } = registry.resolve(run.task.plan);
      if (task || (!plan && registry.isUnreadable(planId))) return undefined;
      return { code: plan ? 'unknown-task' : 'unknown-plan', pointer: '/task/plan', plan: planId, task: taskId };
    };
    for (const { file, value } of registry.activeReports) {
      const id = value.follows?.report;
      if (id && !registry.report(id) && !registry.isUnreadable(id))
        yield { file, code: 'unknown-followed-report', pointer: '/follows/report', id };
      for (const violation of eachRun(value, checkPlan)) yield { file, ...violation };
    }
  },
};

export const planMismatch: RegistryRule = {
  id: 'plan-mismatch',
  *check(registry) {
    for (const { file, value } of registry.activeReports) {
      const violations = eachRun(value, (run) => {
        if (!run.task.plan) return undefined;
        const { plan, task } = registry.resolve(run.task.plan);
        if (!plan || !task) return undefined;
        if (skillKey(plan.skill) === skillKey(value.skill)) return differenceFromPlan(run, task, run.task.plan);
        return { code: 'plan-of-other-skill', pointer: '/task/plan', plan: plan.id };
      });
      for (const violation of violations) yield { file, ...violation };
    }
  },
};

function differenceFromPlan({ task, outcome }: Run, plannedTask: PlannedTask, plan: string): Violation | undefined {
  const { text, expect: planned = 'select' } = plannedTask;
  const checks = checkTexts(plannedTask);
  if (!areSameTexts([task.text], [text])) return { code: 'text-not-as-planned', pointer: '/task/text', plan };
  if ((task.expect ?? 'select') !== planned)
    return { code: 'expect-not-as-planned', pointer: task.expect ? '/task/expect' : '/task', plan, planned };
  const judged = outcome?.checks?.map((check) => check.text) ?? [];
  if (judged.length === 0 || checks.length === 0) return undefined;
  if (judged.length === checks.length && areSameTexts(judged, checks)) return undefined;
  return { code: 'checks-not-as-planned', pointer: '/outcome/checks', plan, count: checks.length };
}
