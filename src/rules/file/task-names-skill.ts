import { mentionOf } from '../../format/naming.js';
import type { FileRule, Violation } from '../rule.js';
import { eachRun } from './each-run.js';

export const taskNamesSkill: FileRule = {
  id: 'task-names-skill',
  report: (report) =>
    eachRun(report, ({ task }) => {
      if (task.fidelity !== 'verbatim' || task.naming !== 'unnamed' || !mentionOf(report.skill.name, task.text))
        return undefined;
      return {
        pointer: '/task/text',
        message: 'The task is marked "unnamed", but its text names the skill, so it cannot show auto-selection.',
        remedy:
          'Leave the text as it was sent, and set `naming` to "named", or to "hinted" if the name is only in passing.',
      };
    }),
  plan: (plan) =>
    plan.tasks.flatMap((task, index): Violation[] => {
      const mention = mentionOf(plan.skill.name, task.text);
      if (!mention) return [];
      return [
        {
          severity: mention === 'call' ? 'error' : 'warning',
          pointer: `/tasks/${index}/text`,
          message: 'The planned task names the skill, so its runs cannot show auto-selection.',
          remedy: 'Word it as someone would who has never heard of the skill.',
        },
      ];
    }),
};
