import { expect, test } from 'vitest';
import { parseIssue } from '../../src/forms/parse.js';
import { aPlan, aReport, SKILL, TASK_TEXT } from '../support/builders.js';
import { runBody } from '../support/github-forms.js';
import { judge } from './judging.js';

const FULL = runBody({
  discovery: 'Found',
  installer: 'skills@1.5.22',
  install: 'Present',
  listing: 'Shortened',
  log: 'A log',
  model: 'm-1',
});

test.each([
  ['another level', '## $1'],
  ['bold', '**$1**'],
  ['bold with a colon', '**$1:**'],
  ['both', '#### **$1**'],
])('headings in %s are read', (_, style) => {
  expect(judge(FULL.replace(/^### (.*)/gm, style))).toMatchObject({ remarks: [], file: judge(FULL).file });
  expect(judge(FULL.replace(/^### (Final status)/m, style)).file).toEqual(judge(FULL).file);
});

const LABELS = [...FULL.matchAll(/^### (.*)\n\n(?!None|_No response_|```text\n\n)/gm)].map(([, label]) => label);

test.each([
  ['renamed', () => '### Result'],
  ['quoted', (label) => `> ### ${label}`],
  ['left without its marks', (label) => label],
])('with any one heading %s, the issue is refused at that question', (_, change) => {
  expect(LABELS.length).toBeGreaterThan(15);
  for (const label of LABELS) {
    const { remarks, accepted } = judge(FULL.replace(`### ${label}\n`, `${change(label)}\n`), [], {}, '[Run] x');
    expect([accepted, remarks[0]], label).toMatchObject([undefined, { where: label, severity: 'error' }]);
  }
});

test('with any one heading deleted, its answer is never lost in silence', () => {
  for (const label of LABELS.slice(1))
    expect(
      judge(FULL.replace(`### ${label}\n`, '')).remarks.map(({ where }) => where),
      label,
    ).toContain(label);
  expect(judge(FULL.replace('### Final status\n', '')).accepted).toBeUndefined();
});

test('a restyled label inside a task is text, even if that question was deleted', () => {
  const task = 'Sum up:\n\n## Model\n\nThe red one';
  expect(judge(runBody({ task }).replace('### Model\n\n_No response_\n\n', '')).file.runs[0].task.text).toBe(task);
});

test('text above a form makes it a quotation, unless the title or a label says otherwise', () => {
  const body = `Look at this:\n\n${runBody()}`;
  const isRead = (title, labels = []) => parseIssue(body, { title, labels }) !== undefined;
  expect([isRead('A bug'), isRead('[Run] x'), isRead('x', ['compatibility-report'])]).toEqual([false, true, true]);
});

test('a note after the form is not part of the task', () => {
  expect(judge(`${runBody()}\n\nPS: twice\n\nEDIT: three times`).file.runs[0].task.text).toBe(TASK_TEXT);
});

test.each([
  [{ 'skill-name': '/release-notes' }],
  [{ 'skill-name': '$release-notes' }],
  [{ 'skill-name': 'Release Notes' }],
  [{ model: 'n/a', 'skill-commit': 'Unknown', installer: '-', follows: '无', plan: 'N/A', os: '不知道' }],
  [{ model: 'default' }],
  [{ selection: '已触发', outcome: '完成。', listing: '未测试', naming: '未点名' }],
])('understands %j', (answers) => {
  const { remarks, file } = judge(runBody(answers), [aPlan()]);
  expect({ remarks, file }).toEqual({ remarks: [], file: judge(runBody()).file });
});

test('a name that the registry does not know is spelled as the specification asks, unless it is in quotes', () => {
  expect(judge(runBody({ 'skill-name': 'Release Notes' }))).toMatchObject({
    file: { skill: SKILL },
    remarks: [{ severity: 'warning' }],
  });
  expect(judge(runBody({ 'skill-name': '"Release Notes"' })).file.skill.name).toBe('Release Notes');
  const known = aReport({ id: 'earlier-report', skill: { ...SKILL, name: 'Release Notes' }, testedAt: '2026-12-01' });
  expect(judge(runBody({ 'skill-name': 'release notes' }), [known]).file.skill.name).toBe('Release Notes');
});

test.each([
  [{ 'client-version': '2' }, /not a whole version/],
  [{ 'client-version': 'n/a' }, /no answer/],
  [{ install: '成功' }, /not one of its options/],
])('asks about %j', (answers, message) => {
  expect(judge(runBody(answers)).remarks).toMatchObject([
    { severity: 'error', message: expect.stringMatching(message) },
  ]);
});
