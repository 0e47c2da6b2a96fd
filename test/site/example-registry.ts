import { aPlan, aReport, aRun, aTask, filesOf, SKILL } from '../support/builders.js';

/** An invented registry with every state that the site can show. Its dates follow the clock, so it never goes stale. */
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

export const MARKUP = `<script>alert(1)</script><img src=x onerror=alert(1)>"'&]]>`;
export const AWKWARD_TASK = `\n  两行 ${MARKUP}\r\n\tend `;

const selection = (status) => ({ status, evidence: 'Seen in the transcript.' });
const CHECKS = ['Names the version.', 'Mentions export.'];
const outcome = (status, met) => ({
  status,
  summary: status === 'failed' ? 'It ran out of turns.' : 'Wrote the announcement.',
  checks: met?.map((each, index) => ({ text: CHECKS[index], met: each })),
});
const installed = {
  installer: 'skills@1.5.22',
  discovery: { status: 'found' },
  install: { status: 'identical', extraSetup: [] },
  listing: { status: 'full' },
};
const report = (id, name, client, version, fields = {}) =>
  aReport({ id, testedAt: daysAgo(3), skill: { ...SKILL, name }, client: { name: client, version }, ...fields });
const nearMiss = (text) =>
  aRun({ task: aTask({ text, expect: 'ignore' }), selection: selection('not-selected'), outcome: undefined });

const battery = [
  ...Array.from({ length: 10 }, (_, index) =>
    aRun({
      task: aTask({ plan: 'release-notes-basics#announce' }),
      outcome: outcome('complete', [true, true]),
      usage: { seconds: 40 + index, tokens: 9000 + 100 * index },
    }),
  ),
  ...['Tell users what is new in 2.0.', 'We shipped export today. Spread the word.'].map((text) =>
    aRun({ task: aTask({ text }) }),
  ),
  nearMiss('Bump the version to 2.0.'),
  nearMiss('Take notes on this meeting.'),
  ...[false, true, false, false, true, false].map((met, index) =>
    aRun({
      baseline: true,
      selection: undefined,
      outcome: outcome(met ? 'complete' : 'partial', [true, met]),
      usage: { seconds: 25 + 4 * index, tokens: 5000 + 700 * index },
    }),
  ),
];

const onSystem = (os, status) => ({
  client: { name: 'claude-code', version: '2.1.10', os },
  listing: { status: 'shortened', cause: 'description-limit' },
  runs: [aRun({ selection: selection(status), outcome: undefined })],
});

export const REPORTS = [
  report('full-battery', SKILL.name, 'codex', '0.177.3', {
    ...installed,
    reporter: 'octocat',
    runs: battery,
    scores: { install: 5, trigger: 4, output: 8, docs: 4, notes: 'Easy to set up.' },
  }),
  report('older-version', SKILL.name, 'claude-code', '2.1.9', installed),
  report('on-linux', SKILL.name, '', '', onSystem('linux', 'selected')),
  report('on-windows', SKILL.name, '', '', onSystem('windows', 'not-selected')),
  report('quota-block', SKILL.name, 'gemini-cli', '0.30.0', {
    runs: [{ task: aTask(), block: { kind: 'account', stage: 'before-start', message: 'Usage limit reached.' } }],
  }),
  report('withdrawn-one', SKILL.name, 'my-agent', '1.0.0', { withdrawn: { reason: 'Wrong version.' } }),
  report('full-task-failed', 'charts', 'codex', '0.177.3', {
    runs: [aRun({ outcome: outcome('failed', [true, false]) })],
  }),
  report('narrowed-retest', 'charts', 'codex', '0.177.3', {
    follows: { report: 'full-task-failed', as: 'narrowed' },
    runs: [aRun({ task: aTask({ text: 'Announce only the title.' }) })],
  }),
  report('called-by-name', 'charts', 'cursor', '2.4.0', {
    runs: [aRun({ task: aTask({ text: '/charts', naming: 'named' }) })],
  }),
  report('summary-only', 'charts', 'opencode', '1.2.0', {
    runs: [aRun({ task: aTask({ fidelity: 'summary-only' }) })],
  }),
  report('long-ago-run', 'charts', 'claude-code', '1.0.0', { testedAt: daysAgo(400) }),
  ...[
    ['codex', '0.177.3', { status: 'full' }],
    ['claude-code', '2.1.10', { status: 'absent', cause: 'built-in-name' }],
    ['github-copilot', '1.0.0', { status: 'name-only', cause: 'description-limit' }, 'small-1'],
    ['cursor'],
  ].map(([name, version, listing, model]) =>
    report(`xlsx-in-${name}`, 'xlsx', '', '', {
      ...installed,
      client: { name, version, model },
      listing,
      runs: undefined,
    }),
  ),
  report('other-author', '', 'codex', '0.177.3', { skill: { name: 'charts', source: 'npm:@other/skills' } }),
  report('.dotted-id.', `../../${MARKUP} 排版`, 'codex', `1.0 ${MARKUP}`, {
    runs: [aRun({ task: aTask({ text: AWKWARD_TASK }) })],
    attachments: [{ kind: 'link', value: 'https://example.com/"><script>alert(1)</script>' }],
    limits: [MARKUP],
  }),
];

export const exampleFiles = () => ({
  ...filesOf(...REPORTS, aPlan()),
  'skill-compat.yml': `title: Example skills
repository: example-org/registry
skills:
  - { source: example-org/skills }
  - { source: example-org/skills, name: xlsx, about: { en: Edits spreadsheets., zh: 编辑电子表格。 } }
  - { source: 'npm:@other/skills' }
`,
});

/** More skills, and more reports on one skill, than a page holds. */
export const manyReports = () =>
  Array.from({ length: 52 }, (_, index) => [
    report(
      `spread-${100 + index}`,
      `skill-${100 + index}`,
      'codex',
      '1.0.0',
      index === 51 ? { runs: [aRun({ outcome: outcome('failed') })] } : {},
    ),
    report(`single-${100 + index}`, 'popular', 'codex', `1.0.${index}`),
  ]).flat();
