import { expect, test } from 'vitest';
import { SKILL } from '../support/builders.js';
import { formBody, taskBody } from '../support/github-forms.js';
import { judge } from './judging.js';

test.each([
  ['contains: CSV: yes', { text: 'The answer contains "CSV: yes".', kind: 'contains', value: 'CSV: yes' }],
  ['- contains：“导出”', { text: 'The answer contains "导出".', kind: 'contains', value: '导出' }],
  [
    'not contains in ./notes.md: `x`',
    { text: 'notes.md does not contain "x".', kind: 'contains', value: 'x', file: 'notes.md', not: true },
    { write: true },
  ],
  ['matches: "v\\d"', { text: 'The answer matches /"v\\d"/.', kind: 'matches', value: '"v\\d"' }],
  ['valid json', { text: 'The answer is JSON.', kind: 'valid-json' }],
  [
    'valid-json in "a b.json": {"type":"array"}',
    {
      text: 'a b.json is JSON that fits {"type":"array"}.',
      kind: 'valid-json',
      value: '{"type":"array"}',
      file: 'a b.json',
    },
    { write: true },
  ],
  ['file-exists: a.md', { text: 'a.md exists.', kind: 'file-exists', file: 'a.md' }, { write: true }],
  ['not file-exists: a.md', { text: 'a.md does not exist.', kind: 'file-exists', file: 'a.md', not: true }],
  ['tool-used: web', { text: 'The client calls the tool "web".', kind: 'tool-used', value: 'web' }, { network: true }],
  [
    'not tool-used: web',
    { text: 'The client does not call the tool "web".', kind: 'tool-used', value: 'web', not: true },
  ],
  [
    'command: npm test',
    { text: 'The command `npm test` succeeds.', kind: 'command', value: 'npm test' },
    { commands: true },
  ],
  ...['Contains: a summary', 'contains the version', 'matches in tone and length: the old notes'].map((text) => [
    text,
    text,
  ]),
])('the check %j', (typed, check, allow = undefined) => {
  const { remarks, file } = judge(taskBody({ checks: typed }));
  expect([remarks, file.tasks[0].checks, file.allow]).toEqual([[], [check], allow]);
});

test.each([
  [{ checks: 'contains:' }, /`contains: TEXT`/],
  [{ checks: 'matches: (' }, /regular expression/],
  [{ checks: 'valid-json: an array' }, /JSON Schema/],
  [{ checks: 'command in a.md: true' }, /`command: COMMAND`/],
  [{ checks: 'contains in /etc/motd: x' }, /relative path/],
  [{ files: 'feat: export' }, /=== changes\.txt ===/],
  [{ files: '=== a ===\n1\n=== a ===\n2' }, /Rename/],
  [{ files: '=== ../a ===\n1' }, /relative path/],
  [{ files: '=== .claude/settings.json ===\n{}' }, /another path/],
])('%j is refused at its question', (answers, remedy) => {
  const where = answers.files ? 'Input files' : 'What does a good result show?';
  expect(judge(taskBody(answers))).toMatchObject({
    accepted: undefined,
    remarks: [{ where, remedy: expect.stringMatching(remedy) }],
  });
});

test('input files keep their indentation, blank lines and code fences', () => {
  const notes = '  indented\n\n## Input files\n=====\n```js\nrun();\n```\n';
  const { remarks, file } = judge(
    taskBody({ files: `=== docs/说明.md ===\n${notes}\n=== empty ===\n=== b.md ===\n${notes}` }),
  );
  expect(remarks).toEqual([]);
  expect(file.tasks[0].files).toEqual({ 'docs/说明.md': notes, empty: '', 'b.md': notes });
});

test('a form from before there were input files is read as it was', () => {
  const body = taskBody({ checks: 'One.\n\nTwo.' });
  const older = body.replace(/### Input files.*?(?=###)/s, '');
  expect(older).not.toBe(body);
  expect(judge(older)).toMatchObject({ remarks: [], file: judge(body).file });
});

test("a machine check is worded in the form's language", () => {
  const skill = { 'skill-name': SKILL.name, 'skill-source': SKILL.source };
  const answers = {
    ...skill,
    purpose: '公告',
    task: '写公告',
    checks: 'not contains in a.md：内部',
    confirmation: [0],
  };
  expect(judge(formBody('propose-task.yml', answers, 'zh')).file.tasks[0].checks[0].text).toBe('a.md 不包含“内部”。');
});
