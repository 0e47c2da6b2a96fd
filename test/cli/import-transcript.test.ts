import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventsOf, linesOf } from '../clients/support.js';
import { reportsIn, SOURCE } from '../harness/support.js';
import { aPlan, asJson, filesOf, TASK_TEXT } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';

const IMPORT = ['import', 'run.jsonl', '--skill', 'release-notes', '--source', SOURCE];
const textOf = (path) => `${linesOf(path).join('\n')}\n`;

test('importing twice changes nothing, and the same result seen anew is a repeat', () => {
  const text = textOf('codex/selected.history.jsonl');
  const root = aFolder({ 'run.jsonl': text, 'again.jsonl': text.replace(/(T\d\d:\d\d:\d\d)\.\d+Z/g, '$1.9999Z') });
  expect(cli(root, IMPORT)).toMatchObject({ status: 0, stdout: expect.stringContaining('Wrote') });
  const [first] = reportsIn(root);
  expect(cli(root, IMPORT).stdout).toContain('Already there');
  expect(reportsIn(root)).toEqual([first]);
  cli(root, IMPORT.with(1, 'again.jsonl'));
  expect(reportsIn(root).flatMap((report) => report.follows ?? [])).toEqual([{ report: first.id, as: 'repeat' }]);
});

test('an equal run that is imported after a later one follows it on the same day, and is explained on another', () => {
  const at = (time) => textOf('codex/selected.history.jsonl').replace(/\d{4}-\d\d-\d\dT\d\d/g, time);
  const root = aFolder({
    'run.jsonl': at('2026-03-02T15'),
    'morning.jsonl': at('2026-03-02T09'),
    'eve.jsonl': at('2026-03-01T09'),
  });
  cli(root, IMPORT);
  expect(cli(root, IMPORT.with(1, 'morning.jsonl')).status).toBe(0);
  expect(reportsIn(root).filter(({ follows }) => follows)).toMatchObject([{ testedAt: '2026-03-02' }]);
  expect(cli(root, IMPORT.with(1, 'eve.jsonl'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('tested later'),
  });
});

test("an equal run is kept where the later one is committed, and may be someone else's", () => {
  const at = (time) => textOf('codex/selected.history.jsonl').replace(/\d{4}-\d\d-\d\dT\d\d/g, time);
  const { root, commit } = aRepository({ 'run.jsonl': at('2026-03-02T15'), 'eve.jsonl': at('2026-03-01T09') });
  cli(root, IMPORT);
  commit({});
  expect(cli(root, IMPORT.with(1, 'eve.jsonl'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('neither names a reporter'),
  });
  expect(reportsIn(root)).toHaveLength(2);
});

test('a run counts once: an outcome is added to its report, and another one is refused', () => {
  const root = aFolder({ 'run.jsonl': textOf('codex/selected.history.jsonl') });
  cli(root, IMPORT);
  const [path] = Object.keys(readFiles(root)).filter((each) => each.startsWith('compat'));
  writeFiles(root, { [path]: asJson({ ...reportsIn(root)[0], reporter: 'octocat' }) });
  expect(cli(root, [...IMPORT, '--outcome', 'partial']).status).toBe(0);
  const judged = reportsIn(root);
  expect(judged).toMatchObject([{ reporter: 'octocat', runs: [{ outcome: { status: 'partial' } }] }]);

  expect(cli(root, IMPORT).stdout).toContain('Already there');
  expect(cli(root, [...IMPORT, '--outcome', 'complete'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${path} already holds this run`),
  });
  expect(reportsIn(root)).toEqual(judged);
});

test.each(['claude-code', 'codex', 'qwen-code', 'pi'])("%s's stream and its saved session are one run", (client) => {
  const root = aFolder({
    'run.jsonl': textOf(`${client}/selected.jsonl`),
    'saved.jsonl': textOf(`${client}/selected.history.jsonl`),
  });
  const facts = ['--task', TASK_TEXT, '--client-version', '1.0.0', '--tested-at', '2026-12-25'];
  expect(cli(root, [...IMPORT, ...facts]).status).toBe(0);
  expect(cli(root, [...IMPORT.with(1, 'saved.jsonl'), ...facts]).stdout).toContain('Already there');
  expect(reportsIn(root)).toHaveLength(1);
});

test.each([
  ['as `jq .` prints them', (events) => events.map((event) => JSON.stringify(event, null, 2)).join('\n')],
  ['in one array', (events) => JSON.stringify(events)],
  ['in one indented array', (events) => JSON.stringify(events, null, 2)],
  ['with CR as the end of a line', (events) => events.map((event) => JSON.stringify(event)).join('\r')],
])('events %s are a whole run', (_, write) => {
  const root = aFolder({ 'run.jsonl': write(eventsOf('claude-code/not-selected.jsonl')) });
  cli(root, [...IMPORT, '--task', TASK_TEXT]);
  expect(reportsIn(root)).toMatchObject([{ runs: [{ selection: { status: 'not-selected' } }] }]);
});

test('a committed report gets no outcome afterwards', () => {
  const { root, commit } = aRepository({ 'run.jsonl': textOf('codex/selected.history.jsonl') });
  cli(root, IMPORT);
  commit({});
  const before = reportsIn(root);
  expect(cli(root, [...IMPORT, '--outcome', 'complete']).stderr).toContain('withdraw it');
  expect(reportsIn(root)).toEqual(before);
});

describe('a task that the skill should stay out of', () => {
  const plan = aPlan({ clients: ['codex'], tasks: [{ id: 'near', text: TASK_TEXT, expect: 'ignore' }] });
  const stream = { 'run.jsonl': textOf('codex/not-selected.jsonl') };
  const args = [...IMPORT, '--task', TASK_TEXT, '--client-version', '1.0.0', '--tested-at', '2026-01-02'];
  const counts = (root) => cliJson(root, ['query']).results.map(({ selection, unwanted }) => [selection, unwanted]);
  const STAYED_OUT = [[{}, { 'not-selected': 1 }]];

  test('is said with --expect', () => {
    const root = aFolder(stream);
    cli(root, [...args, '--expect', 'ignore']);
    expect(counts(root)).toEqual(STAYED_OUT);
  });

  test('is known from its plan, and leaves the queue', () => {
    const root = aFolder({ ...stream, ...filesOf(plan) });
    expect(cli(root, args).stderr).toContain(`the planned task ${plan.id}#near`);
    expect(counts(root)).toEqual(STAYED_OUT);
    expect(cliJson(root, ['queue']).queue[0].reports).toHaveLength(1);
  });

  test('does not cite a plan that was published after the run', () => {
    const { root } = aRepository({ ...stream, ...filesOf(plan) });
    expect(cli(root, args).stderr).toContain('published after the run');
    expect(counts(root)).toEqual(STAYED_OUT);
    expect(cliJson(root, ['queue']).queue).toMatchObject([{ status: 'planned' }]);
  });
});

test('what a stream lacks is asked for by flag', () => {
  const root = aFolder({ 'run.jsonl': textOf('codex/selected.jsonl') });
  const { status, stderr } = cli(root, IMPORT);
  expect([status, reportsIn(root)]).toEqual([1, []]);
  for (const flag of ['--client-version', '--task', '--tested-at']) expect(stderr).toContain(flag);
});

test("PowerShell's UTF-16, after a stray warning, is read", () => {
  const text = `\ufeffWarning: 256 colours\r\n${textOf('gemini-cli/selected.jsonl').replaceAll('\n', '\r\n')}`;
  const root = aFolder({ 'run.jsonl': Buffer.from(text, 'utf16le') });
  cli(root, [...IMPORT, '--client-version', '0.72.0']);
  expect(reportsIn(root)).toMatchObject([{ runs: [{ selection: { status: 'selected' } }] }]);
});

test('a transcript of 100 MB, cut off in its last line, is read in a small heap', () => {
  const [meta, ...rest] = linesOf('codex/selected.history.jsonl');
  const root = aFolder({ 'run.jsonl': `${meta}\n` });
  const bulk = JSON.stringify({
    type: 'response_item',
    payload: { type: 'function_call_output', output: 'x'.repeat(1e6) },
  });
  for (let count = 0; count < 100; count++) appendFileSync(join(root, 'run.jsonl'), `${bulk}\n`);
  appendFileSync(join(root, 'run.jsonl'), rest.join('\n').slice(0, -20));
  expect(cli(root, IMPORT, { env: { NODE_OPTIONS: '--max-old-space-size=64' } }).status).toBe(0);
  expect(reportsIn(root)).toMatchObject([{ runs: [{ selection: { status: 'selected' } }] }]);
});

test.each([
  ['', 'is empty'],
  ['{"sessionId":"1","projectHash":"2"}\n{"type":"user"}\n', 'stream-json'],
  ['{"role":"user","message":{"content":[]}}\n{"type":"turn_ended","status":"success"}\n', 'session of Cursor'],
  ['{"type":"system","subtype":"init","session_id":"1"}\n{"type":"completion"}\n', 'no transcript of a client'],
  ['{"info":{},"messages":[]}', '--format json'],
])('%j is refused with the remedy', (text, words) => {
  expect(cli(aFolder({ 'run.jsonl': text }), IMPORT)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(words),
  });
});

test('validate sends a transcript to import', () => {
  const { findings } = cliJson(aFolder({ 'run.jsonl': textOf('opencode/selected.jsonl') }), ['validate', 'run.jsonl']);
  expect(findings.map((finding) => finding.rule)).toEqual(['foreign-format']);
});
