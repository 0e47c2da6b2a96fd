import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSkills, loadDefects, readSkill } from '../../src/skill/index.js';
import { BROKEN_SKILLS, skillText, writeBrokenSkills } from '../support/broken-skills.js';
import { aFolder } from '../support/folders.js';

const named = ({ kind, name, version }) => (kind === 'installer' ? `${name}@${version}` : name);

test.each(BROKEN_SKILLS)('$folder is dropped by just those that were seen to drop it', (row) => {
  const parent = aFolder();
  writeBrokenSkills(parent, [row]);
  expect(findSkills(parent)).toEqual([join(parent, row.folder)]);
  const defects = loadDefects(readSkill(join(parent, row.folder)), parent);
  expect(defects.map(({ rule }) => rule)).toEqual(row.rule ? [row.rule] : []);
  expect(defects.flatMap(({ droppedBy }) => droppedBy.map(named))).toEqual(row.droppedBy);
});

const valid = (...more) => skillText(['name: notes', 'description: Writes notes.', ...more]);
const rulesOf = (files, skill = 'notes', within = skill) => {
  const root = aFolder(files);
  return loadDefects(readSkill(join(root, skill)), join(root, within)).map(({ rule }) => rule);
};

test.each([
  ['encoding', Buffer.from(`\ufeff${valid()}`, 'utf16le')],
  ['encoding', Buffer.concat([Buffer.from(valid()), Buffer.from([0xd6, 0xd0, 0xce, 0xc4])])],
  ['unreadable', valid() + 'x'.repeat(1024 * 1024)],
  ['no-frontmatter', '---\nname: notes\n'],
  ['no-frontmatter', ''],
  ['invalid-yaml', skillText(['name: notes', 'description：中文排版工具'])],
  ['space-after-dashes', valid().replace('---', '--- ')],
  ['invalid-yaml', valid('description: Again.')],
  ['invalid-yaml', valid(`metadata: ${'['.repeat(60_000)}`)],
  ['invalid-yaml', valid('argument-hint: [a] [b]')],
  ['unquoted-colon', skillText(['name: notes', 'description: Writes notes.', '  Use when: asked.'])],
  ['no-description', skillText(['name: notes', 'description: ""'])],
  ['no-name', skillText(['name: 2048', 'description: Plays.'])],
  ['name-format', skillText([`name: ${'a'.repeat(65)}`, 'description: Writes.'])],
  ['name-format', skillText(['name: no--tes', 'description: Writes.'])],
  ['dashes-in-description', skillText(['name: notes', 'description: "a --- b"'])],
  ['field-format', valid('allowed-tools: [Read, Grep]')],
  ['field-format', valid(`compatibility: ${'a'.repeat(501)}`)],
  ['field-format', valid('metadata:', '  version: 1.0')],
  ['unknown-field', valid('allowed_tools: Read')],
])('%s is the one defect of case %#', (rule, text) => {
  expect(rulesOf({ 'notes/SKILL.md': text })).toEqual([rule]);
});

test.each([
  `"Use when: asked, for #1"`,
  'Writes C# notes at https://example.com.',
  '写笔记：当用户要"记笔记"时使用。',
  '😀'.repeat(512),
])('description %# has no defect', (description) => {
  expect(rulesOf({ 'notes/SKILL.md': skillText(['name: notes', `description: ${description}`]) })).toEqual([]);
});

test.each([
  ['.claude/skills/group/notes', '.claude/skills/group/notes', ['too-deep']],
  ['skills/group/notes', 'skills', ['too-deep']],
  ['notes/notes', 'notes', ['too-deep']],
  ['repository/skills/notes', 'repository', []],
  ['repository/examples/notes', 'repository', []],
  ['mine/notes', 'mine', []],
])('%s, found in %s, has the defects %j', (skill, within, rules) => {
  expect(rulesOf({ [`${skill}/SKILL.md`]: valid(), 'repository/.git/HEAD': '' }, skill, within)).toEqual(rules);
});
