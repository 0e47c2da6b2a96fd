import { type Allowed, NOTHING_ALLOWED } from '../clients/client.js';
import { namingOf } from '../format/naming.js';
import type { Plan, PlannedTask, Task } from '../format/types.js';

/** One task, with the skill or without, for one repeat. Its client, model and revision are its setting's. */
export interface Trial {
  key: string;
  /** Shared by a run and its baseline, such as "announce, repeat 2". */
  label: string;
  planned: PlannedTask;
  task: Task;
  baseline: boolean;
}

export const allowedBy = (plan: Plan): Allowed => ({ ...NOTHING_ALLOWED, ...plan.allow });

/**
 * Every task once. A baseline comes straight after its run, so that stopping early still leaves whole pairs. A task that
 * the skill should stay out of has nothing to compare.
 */
export function roundOf(plan: Plan, isPublished: boolean, repeat: number): Trial[] {
  return plan.tasks.flatMap((planned) => {
    const { id, text, expect, files = {} } = planned;
    const paths = Object.keys(files);
    const task: Task = {
      text,
      fidelity: 'verbatim',
      naming: namingOf(plan.skill.name, text),
      expect,
      context: !isPublished && paths.length > 0 ? `Files in the project: ${paths.join(', ')}` : undefined,
      plan: isPublished ? `${plan.id}#${id}` : undefined,
      allow: allowedBy(plan),
    };
    const label = repeat === 1 && (plan.repeats ?? 1) === 1 ? id : `${id}, repeat ${repeat}`;
    const sides = plan.baseline && expect !== 'ignore' ? [false, true] : [false];
    return sides.map((baseline) => ({
      key: `${id} ${repeat} ${baseline ? 'without' : 'with'}`,
      label,
      planned,
      task,
      baseline,
    }));
  });
}
