import { expect, test } from 'vitest';
import { clientNamed } from '../../src/clients/index.js';
import { observe } from '../../src/clients/transcript/observe.js';
import { readRun } from '../../src/harness/transcript.js';
import { TASK_TEXT } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { imported, linesOf, summary } from './support.js';

// In each of these the client exits with 0.
test.each([
  ['qwen-code/skill-tool-refused.jsonl', 'attempted'],
  ['qwen-code/skill-tool-refused.history.jsonl', 'attempted'],
  ['pi/output-cut.jsonl', 'failed'],
  ['pi/output-cut.history.jsonl', 'failed'],
  ['kimi-code/output-cut.history.jsonl', 'failed'],
])('%s is %s', (path, expected) => {
  expect(summary(imported(linesOf(path)).run)).toBe(expected);
});

test.each(['jsonl', 'history.jsonl'])('a project that Pi did not approve is no miss, in its %s', (ending) => {
  expect(() => imported(linesOf(`pi/project-not-approved.${ending}`))).toThrow('did not list "release-notes"');
});

test.each([
  ['qwen-code/named.jsonl', '/'],
  ['qwen-code/named.history.jsonl', '/'],
  ['pi/named.jsonl', '/skill:'],
  ['pi/named.history.jsonl', '/skill:'],
])('%s shows a skill that was called by name', (path, prefix) => {
  const { run } = imported(linesOf(path), { task: `${prefix}release-notes ${TASK_TEXT}` });
  expect([run.task.naming, summary(run)]).toEqual(['named', 'selected']);
});

test.each(['jsonl', 'history.jsonl'])('a call that headless Kimi Code ignores is no miss, in its %s', (ending) => {
  const task = `/skill:release-notes ${TASK_TEXT}`;
  expect(() => imported(linesOf(`kimi-code/named.${ending}`), { task })).toThrow('The task calls the skill');
});

test("Kimi Code's stream has no error, so an import claims no more than it shows", () => {
  expect(summary(imported(linesOf('kimi-code/blocked-mid-run.jsonl')).run)).toBe('selected');
  expect(() => imported(linesOf('kimi-code/blocked-before-start.jsonl'))).toThrow('nothing was written');
});

test.each([
  ['blocked-before-start', 'error: provider.auth_error: 401 The API key is not valid.', 'account before-start'],
  ['blocked-mid-run', 'error: provider.auth_error: 401 The API key is not valid.', 'selected account mid-run'],
  ['output-cut', '', 'failed'],
])("`run` completes Kimi Code's %s from stderr and the saved session", (scenario, stderr, expected) => {
  const [stdout, saved] = ['jsonl', 'history.jsonl'].map((end) => linesOf(`kimi-code/${scenario}.${end}`).join('\n'));
  const id = /session_[\da-f-]{36}/.exec(stdout)?.[0];
  const session = readRun({
    client: clientNamed('kimi-code'),
    finished: { how: 'exited', code: stderr ? 1 : 0, stdout, stderr },
    env: { HOME: aFolder({ [`.kimi-code/sessions/project/${id}/agents/main/wire.jsonl`]: saved }) },
    seconds: 60,
    clean: (text) => text,
  });
  expect(summary(observe({ session, turn: session.turn, skill: 'release-notes', task: TASK_TEXT }))).toBe(expected);
});
