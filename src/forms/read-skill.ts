import { normaliseClientName } from '../format/known-clients.js';
import { quote } from '../format/problem.js';
import { normaliseSource } from '../format/spelling.js';
import type { SkillIdentity } from '../format/types.js';
import type { Answers } from './answers.js';

export function readSkill(answers: Answers): SkillIdentity {
  const name = answers.needed('skill-name', 'Give the `name` from its SKILL.md.');
  const source = answers.needed('skill-source', 'Say where it is published, such as `owner/repo`.', 'not/given');
  return { name, source: normaliseSource(source) };
}

export function readClientName(answers: Answers, id: string, typed: string): string {
  const name = normaliseClientName(typed);
  if (!name)
    answers.remark(
      id,
      `${quote(typed)} is not one client's name.`,
      'Write one name in Latin letters and digits, with no version, such as "Claude Code".',
    );
  return name ?? 'not-given';
}
