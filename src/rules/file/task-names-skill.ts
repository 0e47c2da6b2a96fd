import type { FileRule, Violation } from '../rule.js';
import { eachRun } from './each-run.js';

/** `call`: the task plainly asks for the skill. `name`: its hyphenated name stands as a word, perhaps by chance. */
export type Mention = 'call' | 'name';

// Only ASCII joins a word here, since Chinese puts no space around one.
const JOINED_BEFORE = /[\w./\\@~$#=-]$/;
const JOINED_AFTER = /^(?:[\w/\\@]|[.-]\w|[=<>~]=)/;
const SIGIL_BEFORE = /(?:^|[^\w./\\@~$:>)}%*=-]|(?<!\b[a-z]):)[/$@](?:[\w-]+:)?$/;
/** 图片/PDF means "picture or PDF". After a verb such as 用, "use", the slash still calls a skill. */
const EITHER_OR_BEFORE = /[\u00c0-\u1fff\u3040-\ud7ff](?<![用行试请过入])\/$/;
const SKILL_AFTER = /^["'`”’*」]{0,2}\s?(?:skill(?![\w-]|\.md)|技能)/;
const SKILL_FILE_AFTER = /^[/\\]+skill\.md\b/;
const CONTEXT = 80;

export function mentionOf(skillName: string, taskText: string): Mention | undefined {
  const text = taskText.toLowerCase();
  const name = skillName.toLowerCase();
  let mention: Mention | undefined;
  for (const spelling of name.includes('-') ? [name, name.replaceAll('-', ' ')] : [name]) {
    for (let at = text.indexOf(spelling); at !== -1; at = text.indexOf(spelling, at + spelling.length)) {
      const before = text.slice(Math.max(0, at - CONTEXT), at);
      const after = text.slice(at + spelling.length, at + spelling.length + CONTEXT);
      const startsWord = !JOINED_BEFORE.test(before.slice(-1));
      if (startsWord && SKILL_AFTER.test(after)) return 'call';
      if (spelling !== name) continue;
      if (SKILL_FILE_AFTER.test(after) && !/[\w-]$/.test(before)) return 'call';
      if (JOINED_AFTER.test(after)) continue;
      if (SIGIL_BEFORE.test(before) && !EITHER_OR_BEFORE.test(before)) return 'call';
      if (startsWord && name.includes('-')) mention = 'name';
    }
  }
  return mention;
}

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
