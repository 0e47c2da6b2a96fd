import type { Defect, Placed } from '../../rules/skill-findings.js';
import type { SkillContents } from '../files.js';
import { SKILL_FILE } from '../find.js';
import type { Skill } from '../read.js';

const MOST_INNER_SKILLS = 20;

/** The files that SKILL.md refers to, and that the installer does not copy. */
export const neededButNotCopied = ({ header }: Skill, { notCopied }: SkillContents): string[] =>
  header.body.includes('metadata.json') ? notCopied : [];

/** The defects that lie in a skill's other files. */
export function contentDefects(skill: Skill, contents: SkillContents): Placed<Defect>[] {
  const inner = contents.files.filter(({ path }) => path.endsWith(`/${SKILL_FILE}`)).slice(0, MOST_INNER_SKILLS);
  return [
    ...contents.refused.map(({ path, why }) => ({ code: 'refused-link' as const, file: path, why })),
    ...neededButNotCopied(skill, contents).map((file) => ({ code: 'file-left-out' as const, file })),
    ...inner.map(({ path }) => ({ code: 'inner-skill' as const, file: path })),
  ];
}
