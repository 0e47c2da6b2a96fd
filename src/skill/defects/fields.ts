import { basename } from 'node:path';
import { DRIVEN_CLIENTS } from '../../clients/index.js';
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

const isString = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';

const required =
  (key: 'name' | 'description'): DefectCheck =>
  (skill) => {
    const value = skill.frontmatter[key];
    if (textOf(value) || skill.header.syntaxError) return undefined;
    if (value === undefined) return { code: `no-${key}`, line: 1 };
    return { code: value === null || isString(value) ? `empty-${key}` : `${key}-not-text`, line: lineOf(skill, key) };
  };

const nameDefect: DefectCheck = (skill) => {
  if (!textOf(skill.frontmatter.name)) return undefined;
  const { name } = skill;
  const [line, length, folder] = [lineOf(skill, 'name'), lengthOf(name), basename(skill.folder).normalize('NFC')];
  if (/\p{sc=Han}/u.test(name)) return { code: 'name-not-ascii', line, name, hasLatin: /[a-z0-9]/i.test(name) };
  if (length > MAX_LENGTH.name) return { code: 'name-too-long', line, length, limit: MAX_LENGTH.name };
  if (!/^[a-z0-9][\w.: -]*$/i.test(name)) return { code: 'name-characters', line, name };
  if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name)) return { code: 'name-format', line, name };
  return name === folder ? undefined : { code: 'name-mismatch', line, name, folder };
};

const builtInName: DefectCheck = (skill) =>
  DRIVEN_CLIENTS.some(({ driver }) => driver.loading.reservedNames?.includes(skill.name))
    ? { code: 'built-in-name', line: lineOf(skill, 'name'), name: skill.name }
    : undefined;

const descriptionLength: DefectCheck = (skill) => {
  const { description = '' } = skill;
  const [line, length, limit] = [lineOf(skill, 'description'), lengthOf(description), MAX_LENGTH.description];
  if (length > limit) return { code: 'description-too-long', line, length, limit };
  return description.length > limit
    ? { code: 'description-too-many-units', line, length: description.length, limit }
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

const typed =
  (key: string, mustBe: 'text' | 'flag', isValid: (value: unknown) => boolean): DefectCheck =>
  (skill) =>
    skill.frontmatter[key] === undefined || skill.header.syntaxError || isValid(skill.frontmatter[key])
      ? undefined
      : { code: 'field-type', line: lineOf(skill, key), key, mustBe };

const metadataType: DefectCheck = (skill) => {
  const metadata = skill.frontmatter.metadata ?? {};
  const isValid = isRecord(metadata) && typeof (metadata['short-description'] ?? '') !== 'object';
  return isValid || skill.header.syntaxError ? undefined : { code: 'metadata-type', line: lineOf(skill, 'metadata') };
};

/** Two checks of one field, of which the first that fires is enough. */
const either =
  (first: DefectCheck, second: DefectCheck): DefectCheck =>
  (...given) =>
    first(...given) ?? second(...given);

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
  builtInName,
  required('description'),
  descriptionLength,
  descriptionComment,
  descriptionDashes,
  typed('argument-hint', 'text', (value) => value === null || isString(value)),
  typed('user-invocable', 'flag', isFlag),
  typed('disable-model-invocation', 'flag', isFlag),
  optional('license', isText),
  optional('compatibility', (value) => isText(value) && lengthOf(String(value)) <= MAX_LENGTH.compatibility),
  either(
    metadataType,
    optional(
      'metadata',
      // The installer's own flag has a note of its own.
      (value) => isRecord(value) && Object.entries(value).every(([key, each]) => isString(each) || key === 'internal'),
    ),
  ),
  either(
    typed('allowed-tools', 'text', (value) => [value].flat().every(isString)),
    optional('allowed-tools', isText),
  ),
  unknownFields,
];
