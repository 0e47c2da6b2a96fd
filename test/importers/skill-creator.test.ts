import { join } from 'node:path';
import { expect, test } from 'vitest';
import { convert } from '../../src/importers/index.js';
import { openImportSource } from '../../src/registry/import-source.js';
import { storeDrafts } from '../../src/registry/store.js';
import { asJson } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';

const FACTS = { source: 'example-org/skills', client: 'claude-code', clientVersion: '2.1.0' };
const folderOf = (files) =>
  aFolder(Object.fromEntries(Object.entries(files).map(([path, value]) => [path, asJson(value)])));

function imported(files, path = Object.keys(files)[0], facts = {}) {
  const { drafts, notes } = convert(openImportSource(join(folderOf(files), path)), { ...FACTS, ...facts });
  return { values: JSON.parse(JSON.stringify(drafts.map(({ value }) => value))), notes: notes.join('\n') };
}

const evals = {
  skill_name: 'release-notes',
  evals: [
    { id: 0, prompt: 'Announce 2.0.', expectations: ['Names the version.'] },
    {
      id: 1,
      prompt: 'Sum up.',
      assertions: [
        { name: 'short', description: 'Is short.' },
        { name: 'a', check: 'Is polite.' },
      ],
    },
    { id: 2, prompt: 'Tidy this.', expected_output: 'A tidy list.', files: ['a.txt'] },
    { id: 3, prompt: 'Use /release-notes on this.' },
  ],
};
const queries = [
  { query: '写一份发布公告', should_trigger: true },
  { prompt: 'Take notes.', should_trigger: false },
];
const grading = (...met) => ({
  expectations: met.map((passed, index) => ({ text: `Check ${index}`, passed, evidence: 'Seen.' })),
  summary: { passed: 99 },
});
const row = (eval_id, configuration, met, result = {}) => ({
  eval_id,
  configuration,
  run_number: 1,
  result,
  ...grading(...met),
});
const benchmark = (runs, metadata = {}) => ({
  metadata: {
    skill_name: 'release-notes',
    skill_path: '/srv/private',
    executor_model: '<model-name>',
    timestamp: '2026-03-18T12:00:00Z',
    ...metadata,
  },
  runs,
  run_summary: {},
});
const iteration = (at) => ({
  [`${at}/benchmark.json`]: benchmark([
    row(0, 'with_skill', [true, true], { time_seconds: 9, tokens: 1, tool_calls: 3 }),
    row(0, 'without_skill', [true, false], { time_seconds: 0, tokens: 640 }),
    row(0, 'old_skill', [false, false]),
    { ...row(1, 'with_skill', [false], { tokens: 700 }), eval_name: 'Summing up' },
  ]),
  [`${at}/announce/eval_metadata.json`]: { eval_id: 0, prompt: 'Announce 2.0.' },
  [`${at}/announce/with_skill/grading.json`]: grading(true, true),
  [`${at}/announce/with_skill/timing.json`]: { total_tokens: 900, duration_ms: 2500 },
  [`${at}/announce/without_skill/grading.json`]: { ...grading(true, false), execution_metrics: { output_chars: 640 } },
});

test('evals become a plan, in every spelling of a check, without the task that names the skill', () => {
  const { values, notes } = imported({ 'anything.json': evals });
  expect(values).toMatchObject([{ skill: { name: 'release-notes' }, baseline: true }]);
  expect(values[0].tasks).toEqual([
    { id: 'eval-0', text: 'Announce 2.0.', checks: ['Names the version.'] },
    { id: 'eval-1', text: 'Sum up.', checks: ['Is short.', 'Is polite.'] },
    { id: 'eval-2', text: 'Tidy this.', checks: ['A tidy list.'] },
  ]);
  expect(notes).toMatch(/names the skill.*eval 3[\s\S]*input files.*eval 2/);
});

test('a trigger set becomes a plan, for the skill of the evals beside it or of --skill', () => {
  expect(imported({ 'set.json': queries, 'evals.json': evals }).values).toMatchObject([
    {
      skill: { name: 'release-notes' },
      tasks: [{ text: '写一份发布公告' }, { text: 'Take notes.', expect: 'ignore' }],
    },
  ]);
  expect(() => imported({ 'set.json': queries })).toThrow('--skill');
});

const results = queries.map((query) => ({ ...query, triggers: 1, runs: 3 }));
test.each([
  { results },
  { original_description: 'A', history: [1, 2].map(() => ({ train_results: results, results, test_results: null })) },
])('trigger results %# give their queries and no evidence', (file) => {
  const { values, notes } = imported({ 'results.json': file }, undefined, { skill: 'release-notes' });
  expect(values).toEqual(imported({ 'set.json': queries }, undefined, { skill: 'release-notes' }).values);
  expect(notes).toContain('fired in 1 of 3 runs');
});

test('a workspace becomes named runs, each once, with baselines and only the usage that was measured', () => {
  const { values, notes } = imported(iteration('w/iteration-1'), 'w');
  const [{ runs, client, testedAt, origin }] = values;
  expect([client, testedAt, origin.kind]).toEqual([
    { name: 'claude-code', version: '2.1.0' },
    '2026-03-18',
    'imported',
  ]);
  expect(
    runs.map(({ task, baseline, selection, outcome, usage }) => [
      task.text,
      task.fidelity,
      task.naming,
      baseline,
      selection,
      outcome.status,
      usage,
    ]),
  ).toEqual([
    [
      'Announce 2.0.',
      'verbatim',
      'named',
      undefined,
      undefined,
      'complete',
      { seconds: 2.5, tokens: 900, toolCalls: 3 },
    ],
    ['Announce 2.0.', 'verbatim', 'named', true, undefined, 'partial', undefined],
    ['Summing up', 'summary-only', 'named', undefined, undefined, 'failed', { tokens: 700 }],
  ]);
  expect(notes).toContain('"old_skill" were left out');
  expect(JSON.stringify(values)).not.toContain('/srv/private');
  expect(imported(iteration('w/iteration-1')).values).toEqual(values);
});

test("a missing prompt is taken from the skill's own evals, and from no other skill's", () => {
  const textWith = (skill_name) =>
    imported({ ...iteration('w/iteration-1'), 'release-notes/evals/evals.json': { ...evals, skill_name } }).values[0]
      .runs[2].task.text;
  expect([textWith('release-notes'), textWith('other')]).toEqual(['Sum up.', 'Summing up']);
});

test('gradings with no benchmark need a name and a date, and keep their repeats', () => {
  const files = {
    'i/eval-4/eval_metadata.json': { eval_id: 4, prompt: 'Announce 2.0.' },
    'i/eval-4/with_skill/run-1/grading.json': { assertion_results: grading(true).expectations },
    'i/eval-4/with_skill/run-2/grading.json': grading(false),
  };
  const facts = { skill: 'release-notes', testedAt: '2026-03-01' };
  const statuses = (path) => imported(files, path, facts).values[0].runs.map(({ outcome }) => outcome.status);
  expect(() => imported(files, 'i')).toThrow(/--skill[\s\S]*--tested-at/);
  expect(statuses('i')).toEqual(['complete', 'failed']);
  expect(statuses('i/eval-4')).toEqual(['complete', 'failed']);
  expect(statuses('i/eval-4/with_skill/run-2/grading.json')).toEqual(['failed']);
});

test.each([
  [{ 'benchmark.json': { test_cases: 3, per_case: [] } }, /not in its format.*`configuration`.*"test_cases"/],
  [{ 'trigger-results.json': [{ hit: true }] }, /not in its format.*should_trigger/],
  [{ 'benchmark.json': benchmark([]) }, /no graded run/],
  [{ 'evals.json': { ...evals, evals: [] } }, /no tasks/],
  [{ 'evals.json': { ...evals, evals: evals.evals.slice(3) } }, /Every task .* names the skill/],
  [{ 'set.json': [{ query: 'A', should_trigger: 'false' }] }, /set\.json: .*should_trigger.* true or false/],
  [{ 'grading.json': grading(true) }, /--task/],
])('file %# is refused with its reason', (files, reason) => {
  expect(() => imported(files)).toThrow(reason);
});

test('two iterations with equal results are both stored', async () => {
  const later = benchmark([row(0, 'with_skill', [true, true])], { timestamp: '2026-03-19T00:00:00Z' });
  const source = folderOf({
    ...iteration('iteration-1'),
    ...iteration('iteration-2'),
    'iteration-2/benchmark.json': later,
  });
  const { drafts, observedAnew } = convert(openImportSource(source), FACTS);
  const { admitted, findings } = await storeDrafts(aFolder(), drafts, { observedAnew });
  expect(findings).toEqual([]);
  expect(admitted.map(({ stored }) => stored.value.follows?.report)).toEqual([undefined, admitted[0].stored.value.id]);
});

test('what is imported is valid, counts as no selection, and importing it again changes nothing', () => {
  const source = folderOf({ ...iteration('w/iteration-1'), 'evals/evals.json': evals, 'evals/set.json': queries });
  const root = aFolder();
  const args = ['import', source, '--source', FACTS.source, '--client', FACTS.client, '--client-version', '2.1.0'];
  expect(cli(root, args).status).toBe(0);
  const files = readFiles(root);
  expect(cli(root, args).status).toBe(0);
  expect(readFiles(root)).toEqual(files);
  expect(cliJson(root, ['validate'])).toMatchObject({ checked: 3, findings: [] });
  expect(cliJson(root, ['query']).results.map(({ selection }) => selection)).toEqual([{}]);
});

test('an eval of an iteration that is already imported is refused', () => {
  const timed = (id) => row(id, 'with_skill', [true], { time_seconds: 10 + id });
  const source = folderOf({
    'benchmark.json': benchmark([timed(0), timed(1)]),
    'eval-0/eval_metadata.json': { eval_id: 0, prompt: 'Announce 2.0.' },
    'eval-0/with_skill/grading.json': grading(true),
    'eval-0/with_skill/timing.json': { total_duration_seconds: 10 },
  });
  const root = aFolder();
  const flags = [
    '--skill',
    'release-notes',
    '--source',
    FACTS.source,
    '--client',
    'codex',
    '--client-version',
    '1.0.0',
  ];
  const importing = (path) => cli(root, ['import', join(source, path), ...flags, '--tested-at', '2026-03-18']);
  expect(importing('benchmark.json').status).toBe(0);
  expect(importing('eval-0')).toMatchObject({ status: 1, stderr: expect.stringContaining('a run counts once') });
  expect(Object.keys(readFiles(root))).toHaveLength(1);
});
