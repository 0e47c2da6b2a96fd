import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/format/errors.js';
import { eventsOf, imported, linesOf, RECORDED, summary } from './support.js';

function readingOf(rows, facts = {}) {
  try {
    return summary(imported(rows, facts).run);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return 'refused';
  }
}

/** A recorded run, with these events before its last. */
const endingAfter = (path, ...events) => eventsOf(path).toSpliced(-1, 0, ...events);
const replacing = (path, from, to) => linesOf(path).map((line) => line.replaceAll(from, to));

describe('a run that selected the skill is never a miss', () => {
  const SELECTED = RECORDED.filter((path) => path.includes('/selected.'));

  test.each(SELECTED)('when any one line of %s is damaged', (path) => {
    const lines = linesOf(path);
    const readings = lines.map((line, index) => readingOf(lines.with(index, line.slice(0, line.length / 2))));
    expect(readings).not.toContain('not-selected');
  });

  test.each(SELECTED)('when only the last lines of %s are left', (path) => {
    const lines = linesOf(path);
    const misses = lines.map((_, index) => lines.slice(index)).filter((rest) => readingOf(rest) === 'not-selected');
    // A stream with no opening event looks whole from the start of its last step. The report says so.
    expect(misses).toHaveLength(/^(?:opencode|kilo)\//.test(path) ? 1 : 0);
    for (const rest of misses) expect(imported(rest).report.limits.join()).toContain('no opening event');
  });
});

describe('a run that did not go to its own end', () => {
  const inGemini = (scenario, severity, message) =>
    endingAfter(`gemini-cli/${scenario}.jsonl`, { type: 'error', severity, message });
  const inCopilot = (type, data) => endingAfter('github-copilot/not-selected.jsonl', { type, data });
  const inOpenCode = (type, more) => ({ type, sessionID: 's', ...more });
  const withTool = (tool, state, reason) => [
    inOpenCode('step_start'),
    inOpenCode('tool_use', { part: { tool, callID: '1', state } }),
    inOpenCode('step_finish', { part: { reason } }),
  ];
  const withoutSandbox = eventsOf('codex/not-selected.jsonl').toSpliced(2, 0, {
    type: 'item.completed',
    item: { type: 'command_execution', command: 'ls', aggregated_output: 'bwrap: No permissions', exit_code: 1 },
  });
  const withoutRipgrep = [
    ...withTool('skill', { status: 'error', input: { name: 'release-notes' }, error: 'ripgrep execution failed' }),
    ...eventsOf('opencode/not-selected.jsonl'),
  ];
  const cutOff = { name: 'MessageOutputLengthError' };

  test.each([
    ["Codex's own sandbox fails", withoutSandbox, 'local mid-run'],
    ['Gemini CLI detects a loop', inGemini('not-selected', 'warning', 'Loop detected, stopping execution'), 'refused'],
    ['Gemini CLI is out of turns', inGemini('selected', 'error', 'Maximum session turns exceeded'), 'selected'],
    ['Gemini CLI is out of output', inGemini('selected', 'error', 'Model response was truncated'), 'selected failed'],
    ['Copilot CLI is aborted', inCopilot('abort', {}), 'refused'],
    ['Copilot CLI goes on after a hook', inCopilot('session.error', { errorType: 'hook' }), 'not-selected'],
    ['OpenCode ends after a call', withTool('glob', { status: 'completed' }, 'stop'), 'refused'],
    ['OpenCode cannot fetch rg', withoutRipgrep, 'attempted local mid-run'],
    [
      'OpenCode is out of output',
      eventsOf('opencode/selected.jsonl').with(-1, inOpenCode('error', { error: cutOff })),
      'selected failed',
    ],
  ])('%s', (_, events, expected) => {
    expect(readingOf(events)).toBe(expected);
  });
});

describe('which skill was loaded', () => {
  test('one that is turned off in Copilot CLI is no miss', () => {
    expect(readingOf(replacing('github-copilot/not-selected.jsonl', '"enabled":true', '"enabled":false'))).toBe(
      'refused',
    );
  });

  test('Gemini CLI respells a name with a colon', () => {
    expect(readingOf(linesOf('gemini-cli/selected.jsonl'), { skill: 'release:notes' })).toBe('selected');
  });

  test("a plugin's skill of the same name is another", () => {
    const lines = replacing('claude-code/selected.jsonl', '"skill":"release-notes"', '"skill":"docs:release-notes"');
    expect(readingOf(lines)).toBe('not-selected');
  });

  test('a file of the same name in another folder shows nothing', () => {
    expect(readingOf(replacing('codex/selected.jsonl', '.agents/skills', 'node_modules/kit/skills'))).toBe('refused');
  });

  test('a look at the frontmatter is no selection', () => {
    const lines = replacing('codex/selected.jsonl', 'cat ', 'head -n 4 ');
    expect(readingOf(lines.map((line) => line.replace('\\nGroup the changes by kind.\\n', '')))).toBe('not-selected');
  });

  test('a load inside a subagent counts, and a subagent whose events are missing is no miss', () => {
    const [, init, call, result, , ...rest] = eventsOf('claude-code/selected.jsonl');
    const start = { ...call, message: { content: [{ type: 'tool_use', id: 'agent', name: 'Agent', input: {} }] } };
    const end = { ...result, message: { content: [{ type: 'tool_result', tool_use_id: 'agent', content: 'Done.' }] } };
    const inside = [call, result].map((event) => ({ ...event, parent_tool_use_id: 'agent' }));
    expect(readingOf([init, start, ...inside, end, ...rest])).toBe('selected');
    expect(readingOf([init, start, end, ...rest])).toBe('refused');
  });
});

test("Gemini CLI's model is the one that answered", () => {
  const lines = replacing('gemini-cli/selected.jsonl', '"model":"gemini-2.5-pro"', '"model":"auto"');
  expect(imported(lines).report.client.model).toBe('gemini-2.5-pro');
});

test.each([
  ['codex', 'unnamed not-selected'],
  ['claude-code', 'unnamed not-selected'],
  ['plugin-command', 'named selected'],
])('an older session (%s), which has no event for its end, is whole', (name, expected) => {
  const { run } = imported(linesOf(`../older-sessions/${name}.jsonl`), { skill: 'scale-recipe', task: undefined });
  expect(`${run.task.naming} ${summary(run)}`).toBe(expected);
});
