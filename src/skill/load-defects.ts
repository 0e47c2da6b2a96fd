import type { LoadDefect } from './defects/defect.js';
import { FIELD_CHECKS } from './defects/fields.js';
import { encoding, fileName, frontmatter, linkedFile, syntax, tooDeep } from './defects/file.js';
import type { Skill } from './read.js';
import { clientsThatDrop } from './seen.js';

export type { LoadDefect };

/**
 * Where a skill breaks the specification or has a defect that was seen to matter; those that get it dropped come first.
 * `within` is the folder in which `findSkills` found it, which shows whether it lies too deep.
 */
export function loadDefects(skill: Skill, within?: string): LoadDefect[] {
  const hasFields = skill.header.state === 'present' || skill.header.state === 'late';
  const checks = [fileName, linkedFile, encoding, frontmatter, syntax, ...(hasFields ? FIELD_CHECKS : [])];
  const defects = [tooDeep(skill, within), ...checks.map((check) => check(skill))]
    .filter((each) => each !== undefined)
    .map(({ cause, ...each }) => ({ ...each, droppedBy: [...each.droppedBy, ...clientsThatDrop(cause ?? each.rule)] }));
  return defects.sort((a, b) => Number(b.droppedBy.length > 0) - Number(a.droppedBy.length > 0));
}
