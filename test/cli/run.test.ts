import { describe, expect, test } from 'vitest';
import { drivenClient, keyVariableFor } from '../../src/app/run/sign-ins.js';
import { aRegistry, KEY, RUN, runsOf, SIGNED_IN, tasks } from '../harness/batteries.js';
import { aUser, CLIENT, isRunning } from '../harness/stand-ins.js';
import { keptIn, reportsIn, SOURCE, skillFile, until } from '../harness/support.js';
import { aToken } from '../support/builders.js';
import { readFiles, writeFiles } from '../support/folders.js';

test('with no terminal it records layers 1 to 3, and keeps the answers and baselines elsewhere', async () => {
  const [user, text, token] = [aUser(), '--announce "2.0"\n& 导出', aToken()];
  const root = aRegistry({ repeats: 2, baseline: true, tasks: tasks(text) });
  const { status, output, stderr } = await user.cli(root, [...RUN, '--key-env', 'MY_KEY'], {
    MY_KEY: KEY,
    GITHUB_TOKEN: token,
  });
  expect(status, output).toBe(0);
  expect(stderr).toMatch(/^This makes 4 runs in Claude Code, 2 of them without the skill/);

  const sent = runsOf(user);
  expect(sent.map(({ task, skills }) => [task, skills.length])).toEqual([
    [text, 1],
    [text, 0],
    [text, 1],
    [text, 0],
  ]);
  expect(sent[0].env.ANTHROPIC_API_KEY).toBe(KEY);
  expect(JSON.stringify(sent)).not.toContain(token);

  const [report, ...others] = reportsIn(root);
  expect(others).toEqual([]);
  expect(report).toMatchObject({
    discovery: { status: 'found' },
    install: { status: 'identical' },
    listing: { status: 'full' },
  });
  expect(
    report.runs.map(({ task, selection, outcome, baseline }) => [task.plan, selection.status, outcome, baseline]),
  ).toEqual(Array(2).fill(['release-notes-basics#task-0', 'selected', undefined, undefined]));
  const [kept] = keptIn(user.home);
  expect(kept.answers).toHaveLength(4);
  expect(kept.answers[0].text).toContain('My key is [redacted:');
  expect(output + JSON.stringify([kept, readFiles(root)])).not.toContain(KEY);
  expect(await user.cli(root, ['run', '--judge'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('answers.json'),
  });
});

describe('permissions', () => {
  const toolsOf = ({ args }) => args[args.indexOf('--tools') + 1];

  test.each([
    ['is not granted', { write: true }, ['--yes'], skillFile(), '--allow write'],
    ['is granted in part', { write: true, network: true }, ['--allow', 'write'], skillFile(), '--allow write,network'],
    ['the client cannot confine', { commands: true }, ['--allow', 'commands'], skillFile(), 'no sandbox'],
    [
      'the skill would widen',
      { write: true },
      ['--allow', 'write'],
      skillFile(undefined, undefined, 'allowed-tools:\n  - Write\n'),
      'allowed-tools',
    ],
  ])('a request that %s starts nothing', async (_, allow, flags, skill, words) => {
    const [user, root] = [aUser(), aRegistry({ allow }, skill)];
    expect(await user.cli(root, [...RUN, ...flags], SIGNED_IN)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
    expect([user.starts(), reportsIn(root)]).toEqual([[], []]);
  });

  test('a grant that the plan does not ask for stays off', async () => {
    const user = aUser();
    await user.cli(aRegistry({ allow: { write: true } }), [...RUN, '--allow', 'write,network,commands'], SIGNED_IN);
    expect(toolsOf(runsOf(user)[0])).toBe('Skill,Read,Glob,Grep,Write,Edit');
  });
});

describe('signing in', () => {
  test.each(['MY_KEY', 'opencode=MY_KEY'])('--key-env %s does not reach a judge at another vendor', (keyEnv) => {
    const use = (model) => ({ client: drivenClient('opencode').client, model });
    const variableOf = (judge) => keyVariableFor(use(judge), { keyEnv }, use('deepseek/small'));
    expect(['deepseek/large', 'openai/large'].map(variableOf)).toEqual(['MY_KEY', undefined]);
  });

  test.each([
    [[], 'ANTHROPIC_API_KEY is not set'],
    [['--key-env', KEY], 'never the key'],
  ])('with %j it says what is needed', async (flags, words) => {
    const { status, stderr } = await aUser().cli(aRegistry(), [...RUN, ...flags]);
    expect(status).toBe(2);
    expect(stderr).toContain(words);
    expect(stderr).not.toContain(KEY);
  });

  test("one's own login lists one's other skills, and is refused beside a copy of this one", async () => {
    const [user, root] = [aUser(), aRegistry()];
    writeFiles(user.home, { '.claude/skills/sql/SKILL.md': skillFile('sql-review') });
    await user.cli(root, [...RUN, '--own-login'], SIGNED_IN);
    expect(reportsIn(root)[0].client.otherSkills).toEqual(['sql-review']);
    expect(runsOf(user).map(({ env }) => [env.HOME, env.ANTHROPIC_API_KEY])).toEqual([[user.home, undefined]]);

    writeFiles(user.home, { '.claude/skills/notes/SKILL.md': skillFile() });
    expect((await user.cli(root, [...RUN, '--own-login'])).stderr).toContain('would also load your copy');
  });
});

describe('runs that do not finish', () => {
  test('an account block stops the plan, and what came before is kept', async () => {
    const [user, root] = [aUser(), aRegistry({ tasks: tasks('First.', 'This is refused.', 'Never sent.') })];
    expect((await user.cli(root, RUN, SIGNED_IN)).status).toBe(2);
    expect(runsOf(user)).toHaveLength(2);
    const [{ runs, limits }] = reportsIn(root);
    expect(runs).toMatchObject([
      { selection: { status: 'selected' } },
      { block: { kind: 'account', stage: 'before-start' } },
    ]);
    expect(limits).toContain('Stopped after 2 of 3 planned runs.');
  });

  test('a client that will not start is the block of the report', async () => {
    const root = aRegistry();
    expect((await aUser('no version').cli(root, RUN, SIGNED_IN)).status).toBe(2);
    expect(reportsIn(root)).toMatchObject([{ block: { kind: 'local' } }]);
  });

  test('a skill that is not installed fails, and is no block', async () => {
    const root = aRegistry({ skill: { name: 'missing', source: SOURCE } }, skillFile('missing'));
    const { status, stdout } = await aUser().cli(root, [...RUN, '--require', 'no-fail'], SIGNED_IN);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/Fails.* install/)]);
  });

  test('the time limit ends the client and its commands', async () => {
    const [user, root] = [aUser(), aRegistry({ tasks: tasks('Please hang.') })];
    await user.cli(root, [...RUN, '--timeout', '10'], SIGNED_IN);
    expect(reportsIn(root)[0].runs).toMatchObject([
      { selection: { status: 'selected' }, outcome: { status: 'failed' } },
    ]);
    expect(runsOf(user)[0].pids.filter(isRunning)).toEqual([]);
  });

  test('Ctrl-C leaves no process and loses no finished run', async () => {
    const [user, root] = [aUser(), aRegistry({ tasks: tasks('First.', 'Please hang.') })];
    const { child, done } = user.start(root, [...RUN, '--timeout', '60'], SIGNED_IN);
    await until(() => runsOf(user).length === 2);
    expect(reportsIn(root)[0].runs).toHaveLength(1);
    // Windows cannot send Ctrl-C to another process, so there the time limit does the stopping.
    if (process.platform !== 'win32') child.kill('SIGINT');
    await done;
    expect(runsOf(user)[1].pids.filter(isRunning)).toEqual([]);
    expect(reportsIn(root)[0].runs).toHaveLength(process.platform === 'win32' ? 2 : 1);
  });
});

test.each([
  [['run', 'no-such-plan', '--client', CLIENT], {}, 1, 'no readable plan'],
  [RUN, { withdrawn: { reason: 'Too vague.' } }, 1, 'Too vague.'],
  [RUN, { repeats: 300, baseline: true }, 1, 'at most 500'],
  [[...RUN, '--skill-dir', 'planned-tasks'], {}, 1, 'no skill named'],
  [['run', 'release-notes-basics', '--client', 'cursor'], {}, 2, 'cannot be started'],
])('%j with %j is refused', async (args, plan, status, words) => {
  expect(await aUser().cli(aRegistry(plan), args, SIGNED_IN)).toMatchObject({
    status,
    stderr: expect.stringContaining(words),
  });
});
