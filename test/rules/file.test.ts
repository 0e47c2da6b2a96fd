import { describe, expect, test } from 'vitest';
import { aPlan, aReport, aRun, aTask, SKILL } from '../support/builders.js';
import { check } from '../support/findings.js';

const withRun = (run, more = {}) => aReport({ runs: [aRun(run)], ...more });
const block = (stage) => ({ kind: 'account', stage, message: 'Usage limit reached.' });
const selection = (status, evidence = 'Seen in the transcript.') => ({ status, evidence });
const outcome = (status, more = {}) => ({ status, summary: 'See the answer.', ...more });
const checks = (...met) => met.map((each, index) => ({ text: `Check ${index}.`, met: each }));
const digest = (digit) => `sha256:${digit.repeat(64)}`;

describe('inexact-version', () => {
  const versioned = (version) => check(aReport({ client: { name: 'codex', version } }));
  test.each([
    'latest',
    'unknown',
    '2.x',
    '2.1.X',
    '2.*',
    '^1.2.3',
    '~1.2',
    '>=1.0',
    '1.2+',
    '1.0 - 2.0',
    '1.2.3-1.2.5',
    '1.0, 1.1',
    '1.0/1.1',
    '1.0 or 1.1',
    '最新版',
    '2.1以上',
  ])('%s is not exact', (version) => expect(versioned(version)).toEqual(['inexact-version /client/version']));
  test.each([
    '0.147.0-alpha.6.5',
    '1.7',
    'v2.1.358',
    '2025.09.18-7ae6800',
    '1.2.3+build.5',
    '0.56.0-nightly.20260812.x9f',
    '2.1.358 (Claude Code)',
  ])('%s is exact', (version) => expect(versioned(version)).toEqual([]));
  test('the installer needs an exact version too', () => {
    expect(check(aReport({ installer: 'skills@latest' }))).toEqual(['inexact-version /installer']);
    expect(check(aReport({ installer: '@example/installer@1.0.0' }))).toEqual([]);
  });
});

describe('unknown-client', () => {
  const named = (name) => check(aReport({ client: { name, version: '1.0.0' } }));
  test.each(['claude', 'copilot', 'gemini', 'claudecode', 'codex-cli', 'cursr', 'other'])('%s is a near miss', (name) =>
    expect(named(name)).toEqual(['unknown-client(w) /client/name']),
  );
  test.each(['windsurf', 'claude-desktop', 'cursor-cli', 'cline', 'qwen-code'])('%s is a product of its own', (name) =>
    expect(named(name)).toEqual([]),
  );
  test("a plan's clients are checked", () =>
    expect(check(aPlan({ clients: ['codex', 'claude'] }))).toEqual(['unknown-client(w) /clients/1']));
});

test('future-date allows one day for time zones', () => {
  expect(check(aReport({ testedAt: '2026-12-26' }))).toEqual([]);
  expect(check(aReport({ testedAt: '2026-12-26T12:00:01Z' }))).toEqual(['future-date /testedAt']);
});

test('nothing-observed', () => {
  expect(check(aReport({ runs: undefined }))).toEqual(['nothing-observed']);
  expect(check(aReport({ runs: [] }))).toEqual(['nothing-observed']);
  expect(check(aReport({ runs: [aRun(), { task: aTask() }] }))).toEqual(['nothing-observed /runs/1']);
  expect(check(aReport({ runs: undefined, block: { kind: 'local', message: 'It would not start.' } }))).toEqual([]);
});

test('empty-limits', () => {
  for (const limit of ['none', 'N/A', ' None. ', '无', '暂无。', '-', 'No limitations']) {
    expect(check(aReport({ limits: [limit] })), limit).toEqual(['empty-limits /limits']);
  }
  expect(check(aReport({ limits: ['None of the other clients were tried.'] }))).toEqual([]);
  expect(check(aReport({ limits: ['none', 'One run.'] }))).toEqual([]);
});

test.each([
  ['an outcome', { block: block('mid-run') }, '/runs/0/outcome'],
  ['an outcome and a selection, as one cause', { block: block('before-start') }, '/runs/0/outcome'],
  ['a selection before the start', { block: block('before-start'), outcome: undefined }, '/runs/0/selection'],
  [
    'a miss in a run that was cut short',
    { block: block('mid-run'), selection: selection('not-selected'), outcome: undefined },
    '/runs/0/selection',
  ],
])('blocked-with-result: %s', (_name, run, pointer) =>
  expect(check(withRun(run))).toEqual([`blocked-with-result ${pointer}`]),
);

test("blocked-with-result: a report's block with runs", () => {
  expect(check(aReport({ block: { kind: 'local', message: 'No disk.' } }))).toEqual(['blocked-with-result /block']);
});

describe('block-filed-as-failure', () => {
  const failed = (summary) => check(withRun({ outcome: { status: 'failed', summary } }));
  test.each([
    "You've hit your usage limit.",
    'API error 429',
    '{"status":429}',
    'You exceeded your current quota',
    'Got a 401.',
    'insufficient_quota',
    'There was an outage',
    '额度用完了',
    '5-hour limit reached, resets 3pm',
    '账户余额不足，请充值',
  ])('%s', (summary) => expect(failed(summary)).toEqual(['block-filed-as-failure(w) /runs/0/outcome']));
  test.each([
    'The reply had 429 characters.',
    'Gave wrong 401(k) advice.',
    'Ran out of turns.',
    'Crashed on line 429',
    'The sales quota table was wrong.',
    'Its rate limiter did not compile.',
  ])('not: %s', (summary) => expect(failed(summary)).toEqual([]));
  test('a partial outcome, an installer, and a log beside a failure', () => {
    const limit = '5-hour limit reached, resets 3pm';
    expect(check(withRun({ outcome: outcome('partial', { summary: limit }) }))).toEqual([
      'block-filed-as-failure(w) /runs/0/outcome',
    ]);
    const discovery = { status: 'not-found', error: 'API rate limit exceeded' };
    expect(check(aReport({ installer: 'skills@1.5.22', discovery, install: undefined, runs: [] }))).toEqual([
      'block-filed-as-failure(w) /discovery',
    ]);
    const attachments = [{ kind: 'note', value: limit }];
    expect(check(withRun({ outcome: outcome('failed') }, { attachments }))).toEqual([
      'block-filed-as-failure(w) /attachments/0',
    ]);
    expect(check(withRun({ outcome: outcome('complete') }, { attachments }))).toEqual([]);
  });
  test('a miss', () => {
    expect(check(withRun({ selection: selection('not-selected', 'Rate limit reached.'), outcome: undefined }))).toEqual(
      ['block-filed-as-failure(w) /runs/0/selection'],
    );
  });
});

test('selected-unlisted is only about a task that does not name the skill', () => {
  const absent = { listing: { status: 'absent' } };
  expect(check(aReport(absent))).toEqual(['selected-unlisted(w) /listing/status']);
  expect(check(withRun({ task: aTask({ naming: 'named' }) }, absent))).toEqual([]);
  expect(check(aReport({ listing: { status: 'absent', cause: 'paths' } }))).toEqual([]);
});

test('early-date warns of a test that is older than its commit', () => {
  const committed = (committedAt) => check(aReport({ skill: { ...SKILL, commit: '1a2b3c4', committedAt } }));
  expect(committed('2026-12-21T08:00:00Z')).toEqual([]);
  expect(committed('2026-12-24T08:00:00Z')).toEqual(['early-date(w) /testedAt']);
});

describe('task-names-skill', () => {
  const asked = (name, text, task = {}) =>
    check(withRun({ task: aTask({ text, ...task }) }, { skill: { ...SKILL, name } }));
  test.each([
    ['pdf', '/pdf merge these'],
    ['pdf', 'Merge these with $pdf.'],
    ['pdf', 'Ask @pdf to merge these'],
    ['pdf', '/documents:pdf merge these'],
    ['pdf', 'Use the PDF skill.'],
    ['pdf', 'Use the `pdf` skill'],
    ['pdf', '请用pdf技能合并'],
    ['pdf', '请用/pdf合并'],
    ['pdf', 'Read ~/.agents/skills/pdf/SKILL.md first'],
    ['pdf', 'Read .claude\\skills\\pdf\\SKILL.md first'],
    ['release-notes', 'Use release-notes.'],
    ['release-notes', '用release-notes写公告'],
    ['release-notes', 'Use your release notes skill'],
    ['中文排版', '请用中文排版技能检查'],
  ])('%s is named by: %s', (name, text) => expect(asked(name, text)).toEqual(['task-names-skill /runs/0/task/text']));

  test.each([
    ['pdf', 'Merge these PDF files into one pdf.'],
    ['pdf', 'Open out/pdf and report.pdf'],
    ['pdf', 'See https://example.com/pdf'],
    ['pdf', 'List /pdf/2026 and C:/pdf'],
    ['pdf', 'Install @pdf/core and /pdf-tools'],
    ['pdf', '把图片/PDF转成文字'],
    ['pdf', 'Match */pdf'],
    ['release-notes', 'Open docs/a.md#release-notes, or install release-notes==1.2'],
    ['writing', 'Improve my writing skills'],
    ['release-notes', 'Write release notes'],
    ['release-notes', 'Edit release-notes.md in docs/release-notes/'],
    ['release-notes', 'Install @acme/release-notes, release-notes-cli and release-notes@2'],
    ['c++', 'Any (text) at all'],
  ])('%s is not named by: %s', (name, text) => expect(asked(name, text)).toEqual([]));

  test('only a verbatim task that claims to be unnamed is judged', () => {
    expect(asked('pdf', '/pdf merge', { naming: 'named' })).toEqual([]);
    expect(asked('pdf', '/pdf merge', { fidelity: 'summary-only' })).toEqual([]);
  });

  test('in a plan, the bare name only warns', () => {
    const tasks = [
      { id: 'a', text: '/release-notes 2.0' },
      { id: 'b', text: 'Fill in the release-notes section.' },
    ];
    expect(check(aPlan({ tasks }))).toEqual(['task-names-skill /tasks/0/text', 'task-names-skill(w) /tasks/1/text']);
  });
});

test('installed-undiscovered', () => {
  const undiscovered = (status) =>
    aReport({
      installer: 'skills@1.5.22',
      discovery: { status: 'not-found' },
      install: { status, method: 'installer' },
      runs: undefined,
    });
  expect(check(undiscovered('present'))).toEqual(['installed-undiscovered /install/method']);
  expect(check(undiscovered('missing'))).toEqual([]);
});

test.each([
  ['identical', 'b', ['digest-mismatch /install/status']],
  ['differs', 'a', ['digest-mismatch /install/status']],
  ['identical', 'a', []],
  ['present', 'b', []],
])('digest-mismatch: %s with digest %s', (status, digit, expected) => {
  expect(
    check(aReport({ skill: { ...SKILL, digest: digest('a') }, install: { status, digest: digest(digit) } })),
  ).toEqual(expected);
});

test('selected-without-files', () => {
  const install = { status: 'missing' };
  expect(check(aReport({ install, listing: { status: 'name-only' } }))).toEqual([
    'selected-without-files /install/status',
  ]);
  expect(check(aReport({ install }))).toEqual(['selected-without-files /install/status']);
  expect(check(withRun({ selection: selection('attempted') }, { install }))).toEqual([]);
});

test('complete-with-unmet-check', () => {
  expect(check(withRun({ outcome: outcome('complete', { checks: checks(true, false, false) }) }))).toEqual([
    'complete-with-unmet-check /runs/0/outcome/status',
  ]);
});

test('baseline-with-selection', () => {
  expect(check(withRun({ baseline: true }))).toEqual(['baseline-with-selection /runs/0/selection']);
});

test('score-without-evidence, a score of 0 included', () => {
  const scores = { trigger: 0, output: 0, notes: 'Poor.' };
  expect(check(withRun({ selection: undefined }, { scores }))).toEqual([
    'score-without-evidence /scores/trigger',
    'score-without-evidence /scores/output',
  ]);
  expect(check(aReport({ scores, runs: [aRun(), aRun({ baseline: true, selection: undefined })] }))).toEqual([]);
});

test('a withdrawn report is not judged', () => {
  expect(check(withRun({ baseline: true }, { limits: ['none'], withdrawn: { reason: 'Mixed up two runs.' } }))).toEqual(
    [],
  );
});

describe('odd but true reports pass', () => {
  const named = { task: aTask({ text: '/release-notes 2.0', naming: 'named' }) };
  const second = (more) => aReport({ id: '2026-12-20-second', ...more });
  const on = (surface) => ({ client: { name: 'codex', version: '0.177.3', surface } });
  test.each([
    ['the model managed alone', withRun({ selection: selection('not-selected') })],
    [
      'not found, but copied by hand',
      aReport({
        installer: 'skills@1.5.22',
        discovery: { status: 'not-found' },
        install: { status: 'present', method: 'manual' },
      }),
    ],
    ['hidden, but called by name', withRun(named, { listing: { status: 'hidden' } })],
    ['absent, but called by name', withRun(named, { listing: { status: 'absent' } })],
    ['selected, then blocked', withRun({ block: block('mid-run'), outcome: undefined })],
    ['all checks met, awaiting input', withRun({ outcome: outcome('awaiting-input', { checks: checks(true, true) }) })],
    ['failed with three of four', withRun({ outcome: outcome('failed', { checks: checks(true, true, true, false) }) })],
    [
      'a retest on the same day',
      aReport({ testedAt: '2026-12-20T18:00:00Z' }),
      second({ follows: { report: aReport().id, as: 'repeat' } }),
    ],
    [
      'two people who disagree',
      aReport({ reporter: 'tester-a' }),
      second({ reporter: 'tester-b', runs: [aRun({ outcome: outcome('failed') })] }),
    ],
    ['headless beside interactive', aReport(on('headless')), second(on('interactive'))],
    ['a date and nothing optional', aReport()],
  ])('%s', (_name, ...reports) => expect(check(...reports)).toEqual([]));
});
