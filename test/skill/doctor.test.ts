import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/skill/doctor.js';
import { skillText } from '../support/broken-skills.js';
import { aFolder } from '../support/folders.js';

const skill = (name, fields = [], body = 'Be brief.\n') =>
  skillText([`name: ${name}`, `description: ${name}`, ...fields], body);

/** Each finding that is no advice, as "folder: severity rule, who drops it". */
function findingsIn(files, given = '.') {
  const root = aFolder({ '.git/HEAD': '', ...files });
  return diagnose(join(root, given)).flatMap(({ folder, findings }) =>
    findings
      .filter(({ severity }) => severity !== 'advice')
      .map(({ severity, rule, droppedBy }) =>
        [`${folder.split('/').at(-1)}:`, severity, rule, ...new Set(droppedBy.map(({ name }) => name))].join(' '),
      ),
  );
}

test.each(
  Object.entries({
    'grouped skills': [
      { 'skills/garden/a/SKILL.md': skill('a'), 'skills/b/SKILL.md': skill('b') },
      ['a: warning too-deep'],
    ],
    "a group in a client's own folder": [
      { '.claude/skills/garden/a/SKILL.md': skill('a') },
      ['a: error too-deep claude-code'],
    ],
    'a skill where the installer does not look': [
      { 'skills/a/SKILL.md': skill('a'), 'more/b/SKILL.md': skill('b') },
      ['b: error not-searched skills'],
    ],
    'the same, with no other skill': [{ 'more/b/SKILL.md': skill('b') }, []],
    'the same, as a copy': [{ 'skills/a/SKILL.md': skill('a'), 'more/a/SKILL.md': skill('a') }, []],
    'the same, in a plugin': [
      {
        'skills/a/SKILL.md': skill('a'),
        'more/skills/b/SKILL.md': skill('b'),
        '.claude-plugin/marketplace.json': '{ "plugins": [{ "name": "more", "source": "./more" }] }',
      },
      [],
    ],
    'a skill that was installed from elsewhere': [
      { '.agents/skills/a/SKILL.md': skill('a'), 'skills-lock.json': '{ "skills": { "a": {} } }' },
      ['a: error not-searched skills'],
    ],
    'two of one name': [
      { 'skills/a/SKILL.md': skill('a'), 'skills/b/SKILL.md': skill('a') },
      ['b: error duplicate-name skills', 'b: warning name-mismatch'],
    ],
    paths: [
      { 'a/SKILL.md': skill('a', ['paths: "*.csv"']), 'b/SKILL.md': skill('b', ['paths: "**"']) },
      ['a: note paths'],
    ],
    'metadata.internal': [{ 'a/SKILL.md': skill('a', ['metadata: { internal: true }']) }, ['a: note internal']],
    'metadata.json': [
      {
        'a/SKILL.md': skill('a', [], 'Read [it](data/metadata.json).'),
        'a/data/metadata.json': '{}',
        'b/SKILL.md': skill('b'),
        'b/metadata.json': '{}',
      },
      ['a: warning file-left-out'],
    ],
    'a skill inside a skill': [
      { 'a/SKILL.md': skill('a'), 'a/starter/SKILL.md': skill('starter') },
      ['a: warning inner-skill'],
    ],
    'an approved command, and a `!` in code': [
      {
        'a/SKILL.md': skill('a', ['allowed-tools: Bash(date)'], '!`date`'),
        'b/SKILL.md': skill('b', [], '`#REF!` or `#N/A`'),
      },
      [],
    ],
  }),
)('%s', (_, [files, expected]) => {
  expect(findingsIn(files)).toEqual(expected);
});
