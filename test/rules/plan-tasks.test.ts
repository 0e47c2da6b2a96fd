import { expect, test } from 'vitest';
import { aPlan, aToken, filesOf } from '../support/builders.js';
import { brief, findingsIn } from '../support/findings.js';

const findingsOf = (task, plan = {}) =>
  brief(findingsIn(filesOf(aPlan({ ...plan, tasks: [{ id: 'announce', text: 'Announce 2.0.', ...task }] }))));
const withCheck = (check) => ({ checks: ['Is short.', { text: 'Is right.', ...check }] });

test('every kind of check, and both kinds of file, are valid', () => {
  const checks = [
    { kind: 'contains', value: ' ', not: true },
    { kind: 'matches', value: '(?i)^\\p{L}+$', file: 'out/notes.md' },
    { kind: 'valid-json' },
    { kind: 'valid-json', value: { type: 'object' } },
    { kind: 'valid-json', value: '{ "type": "array" }' },
    { kind: 'file-exists', file: '.gitignore' },
    { kind: 'tool-used', value: 'write' },
    { kind: 'command', value: 'test -s notes.md' },
  ].map((check, index) => ({ text: `Check ${index}.`, ...check }));
  const files = {
    'empty.txt': '',
    '.github/workflows/ci.yml': 'on: push',
    '数据/a.xlsx': { path: 'evals/a.xlsx', sha256: 'a'.repeat(64) },
  };
  expect(findingsOf({ checks, files }, { allow: { commands: true } })).toEqual([]);
});

test.each([
  [{ kind: 'contains' }, 'invalid-check /tasks/0/checks/1'],
  [{ kind: 'contains', value: { a: 1 } }, 'invalid-check /tasks/0/checks/1'],
  [{ kind: 'file-exists', value: 'notes.md' }, 'invalid-check /tasks/0/checks/1'],
  [{ kind: 'matches', value: '(#' }, 'invalid-check /tasks/0/checks/1/value'],
  [{ kind: 'valid-json', value: 'an object' }, 'invalid-check /tasks/0/checks/1/value'],
  [{ kind: 'tool-used', value: 'write', file: 'a.md' }, 'invalid-check /tasks/0/checks/1/file'],
  [{ kind: 'command', value: 'true' }, 'invalid-check /tasks/0/checks/1'],
  [{ kind: 'file-exists', file: '../a.md' }, 'unsafe-path /tasks/0/checks/1/file'],
  [{ kind: 'Contains', value: 'a' }, 'schema /tasks/0/checks/1/kind'],
  [{ kind: 'contains', value: '' }, 'schema /tasks/0/checks/1/value'],
  [{ kind: 'contains', value: 2 }, 'schema /tasks/0/checks/1/value'],
])('the check %j is refused', (check, finding) => expect(findingsOf(withCheck(check))).toEqual([finding]));

test.each([
  '../a',
  'a/../../b',
  '/etc/a',
  'C:/a',
  'a\\..\\b',
  'a//b',
  '',
  '.claude/settings.json',
  '.GIT/config',
  '.git',
  '.env',
  'opencode.json',
  '.agents/skills/a/SKILL.md',
])('no input file can be put at %j', (path) =>
  expect(findingsOf({ files: { [path]: 'text' } })).toEqual([expect.stringMatching(/^unsafe-path /)]),
);

test('a path in the source, and a file that is also a folder, are refused', () => {
  const files = { a: 'text', 'a/b': { path: '../secret', sha256: 'a'.repeat(64) } };
  expect(findingsOf({ files })).toEqual(['unsafe-path /tasks/0/files/a', 'unsafe-path /tasks/0/files/a~1b/path']);
});

test('a secret is found in an input file and in a check', () => {
  expect(findingsOf({ files: { 'a.txt': aToken() }, checks: [`Shows ${aToken()}`] })).toEqual([
    'secret /tasks/0/files/a.txt',
    'secret /tasks/0/checks/0',
  ]);
});
