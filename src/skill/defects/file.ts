import type { Defect, Placed } from '../../rules/skill-findings.js';
import { SKILL_FILE } from '../find.js';
import type { Skill } from '../read.js';

/** At most one defect: one cause gives one finding. `within` is the folder in which the skill was found, with `others`. */
export type DefectCheck = (skill: Skill, within: string, others: readonly Skill[]) => Placed<Defect> | undefined;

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

const shellOnLoad: DefectCheck = ({ header, frontmatter }) => {
  const index = header.body.split('\n').findIndex((line) => /(?:^|\s)!`[^`]+`/.test(line));
  const isApproved = /\bBash\b/.test(JSON.stringify(frontmatter['allowed-tools'] ?? ''));
  return index < 0 || isApproved ? undefined : { code: 'shell-on-load', line: header.bodyLine + index };
};

export const FILE_CHECKS = [fileName, linkedFile, encoding, frontmatter, syntax, shellOnLoad];
