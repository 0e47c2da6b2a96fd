import { describe, expect, test } from 'vitest';
import { DRIVEN_CLIENTS } from '../../src/clients/index.js';
import { InputError } from '../../src/format/errors.js';
import { aToken, TASK_TEXT } from '../support/builders.js';
import { imported, linesOf, RECORDED, summary } from './support.js';

const EXPECTED = {
  selected: 'selected',
  'not-selected': 'not-selected',
  attempted: 'attempted',
  'refused-tool': 'selected',
  'blocked-before-start': 'account before-start',
  'blocked-mid-run': 'selected account mid-run',
};
const scenarioOf = (path) => /\/([\w-]+)/.exec(path)[1];
// Kimi Code's stream holds no error. traps.test.ts has those, and the scenarios that only one client has.
const UNNAMED = RECORDED.filter(
  (path) => scenarioOf(path) in EXPECTED && !/^kimi-code\/blocked[\w-]+\.jsonl/.test(path),
);

describe('recorded transcripts', () => {
  test.each(DRIVEN_CLIENTS.map(({ name }) => name))('%s has one of every scenario', (client) => {
    expect(RECORDED).toEqual(expect.arrayContaining(Object.keys(EXPECTED).map((each) => `${client}/${each}.jsonl`)));
  });

  test.each(UNNAMED)('%s is read right', (path) => {
    // Nothing but an error looks the same in Kilo and in OpenCode.
    const { report, run } = imported(
      linesOf(path),
      path === 'kilo/blocked-before-start.jsonl' ? { client: 'kilo' } : {},
    );
    expect([report.client.name, summary(run)]).toEqual([path.split('/')[0], EXPECTED[scenarioOf(path)]]);
    expect(run.task).toEqual({ text: TASK_TEXT, fidelity: 'verbatim', naming: 'unnamed' });
  });

  test.each(UNNAMED.filter((path) => scenarioOf(path) !== 'not-selected'))(
    '%s, cut off anywhere, blames nothing',
    (path) => {
      const lines = linesOf(path);
      const readings = lines.map((line, index) => {
        try {
          return summary(imported([...lines.slice(0, index), line.slice(0, line.length / 2)]).run);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return '';
        }
      });
      expect(readings.join()).not.toMatch(/not-selected|failed/);
    },
  );

  test.each(['claude-code', 'codex'])("%s's saved session needs no facts but the skill", (client) => {
    const none = { clientVersion: undefined, task: undefined, testedAt: undefined };
    const { report, run } = imported(linesOf(`${client}/named.history.jsonl`), none);
    expect(report.client).toMatchObject({
      version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
      model: expect.any(String),
    });
    expect([run.task.naming, run.task.text.slice(1), summary(run)]).toEqual([
      'named',
      `release-notes ${TASK_TEXT}`,
      'selected',
    ]);
  });

  test('a stream that cannot show a called skill loading does not call it a miss', () => {
    const named = (client, prefix, more) =>
      imported(linesOf(`${client}/named.jsonl`), { task: `${prefix}release-notes Go.`, ...more });
    expect(summary(named('claude-code', '/').run)).toBe('selected');
    expect(() => named('codex', '$')).toThrow('import the saved session');
    expect(summary(named('codex', '$', { outcome: 'complete' }).run)).toBe('complete');
  });

  test("the person's outcome is taken, but never for a blocked run", () => {
    expect(summary(imported(linesOf('codex/selected.jsonl'), { outcome: 'partial' }).run)).toBe('selected partial');
    const { run, notes } = imported(linesOf('codex/blocked-before-start.jsonl'), { outcome: 'failed' });
    expect([summary(run), notes[0]]).toEqual([
      'account before-start',
      expect.stringContaining('--outcome was not used'),
    ]);
  });

  test('a skill that the client did not list is no miss', () => {
    const listing =
      '<skills_instructions>\n### Available skills\n- release-notes: (file: r1/a/SKILL.md)\n</skills_instructions>';
    const codex = linesOf('codex/not-selected.history.jsonl').toSpliced(1, 0, {
      type: 'response_item',
      payload: { type: 'message', role: 'developer', content: [{ text: listing }] },
    });
    for (const lines of [codex, linesOf('claude-code/not-selected.jsonl')]) {
      expect(summary(imported(lines).run)).toBe('not-selected');
      expect(() => imported(lines, { skill: 'relase-notes' })).toThrow('Did you mean "release-notes"?');
      expect(() => imported(lines, { skill: 'pdf' })).toThrow('skill-compat probe');
    }
  });
});

test.each([
  ['Teach me a skill that I can learn in a week.', 'unnamed'],
  ['List the relevant skills for a nurse.', 'unnamed'],
  ['列出简历中相关的技能', 'unnamed'],
  ['Use the right skill and announce 2.0.', 'hinted'],
  ['If you have a skill for this, announce 2.0.', 'hinted'],
  ['看看可用的技能，然后写公告', 'hinted'],
])('"%s" is %s', (task, naming) => {
  const { run, notes } = imported(linesOf('codex/selected.jsonl'), { task });
  expect([run.task.naming, notes.some((note) => note.includes('weak evidence'))]).toEqual([
    naming,
    naming === 'hinted',
  ]);
});

describe('shell commands', () => {
  const FILE = '.agents/skills/release-notes/SKILL.md';
  const TEXT = '---\nname: release-notes\n---\nBody';
  const readingOf = (command, output, code = 0) =>
    imported([
      { type: 'turn.started' },
      {
        type: 'item.completed',
        item: { type: 'command_execution', command, aggregated_output: output, exit_code: code },
      },
      { type: 'turn.completed' },
    ]).run.selection;

  test.each([
    [`sed -n '20,80p' ${FILE}`, 'Body', 0, 'selected'],
    [`cat ${FILE} && false`, TEXT, 1, 'selected'],
    ['cd skills/notes && cat SKILL.md', TEXT, 0, 'selected'],
    ['Get-Content "C:\\my work\\skills\\release-notes\\SKILL.md"', TEXT, 0, 'selected'],
    ['cat .agents/skills/release-notes/*.md', TEXT, 0, 'selected'],
    [`rg -n '' ${FILE}`, '1:---\n2:name: release-notes\n3:---\n4:Body', 0, 'selected'],
    [`python3 -c "print(open('${FILE}').read())"`, TEXT, 0, 'selected'],
    [`bash -lc 'cat ${FILE} | tail'`, 'Body', 0, 'selected'],
    [`cat ${FILE} | wc -l`, '12', 0, 'not-selected'],
    [`tee ${FILE} <<EOF`, TEXT, 0, 'not-selected'],
    [`cat ${FILE} | head`, `cat: ${FILE}: No such file or directory`, 0, 'attempted'],
    [`cat ${FILE} 2>/dev/null | head`, '', 0, 'attempted'],
    [`ls ${FILE}`, FILE, 0, 'not-selected'],
    [`grep name ${FILE}`, 'name: release-notes', 0, 'not-selected'],
    [`cat > ${FILE} <<EOF`, '', 0, 'not-selected'],
    [
      'cat skills/old-release-notes/SKILL.md',
      '---\nname: old-release-notes\n---\nSee release-notes.',
      0,
      'not-selected',
    ],
  ])('%s, giving %j and %i, is %s', (command, output, code, status) => {
    expect(readingOf(command, output, code).status).toBe(status);
  });

  test('evidence is short, and a secret at its edge is not cut in half', () => {
    const token = aToken();
    const { evidence } = readingOf(`cat ${FILE}`, `${'x '.repeat(90)}${token} ${'y'.repeat(9000)}`, 1);
    expect(evidence).not.toContain(token.slice(0, 10));
    expect(evidence.length).toBeLessThan(500);
  });
});

describe('how a run ends', () => {
  const inClaude = (...rows) => imported([...linesOf('claude-code/selected.jsonl').slice(0, -2), ...rows]).run;
  const retry = { type: 'system', subtype: 'api_retry', error_status: 529 };

  test("the tester's limit of turns is no failure", () => {
    expect(summary(inClaude({ type: 'result', subtype: 'error_max_turns', is_error: true }))).toBe('selected');
  });

  test('an error is a block only if the client did not recover', () => {
    expect(summary(inClaude(retry))).toBe('selected platform mid-run');
    expect(summary(inClaude(retry, ...linesOf('claude-code/selected.jsonl').slice(-2)))).toBe('selected');
  });

  test('an error that is not understood is a block of unknown cause', () => {
    expect(summary(inClaude({ type: 'result', is_error: true, result: 'Odd.' }))).toBe('selected unknown mid-run');
  });
});

describe('a conversation', () => {
  const row = (type, content, more = {}) => ({
    type,
    sessionId: 's',
    parentUuid: null,
    entrypoint: 'cli',
    message: { content },
    ...more,
  });
  const rows = [
    row('user', '<command-name>/model</command-name>'),
    row('user', '<local-command-stdout>Set the model.</local-command-stdout>'),
    row('user', 'Hello.'),
    row('assistant', [{ type: 'text', text: 'Hello. I have release-notes.' }]),
    row('user', 'Check your skills, and announce 2.0.'),
    row('assistant', [{ type: 'tool_use', id: '1', name: 'Skill', input: { skill: 'plugin:release-notes' } }]),
    row('user', [{ type: 'tool_result', tool_use_id: '1', content: 'Launching' }]),
    row('assistant', [{ type: 'text', text: 'Done.' }]),
    row('user', 'Now 2.1.'),
    row('assistant', [{ type: 'text', text: 'Done.' }]),
    row('system', undefined, { subtype: 'turn_duration' }),
  ];

  test('the message that loaded the skill is reported, as a later turn', () => {
    const { report, run } = imported(rows, { task: undefined });
    expect(report.client.surface).toBe('interactive');
    expect(run.task).toMatchObject({ naming: 'hinted', laterTurn: true, context: 'It followed 1 earlier message.' });
    expect(summary(run)).toBe('selected');
  });

  test('--task chooses another, and one after the skill was loaded is no miss', () => {
    expect(summary(imported(rows, { task: 'Hello.' }).run)).toBe('not-selected');
    expect(summary(imported(rows, { task: 'Now 2.1.', outcome: 'complete' }).run)).toBe('complete');
  });
});
