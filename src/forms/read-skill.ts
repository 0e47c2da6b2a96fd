import { normaliseClientName } from '../format/known-clients.js';
import { normaliseSource } from '../format/spelling.js';
import type { SkillIdentity } from '../format/types.js';
import type { Answers } from './answers.js';

export function readSkill(answers: Answers): SkillIdentity {
  const name = answers.needed('skill-name');
  const source = answers.needed('skill-source', 'not/given');
  return { name, source: normaliseSource(source) };
}

export function readClientName(answers: Answers, id: string, typed: string): string {
  const name = normaliseClientName(typed);
  if (!name) answers.remark(id, { code: 'not-a-client', typed });
  return name ?? 'not-given';
}
