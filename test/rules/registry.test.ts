import { describe, expect, test } from 'vitest';
import { aPlan, aReport, aRun, asJson, aTask, filesOf, pathFor, SKILL } from '../support/builders.js';
import { brief, check, findingsIn } from '../support/findings.js';

const first = aReport();
const second = (more = {}) => aReport({ id: '2026-12-21-second', testedAt: '2026-12-21', ...more });
const withTask = (task, run = {}) => ({ runs: [aRun({ task: aTask(task), ...run })] });
const withdrawn = { reason: 'A mistake.' };

test('id-mismatch', () => {
  expect(brief(findingsIn({ 'compatibility-reports/a/b/report.json': asJson(first) }))).toEqual(['id-mismatch /id']);
  expect(brief(findingsIn({ 'planned-tasks/plan.json': asJson(aPlan()) }))).toEqual(['id-mismatch /id']);
});

describe('duplicate-id', () => {
  test('a copy gets one finding, even if it is withdrawn', () => {
    for (const copy of [first, { ...first, withdrawn }]) {
      const findings = findingsIn({ ...filesOf(first), [`compatibility-reports/z/${first.id}.json`]: asJson(copy) });
      expect(findings.map(({ rule, file }) => [rule, file])).toEqual([
        ['duplicate-id', `compatibility-reports/z/${first.id}.json`],
      ]);
    }
  });
  test('a copy under another name is not offered a rename', () => {
    const findings = findingsIn({ 'compatibility-reports/0-copy.json': asJson(first), ...filesOf(first) });
    expect(findings.map(({ rule, file, fixable }) => [rule, file, fixable])).toEqual([
      ['id-mismatch', 'compatibility-reports/0-copy.json', false],
      ['duplicate-id', 'compatibility-reports/0-copy.json', false],
    ]);
  });
  test('two tasks of a plan', () => {
    expect(
      check(
        aPlan({
          tasks: [
            { id: 'a', text: 'One.' },
            { id: 'a', text: 'Two.' },
          ],
        }),
      ),
    ).toEqual(['duplicate-id /tasks/1/id']);
  });
  test('a report and a plan may share one', () => expect(check(first, aPlan({ id: first.id }))).toEqual([]));
});

describe('duplicate-report', () => {
  const blocked = {
    runs: [{ task: aTask(), block: { kind: 'account', stage: 'before-start', message: 'Signed out.' } }],
  };
  const installOnly = { runs: undefined, install: { status: 'present' } };

  test('the later one is the duplicate, whatever else it says', () => {
    const later = second({
      id: '0000-sorts-first',
      skill: { ...SKILL, source: 'Example-Org/Skills' },
      runs: [aRun({ task: aTask({ text: 'Another.' }) }), aRun({ task: aTask({ expect: 'select' }) })],
    });
    expect(findingsIn(filesOf(later, first)).map(({ rule, file }) => [rule, file])).toEqual([
      ['duplicate-report', pathFor(later)],
    ]);
  });
  const signed = { reporter: 'tester-a' };
  test('two reports with no run', () =>
    expect(check(aReport({ ...installOnly, ...signed }), second({ ...installOnly, ...signed }))).toEqual([
      'duplicate-report',
    ]));
  test('two people who gave no name are not refused, but a copy is', () => {
    expect(check(first, second())).toEqual(['duplicate-report(w)']);
    expect(check(first, aReport({ id: 'z-the-copy' }))).toEqual(['duplicate-report']);
  });
  test('opposite listings are two results', () => {
    const listed = (status) => ({ ...installOnly, ...signed, listing: { status } });
    expect(check(aReport(listed('full')), second(listed('absent')))).toEqual([]);
  });
  test.each([
    ['version', { client: { name: 'codex', version: 'v0.177.3' } }],
    ['source', { skill: { ...SKILL, source: `https://github.com/${SKILL.source}.git` } }],
    ['name', { skill: { ...SKILL, name: 'Release-Notes' } }],
    ['task', withTask({ text: 'announce version 2.0 - added export' })],
  ])('another spelling of the %s hides none', (_name, more) =>
    expect(check(aReport(signed), second({ ...signed, ...more }))).toEqual(['duplicate-report']),
  );
  test('two blocked runs are two events', () => expect(check(aReport(blocked), second(blocked))).toEqual([]));
  test('repeats inside one report', () => expect(check(aReport({ runs: [aRun(), aRun()] }))).toEqual([]));
  test.each([
    ['reporter', { reporter: 'tester-b' }],
    ['version', { client: { name: 'codex', version: '0.178.0' } }],
    ['source', { skill: { ...SKILL, source: 'other-org/skills' } }],
    ['record', { origin: { kind: 'transcribed', url: 'https://example.com/log' } }],
    ['task', withTask({ text: 'Something else.' })],
    ['outcome', withTask({}, { outcome: { status: 'partial', summary: 'No date.' } })],
    ['standing', { withdrawn }],
  ])('another %s is no duplicate', (_name, more) => expect(check(first, second(more))).toEqual([]));
});

test.each([
  [['0.177.1', '0.177.2'], '177.3', ['odd-version /client/version']],
  [['0.177.1'], '0.1773', ['odd-version(w) /client/version']],
  [['0.177.1'], '0.1777.3', ['odd-version(w) /client/version']],
  [['2.1.350'], '21.358', ['odd-version(w) /client/version']],
  [['2.1.350'], '358', ['odd-version(w) /client/version']],
  [['0.177.1'], '1.0.0', []],
  [['0.10.0'], '0.72.0', []],
  [['2.1.5'], '2.1.358', []],
  [['2.1.5'], '3.0', []],
  [['2026.01.02'], '2027.1', []],
  [[], '177.3', []],
])('odd-version: beside %j, %s', (others, version, expected) => {
  const at = (each, index) => aReport({ id: `report-number-${index}`, client: { name: 'codex', version: each } });
  expect(check(...[...others, version].map(at))).toEqual(expected);
});

test('unknown-skill', () => {
  const limitedTo = (...skills) => brief(findingsIn(filesOf(first, aPlan()), { skills }));
  expect(limitedTo({ source: SKILL.source, name: 'pdf' })).toEqual(['unknown-skill /skill', 'unknown-skill /skill']);
  expect(limitedTo({ source: 'EXAMPLE-ORG/skills' })).toEqual([]);
});

describe('unknown-reference', () => {
  test('a plan, a task and a report', () => {
    expect(check(aReport(withTask({ plan: 'missing#announce' })))).toEqual(['unknown-reference /runs/0/task/plan']);
    expect(check(aPlan(), aReport(withTask({ plan: 'release-notes-basics#missing' })))).toEqual([
      'unknown-reference /runs/0/task/plan',
    ]);
    expect(check(second({ follows: { report: first.id, as: 'repeat' } }))).toEqual([
      'unknown-reference /follows/report',
    ]);
  });
  test('a file that is there but broken is one cause', () => {
    const files = { [pathFor(first)]: '{', ...filesOf(second({ follows: { report: first.id, as: 'repeat' } })) };
    expect(brief(findingsIn(files))).toEqual(['json-syntax']);
  });
});

describe('plan-mismatch', () => {
  const planned = (task = {}, texts = undefined, more = {}) => {
    const outcome = { status: 'complete', summary: 'Done.', checks: texts?.map((text) => ({ text, met: true })) };
    return check(
      aPlan(),
      aReport({ ...withTask({ plan: 'release-notes-basics#announce', ...task }, { outcome }), ...more }),
    );
  };
  test('the skill', () =>
    expect(planned({}, undefined, { skill: { ...SKILL, name: 'pdf' } })).toEqual(['plan-mismatch /runs/0/task/plan']));
  test('the text', () => expect(planned({ text: 'Announce 2.0.' })).toEqual(['plan-mismatch /runs/0/task/text']));
  test('expect', () => expect(planned({ expect: 'ignore' })).toEqual(['plan-mismatch /runs/0/task/expect']));
  test.each([
    [['Names the version.']],
    [['Names the version.', 'Names the version.']],
    [['Names the version.', 'Mentions export.', 'Is short.']],
  ])('the checks %j', (texts) => expect(planned({}, texts)).toEqual(['plan-mismatch /runs/0/outcome/checks']));
  test('checks may be left out or reordered, and a redacted span matches anything', () => {
    expect(planned()).toEqual([]);
    expect(
      planned({ text: 'Announce version [redacted:name]: added export.' }, [
        'Mentions [redacted:name].',
        'Names the version.',
      ]),
    ).toEqual([]);
  });
});

describe('retest-mismatch', () => {
  const retest = (as, more = {}) => second({ follows: { report: first.id, as }, ...more });
  const skill = (digit) => ({ skill: { ...SKILL, digest: `sha256:${digit.repeat(64)}` } });
  test.each([
    ['another skill', [first, retest('repeat', { skill: { ...SKILL, name: 'pdf' } })], '/follows/report'],
    ['a later report', [first, retest('repeat', { testedAt: '2026-12-19' })], '/follows/report'],
    ['itself', [aReport({ follows: { report: first.id, as: 'repeat' } })], '/follows/report'],
    ['a loop', [aReport({ follows: { report: second().id, as: 'repeat' } }), retest('repeat')], '/follows/report'],
    ['a repeat of another task', [first, retest('repeat', withTask({ text: 'Other.' }))], '/follows/as'],
    ['a fix that changed nothing', [aReport(skill('a')), retest('after-fix', skill('a'))], '/follows/as'],
    ['narrowed to the same task', [first, retest('narrowed')], '/follows/as'],
  ])('%s', (_name, reports, pointer) => expect(check(...reports)).toEqual([`retest-mismatch ${pointer}`]));

  test.each([
    ['a fix with a new digest', [aReport(skill('a')), retest('after-fix', skill('b'))]],
    [
      'a fix in the client',
      [aReport(skill('a')), retest('after-fix', { ...skill('a'), client: { name: 'codex', version: '0.178.0' } })],
    ],
    ['a fix with no digest', [first, retest('after-fix')]],
    [
      'a repeat of a summarised task',
      [first, retest('repeat', withTask({ text: 'Other words.', fidelity: 'summary-only' }))],
    ],
    ['narrowed by its context', [aReport(withTask({ context: 'Forty commits attached.' })), retest('narrowed')]],
  ])('passes: %s', (_name, reports) => expect(check(...reports)).toEqual([]));
});
