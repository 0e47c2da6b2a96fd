import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Defect, Placed } from '../../rules/skill-findings.js';
import { SKILL_FILE } from '../find.js';
import type { Skill } from '../read.js';

/** At most one defect: one cause gives one finding. `within` is the folder in which the skill was found. */
export type DefectCheck = (skill: Skill, within: string) => Placed<Defect> | undefined;

const tooDeep: DefectCheck = (skill, within) =>
  liesTooDeep(skill, within) ? { code: 'too-deep', parent: basename(dirname(skill.folder)) } : undefined;

const fileName: DefectCheck = ({ file }) =>
  file?.name === SKILL_FILE ? undefined : { code: 'file-name', found: file?.name };

const linkedFile: DefectCheck = ({ file }) => (file?.isLink ? { code: 'linked-file' } : undefined);

const encoding: DefectCheck = ({ file }) => {
  if (!file?.content) return file && !file.isLink ? { code: 'unreadable' } : undefined;
  const { valid, encoding } = file.content;
  if (encoding.name !== 'utf-8') return { code: 'utf-16', line: 1 };
  if (!valid) return { code: 'not-utf-8', line: 1 };
  return encoding.bom ? { code: 'byte-order-mark', line: 1 } : undefined;
};

const HEADER_DEFECTS = {
  present: 'space-after-dashes',
  late: 'frontmatter-not-first',
  unclosed: 'unclosed-frontmatter',
  absent: 'no-frontmatter',
} as const;

const frontmatter: DefectCheck = ({ file, header }) =>
  !file?.content || (header.state === 'present' && /^---\r?\n/.test(file.content.text))
    ? undefined
    : { code: HEADER_DEFECTS[header.state], line: 1 };

const syntax: DefectCheck = ({ header: { syntaxError, fields } }) => {
  if (!syntaxError) return undefined;
  const wide = fields.find(({ hasWideColon }) => hasWideColon);
  if (wide) return { code: 'wide-colon', line: wide.line, key: wide.key };
  const field = fields.findLast(({ line }) => line <= syntaxError.line);
  return field && /^[ \t]*[^\s"'|>[{]/.test(field.source) && /:(?:\s|$)/.test(field.source)
    ? { code: 'unquoted-colon', line: field.line, key: field.key }
    : { code: 'invalid-yaml', ...syntaxError };
};

export const FILE_CHECKS = [tooDeep, fileName, linkedFile, encoding, frontmatter, syntax];

function liesTooDeep({ folder, name }: Skill, within: string): boolean {
  const isRepository = (path: string) => existsSync(join(path, '.git'));
  const parent = dirname(folder);
  if (basename(parent) === 'skills') return false;
  if (/[\\/]\.(?:agents|claude|gemini)[\\/]skills[\\/]/.test(folder)) return true;
  // A repository is not a skills folder, and may keep its skills wherever it likes.
  if (isRepository(parent)) return false;
  if (basename(dirname(parent)) === 'skills') return true;
  if (folder === within || isRepository(within)) return false;
  // One level down is right, unless an archive was unpacked into a folder of the skill's own name.
  return parent !== within || basename(parent) === name;
}
