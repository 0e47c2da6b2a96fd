import { basename } from 'node:path';
import { nearestWord } from '../../format/spelling.js';
import { isRecord } from '../../format/values.js';
import type { Defect } from '../../rules/skill-findings.js';
import { fieldOf, lengthOf, lineOf, textOf } from '../read.js';
import type { DefectCheck } from './file.js';

/** The specification's limits, in characters. */
export const MAX_LENGTH = { name: 64, description: 1024, compatibility: 500 } as const;

const SPECIFIED_FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
const CLIENT_FIELDS = [
  ...['when_to_use', 'argument-hint', 'arguments', 'user-invocable', 'disable-model-invocation', 'disallowed-tools'],
  ...['model', 'effort', 'context', 'agent', 'background', 'hooks', 'paths', 'shell', 'icon', 'color'],
];

const isBlank = (value: unknown) => value === undefined || value === null || typeof value === 'string';

const required =
  (key: 'name' | 'description'): DefectCheck =>
  (skill) => {
    const value = skill.frontmatter[key];
    if (textOf(value) || skill.header.syntaxError) return undefined;
    return { code: isBlank(value) ? `no-${key}` : `${key}-not-text`, line: lineOf(skill, key) };
  };

const nameDefect: DefectCheck = (skill) => {
  if (!textOf(skill.frontmatter.name)) return undefined;
  const { name } = skill;
  const [line, length, folder] = [lineOf(skill, 'name'), lengthOf(name), basename(skill.folder).normalize('NFC')];
  if (/\p{sc=Han}/u.test(name)) return { code: 'name-not-ascii', line, name, hasLatin: /[a-z0-9]/i.test(name) };
  if (length > MAX_LENGTH.name) return { code: 'name-too-long', line, length, limit: MAX_LENGTH.name };
  if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name)) return { code: 'name-format', line, name };
  return name === folder ? undefined : { code: 'name-mismatch', line, name, folder };
};

const descriptionLength: DefectCheck = (skill) => {
  const [length, limit] = [lengthOf(skill.description ?? ''), MAX_LENGTH.description];
  return length > limit
    ? { code: 'description-too-long', line: lineOf(skill, 'description'), length, limit }
    : undefined;
};

const descriptionComment: DefectCheck = (skill) => {
  const field = fieldOf(skill, 'description');
  return field && /^[^"'|>#]/.test(field.source.trim()) && /\S[ \t]+#/.test(field.source.replace(/[ \t]+/g, ' '))
    ? { code: 'description-cut', line: field.line }
    : undefined;
};

const descriptionDashes: DefectCheck = (skill) =>
  skill.description?.includes('---')
    ? { code: 'dashes-in-description', line: lineOf(skill, 'description') }
    : undefined;

const internal: DefectCheck = (skill) => {
  const { metadata } = skill.frontmatter;
  return isRecord(metadata) && metadata.internal === true
    ? { code: 'internal', line: lineOf(skill, 'metadata') }
    : undefined;
};

const optional =
  (key: (Defect & { code: 'field-format' })['key'], isValid: (value: unknown) => boolean): DefectCheck =>
  (skill) => {
    const value = skill.frontmatter[key];
    if (value === undefined || skill.header.syntaxError || isValid(value)) return undefined;
    return { code: 'field-format', line: lineOf(skill, key), key };
  };

const isText = (value: unknown) => textOf(value) !== undefined;

const unknownFields: DefectCheck = (skill) => {
  const known = [...SPECIFIED_FIELDS, ...CLIENT_FIELDS];
  const keys = Object.keys(skill.frontmatter).filter((key) => !known.includes(key));
  const [first] = keys;
  if (first === undefined) return undefined;
  const near = nearestWord(first, known);
  const meant = near && !(near in skill.frontmatter) ? near : undefined;
  return { code: 'unknown-field', line: lineOf(skill, first), keys, meant };
};

export const FIELD_CHECKS: readonly DefectCheck[] = [
  required('name'),
  nameDefect,
  required('description'),
  descriptionLength,
  descriptionComment,
  descriptionDashes,
  internal,
  optional('license', isText),
  optional('compatibility', (value) => isText(value) && lengthOf(String(value)) <= MAX_LENGTH.compatibility),
  optional(
    'metadata',
    // The installer's own flag has a finding of its own.
    (value) =>
      isRecord(value) && Object.entries(value).every(([key, each]) => typeof each === 'string' || key === 'internal'),
  ),
  optional('allowed-tools', isText),
  unknownFields,
];
