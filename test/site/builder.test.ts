import { expect, test } from 'vitest';
import { scrub, scrubValue } from '../../src/privacy/index.js';
import { plannedAnswers, README_WAS_ENOUGH, withoutRun } from '../../src/site/browser/builder/answers.js';
import { checkFile, checkForm } from '../../src/site/browser/builder/check.js';
import { answersFrom, draftFrom } from '../../src/site/browser/builder/draft.js';
import { aPlan, aReport, asJson, aToken } from '../support/builders.js';
import { REPORTS } from './example-registry.js';

const NOW = Date.parse('2026-12-21');
const plan = aPlan();
const registry = { config: {}, plans: [plan] };
const PLANNED = {
  ...plannedAnswers(plan, plan.tasks[0], 0),
  '/client/name': 'Claude Code',
  '/client/version': '2.1.358 (Claude Code)',
  '/testedAt': '2026年12月20日',
  '/limits': 'One run.\n\n One task. ',
  '/runs/0/selection/status': 'selected',
  '/runs/0/selection/evidence': 'It read the file.',
};
const check = (answers) => checkForm(draftFrom(answers), registry, NOW);
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

test('answers are read as people type them, and checks that nobody judged make no outcome', () => {
  const { findings, result } = check({ ...PLANNED, [README_WAS_ENOUGH]: 'yes', '/install/status': 'present' });
  expect(findings).toEqual([]);
  expect(result.stored.value).toMatchObject({
    id: expect.stringMatching(/^2026-12-20-claude-code-release-notes-\w{8}$/),
    client: { name: 'claude-code', version: '2.1.358' },
    install: { extraSetup: [] },
    limits: ['One run.', 'One task.'],
  });
  expect(result.stored.value.runs[0]).not.toHaveProperty('outcome');
});

test("the registry's plans are held against the report", () => {
  expect(rulesOf(check({ ...PLANNED, '/runs/0/task/text': 'Something else.' }))).toEqual(['plan-mismatch']);
});

test('a secret in the name reaches neither the id nor the path', () => {
  const { result } = check({ ...PLANNED, '/skill/name': aToken() });
  expect((result.text + result.path).toLowerCase()).not.toContain(aToken().slice(4).toLowerCase());
});

test('removing a run moves the later ones up', () => {
  const answers = {
    '/limits': 'x',
    '/runs/0/task/text': 'a',
    '/runs/1/task/text': 'b',
    '/runs/2/outcome/checks/1/text': 'c',
  };
  expect(withoutRun(answers, 1)).toEqual({
    '/limits': 'x',
    '/runs/0/task/text': 'a',
    '/runs/1/outcome/checks/1/text': 'c',
  });
});

test('a retest of a report that the builder cannot see is left to the registry', () => {
  const retest = aReport({ follows: { report: 'an-earlier-one', as: 'repeat' } });
  expect(checkFile(asJson(retest), registry, NOW)).toMatchObject({ findings: [], isValid: true });
});

test('a file that does not parse gives its findings, and nothing to send', () => {
  const checked = checkFile(`{ "limits": ["${aToken()}"`, registry, NOW);
  expect(rulesOf(checked).sort()).toEqual(['json-syntax', 'secret']);
  expect(checked.result).toBeUndefined();
  expect(JSON.stringify(checked)).not.toContain(aToken());
});

test('a mistake is found before the limits are written, and nothing can be sent without them', () => {
  const checked = check({ ...PLANNED, '/limits': '', '/client/version': 'latest' });
  expect(checked.findings.map(({ pointer }) => pointer)).toEqual(['/client/version', '/limits']);
  expect(checked.isValid).toBe(false);
  expect(checked.result.text).not.toContain('limits');
});

test('a value with no field can still be read once its draft is scrubbed', () => {
  const notes = `Run:\npassword: "${aToken().slice(4, 20)}"\nin C:\\Users\\margaret`;
  const answers = scrubValue(answersFrom(aReport({ scores: { install: 5, notes } }))).value;
  expect(draftFrom(answers).scores).toEqual({ install: 5, notes: scrub(notes).text });
  expect(JSON.stringify(answers)).not.toMatch(new RegExp(`margaret|${aToken().slice(4, 20)}`));
});

test.each(REPORTS.map((report) => [report.id, report]))('%s comes out of the form as it went in', (_id, report) => {
  expect(draftFrom(answersFrom(report))).toEqual({ origin: { kind: 'manual' }, ...report });
});
