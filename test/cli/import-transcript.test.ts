import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linesOf } from '../clients/support.js';
import { reportsIn, SOURCE } from '../harness/support.js';
import { cli, cliJson } from '../support/cli.js';
import { aFolder } from '../support/folders.js';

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
