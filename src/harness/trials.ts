import { type Allowed, NOTHING_ALLOWED } from '../clients/client.js';
import { checkTexts } from '../format/checks.js';
import { InputError } from '../format/errors.js';
import { LIMITS } from '../format/limits.js';
import { namingOf } from '../format/naming.js';
import type { Plan, Task } from '../format/types.js';

/** One sending of one task. */
export interface Trial {
  /** Shared by a run and its baseline, such as "announce, repeat 2". */
  label: string;
  task: Task;
  checks: string[];
  baseline: boolean;
}

export const allowedBy = (plan: Plan): Allowed => ({ ...NOTHING_ALLOWED, ...plan.allow });

/**
 * Every task once before any is repeated, and a baseline straight after its run, so that a run which is stopped
 * early still leaves whole pairs. A task that the skill should stay out of has nothing to compare.
 */
export function trialsOf(plan: Plan, isPublished: boolean): Trial[] {
  const { repeats = 1 } = plan;
  const round = plan.tasks.flatMap(({ id, text, expect, checks = [] }) => {
    const task: Task = {
      text,
      fidelity: 'verbatim',
      naming: namingOf(plan.skill.name, text),
      expect,
      plan: isPublished ? `${plan.id}#${id}` : undefined,
      allow: allowedBy(plan),
    };
    const sides = plan.baseline && expect !== 'ignore' ? [false, true] : [false];
    return sides.map((baseline) => ({ label: id, task, checks: checkTexts({ checks }), baseline }));
  });
  if (round.length * repeats > LIMITS.runs) {
    throw new InputError(
      `The plan asks for ${round.length * repeats} runs, and a report holds at most ${LIMITS.runs}. Split it, or lower \`repeats\`.`,
    );
  }
  return Array.from({ length: repeats }).flatMap((_, index) =>
    round.map((each) => (repeats === 1 ? each : { ...each, label: `${each.label}, repeat ${index + 1}` })),
  );
}
