import { normaliseClientName } from '../format/known-clients.js';
import { normaliseSource, squash } from '../format/spelling.js';
import type { SkillIdentity } from '../format/types.js';
import type { Answers } from './answers.js';

/** `known` are the skills that the registry has heard of, whose spelling settles a name's. */
export function readSkill(answers: Answers, known: readonly Partial<SkillIdentity>[]): SkillIdentity {
  const typed = answers.needed('skill-name');
  const source = normaliseSource(answers.needed('skill-source', 'not/given'));
  const inQuotes = /^["“](.+)["”]$/.exec(typed)?.[1];
  if (inQuotes || !answers.text('skill-name')) return { name: inQuotes ?? typed, source };

  // Clients call a skill by its name after one of these signs.
  const name = typed.replace(/^[/$@](?=[^/]+$)/, '');
  const names = known.flatMap((skill) => (skill.source?.toLowerCase() === source.toLowerCase() && skill.name) || []);
  const knownName = names.includes(name) ? name : names.find((each) => squash(each) === squash(name));
  if (knownName || !/^[a-z\d -]+$/i.test(name)) return { name: knownName ?? name, source };

  // The specification allows only lower case and hyphens, though some skills break that.
  const bySpecification = name.toLowerCase().replace(/ +/g, '-');
  if (bySpecification !== name)
    answers.remark('skill-name', { code: 'name-respelled', typed: name, name: bySpecification }, 'warning');
  return { name: bySpecification, source };
}

export function readClientName(answers: Answers, id: string, typed: string): string {
  const name = normaliseClientName(typed);
  if (!name) answers.remark(id, { code: 'not-a-client', typed });
  return name ?? 'not-given';
}
