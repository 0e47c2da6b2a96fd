import { basename } from 'node:path';
import { quote } from '../../format/problem.js';
import { nearestWord } from '../../format/spelling.js';
import { isRecord } from '../../format/values.js';
import { textOf } from '../read.js';
import { CLAUDE, describeTools, INSTALLERS } from '../seen.js';
import { type DefectCheck, fieldOf, figure, lengthOf, lineOf } from './defect.js';

/** The specification's limits, in characters. */
export const MAX_LENGTH = { name: 64, description: 1024, compatibility: 500 } as const;

const SPECIFIED_FIELDS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];
const CLIENT_FIELDS = [
  ...['when_to_use', 'argument-hint', 'arguments', 'user-invocable', 'disable-model-invocation', 'disallowed-tools'],
  ...['model', 'effort', 'context', 'agent', 'background', 'hooks', 'paths', 'shell', 'icon', 'color'],
];

const isBlank = (value: unknown) => value === undefined || value === null || typeof value === 'string';

const required =
  (key: 'name' | 'description', fix: string): DefectCheck =>
  (skill) => {
    const value = skill.frontmatter[key];
    if (textOf(value) || skill.header.syntaxError) return undefined;
    const line = lineOf(skill, key);
    if (isBlank(value))
      return {
        rule: `no-${key}`,
        line,
        message: `The frontmatter has no \`${key}\`, or it is empty.`,
        fix,
        droppedBy: INSTALLERS,
      };
    const message = `YAML reads \`${key}\` as a number, a flag or a list, and not as text.`;
    return {
      rule: `no-${key}`,
      line,
      message,
      cause: `${key}-not-text`,
      fix: 'Put the value in double quotes.',
      droppedBy: INSTALLERS,
    };
  };

const noName = required('name', "Add `name:` with the folder's name.");

const noDescription = required('description', 'Add `description:` with what the skill does and when to use it.');

const nameFormat: DefectCheck = (skill) => {
  if (!textOf(skill.frontmatter.name)) return undefined;
  const { name } = skill;
  const defect = {
    line: lineOf(skill, 'name'),
    fix: `Name the skill and its folder with up to ${MAX_LENGTH.name} of a-z, 0-9 and single hyphens, such as release-notes. The description can be in any language.`,
  };
  if (/\p{sc=Han}/u.test(name)) {
    const folder = /[a-z0-9]/i.test(name)
      ? "leaves them out of the folder's name"
      : 'puts every such skill in unnamed-skill/, where one overwrites another';
    const message = `The name ${quote(name)} has Chinese characters. The installer ${folder}.`;
    return { ...defect, rule: 'name-not-ascii', message, droppedBy: [] };
  }
  const isTooLong = lengthOf(name) > MAX_LENGTH.name;
  if (!isTooLong && /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name)) return undefined;
  const message = isTooLong
    ? `The name has ${figure(lengthOf(name))} characters, and the specification allows ${MAX_LENGTH.name}.`
    : `The name ${quote(name)} is not lower-case letters and digits joined by single hyphens, as the specification asks. Installers and clients respell it, each in its own way.`;
  return { ...defect, rule: 'name-format', message, droppedBy: [] };
};

const nameMismatch: DefectCheck = (skill) => {
  const folder = basename(skill.folder).normalize('NFC');
  if (skill.name === folder || nameFormat(skill)) return undefined;
  return {
    rule: 'name-mismatch',
    line: lineOf(skill, 'name'),
    message: `The name ${quote(skill.name)} is not the folder's, ${quote(folder)}, as the specification asks. ${describeTools([CLAUDE])} calls the skill by its folder, and the others by its name.`,
    fix: 'Rename one to match the other.',
    droppedBy: [],
  };
};

const descriptionLength: DefectCheck = (skill) => {
  const length = lengthOf(skill.description ?? '');
  if (length <= MAX_LENGTH.description) return undefined;
  return {
    rule: 'description-too-long',
    line: lineOf(skill, 'description'),
    message: `The description has ${figure(length)} characters, and the specification allows ${figure(MAX_LENGTH.description)}.`,
    fix: `Cut ${figure(length - MAX_LENGTH.description)} or more. Keep what the skill does and when to use it, and move the rest to the body.`,
    droppedBy: [],
  };
};

const descriptionComment: DefectCheck = (skill) => {
  const field = fieldOf(skill, 'description');
  if (!field || !/^[^"'|>#]/.test(field.source.trim()) || !/\S[ \t]+#/.test(field.source.replace(/[ \t]+/g, ' ')))
    return undefined;
  return {
    rule: 'description-cut',
    line: field.line,
    message: 'The description holds " #", which starts a comment in YAML. Every installer and client loses the rest.',
    fix: 'Put the description in double quotes.',
    droppedBy: [],
  };
};

const descriptionFence: DefectCheck = (skill) => {
  if (!skill.description?.includes('---')) return undefined;
  return {
    rule: 'dashes-in-description',
    line: lineOf(skill, 'description'),
    message: `The description holds \`---\`, which ${describeTools([CLAUDE])} and the reference validator take for the end of the frontmatter.`,
    fix: 'Use a single dash or a comma.',
    droppedBy: [],
  };
};

const internal: DefectCheck = (skill) => {
  const { metadata } = skill.frontmatter;
  if (!isRecord(metadata) || metadata.internal !== true) return undefined;
  return {
    rule: 'internal',
    line: lineOf(skill, 'metadata'),
    message: '`metadata.internal` is true, so the installer passes over the skill without a word.',
    fix: 'Delete `internal: true` if others should be able to install it.',
    droppedBy: INSTALLERS,
  };
};

const optional =
  (key: string, isValid: (value: unknown) => boolean, mustBe: string): DefectCheck =>
  (skill) => {
    const value = skill.frontmatter[key];
    if (value === undefined || skill.header.syntaxError || isValid(value)) return undefined;
    return {
      rule: 'field-format',
      line: lineOf(skill, key),
      message: `\`${key}\` is not what the specification asks for.`,
      fix: `Make it ${mustBe}.`,
      droppedBy: [],
    };
  };

const isText = (value: unknown) => textOf(value) !== undefined;

const unknownFields: DefectCheck = (skill) => {
  const known = [...SPECIFIED_FIELDS, ...CLIENT_FIELDS];
  const unknown = Object.keys(skill.frontmatter).filter((key) => !known.includes(key));
  const [first] = unknown;
  if (first === undefined) return undefined;
  const meant = nearestWord(first, known);
  return {
    rule: 'unknown-field',
    line: lineOf(skill, first),
    message: `Neither the specification nor a known client defines ${unknown
      .slice(0, 5)
      .map((key) => quote(key))
      .join(', ')}. The reference validator refuses other fields.`,
    fix:
      meant && !(meant in skill.frontmatter) ? `Did you mean \`${meant}\`?` : 'Move your own fields under `metadata:`.',
    droppedBy: [],
  };
};

export const FIELD_CHECKS: readonly DefectCheck[] = [
  noName,
  nameFormat,
  nameMismatch,
  noDescription,
  descriptionLength,
  descriptionComment,
  descriptionFence,
  internal,
  optional('license', isText, "a licence's name, or that of the file which holds it"),
  optional(
    'compatibility',
    (value) => isText(value) && lengthOf(String(value)) <= MAX_LENGTH.compatibility,
    `text of 1 to ${MAX_LENGTH.compatibility} characters`,
  ),
  optional(
    'metadata',
    // The installer's own flag has a finding of its own.
    (value) =>
      isRecord(value) && Object.entries(value).every(([key, each]) => typeof each === 'string' || key === 'internal'),
    'a map whose values are all text: put numbers and flags in quotes',
  ),
  optional('allowed-tools', isText, 'one line of tools separated by spaces, not a list'),
  unknownFields,
];
