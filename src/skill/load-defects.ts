import { resolve } from 'node:path';
import type { Defect, Placed } from '../rules/skill-findings.js';
import { FIELD_CHECKS } from './defects/fields.js';
import { FILE_CHECKS } from './defects/file.js';
import { PLACE_CHECKS } from './defects/place.js';
import type { Skill } from './read.js';
import { type Tool, toolsThatDrop } from './tools.js';

/** `droppedBy` has those that were seen to drop a skill with this defect. It may be incomplete. */
export type LoadDefect = Placed<Defect> & { rule: string; droppedBy: readonly Tool[] };

/** One rule covers several defects where tools treat them differently. Any other defect is its own rule. */
const RULES: Partial<Record<Defect['code'], string>> = {
  'utf-16': 'encoding',
  'not-utf-8': 'encoding',
  'unclosed-frontmatter': 'no-frontmatter',
  'wide-colon': 'invalid-yaml',
  'name-not-text': 'no-name',
  'description-not-text': 'no-description',
  'empty-name': 'no-name',
  'empty-description': 'no-description',
  'name-too-long': 'name-format',
  'name-characters': 'name-format',
  'description-too-many-units': 'description-too-long',
  'metadata-type': 'field-type',
  'installed-too-deep': 'too-deep',
  'installed-copy': 'not-searched',
};

/**
 * Where a skill breaks the specification or has a defect that was seen to matter; those that get it dropped come first.
 * `within` is the folder in which `findSkills` found it, with `others`.
 */
export function loadDefects(skill: Skill, within = skill.folder, others: readonly Skill[] = []): LoadDefect[] {
  const hasFields = skill.header.state === 'present' || skill.header.state === 'late';
  return [...PLACE_CHECKS, ...FILE_CHECKS, ...(hasFields ? FIELD_CHECKS : [])]
    .flatMap((check) => check(skill, resolve(within), others) ?? [])
    .map((defect) => ({ ...defect, rule: RULES[defect.code] ?? defect.code, droppedBy: toolsThatDrop(defect) }))
    .sort((a, b) => Number(b.droppedBy.length > 0) - Number(a.droppedBy.length > 0));
}
