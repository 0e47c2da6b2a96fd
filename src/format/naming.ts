import type { ValueOf } from './vocabulary.js';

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

/** A task about a person's skills, such as "teach me a skill", is no hint: it has to send the client to its own. */
const POINTS_AT_SKILLS = [
  /\b(?:use|using|check|consult|load|invoke|look (?:at|for|through)|if you have|is there) (?:(?:your|a|an|any|the|one of|whichever|right|relevant|suitable|appropriate) )*skills?\b(?! (?:of|in|at)\b)/i,
  /\b(?:available|installed) skills?\b|SKILL\.md/i,
  /(?:你的|可用的?|已安装的?|用合适的|用相关的?) ?(?:技能|skill)/i,
];

/** How far a verbatim task points at a skill. */
export function namingOf(skill: string, task: string): ValueOf<'naming'> {
  const mention = mentionOf(skill, task);
  if (mention === 'call') return 'named';
  return mention || POINTS_AT_SKILLS.some((hint) => hint.test(task)) ? 'hinted' : 'unnamed';
}
