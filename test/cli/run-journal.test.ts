import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { lockFolder } from '../../src/journal/lock.js';
import { aRegistry, BATTERY, carefulModel, filesFor, RUN, runsOf, SIGNED_IN, tasks } from '../harness/batteries.js';
import { aUser, CLIENT, isRunning } from '../harness/stand-ins.js';
import { reportsIn, SOURCE, skillFile, until } from '../harness/support.js';
import { aPlan, asJson, filesOf } from '../support/builders.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';

const LIBRARY = new URL('../../dist/index.js', import.meta.url).href;
const THREE = { tasks: tasks('First.', 'Second.', 'Third.') };
const sentBy = (user) => runsOf(user).map(({ task }) => task);
const statusesIn = (root) =>
  reportsIn(root).flatMap(({ runs = [] }) => runs.map((run) => run.block?.kind ?? run.selection.status));

function troubled({ task, flag }) {
  if (task === 'Second.' && flag('hang')) return { hang: true };
  return task === 'Second.' && flag('quota')
    ? { error: '5-hour limit reached, resets 3pm' }
    : { load: 'release-notes' };
}

describe('the same command again', () => {
  test('after kill -9 leaves no process, and sends only what is missing', async () => {
    const [user, root] = [aUser(undefined, troubled), aRegistry(THREE)];
    user.flag('hang');
    const { child, done } = user.start(root, RUN, SIGNED_IN);
    await until(() => runsOf(user).length === 2);
    child.kill('SIGKILL');
    await done;
    // Windows has no such guard.
    if (process.platform !== 'win32') await until(() => !isRunning(runsOf(user)[1].pids[0]));
    if (process.platform === 'linux') await until(() => !runsOf(user)[1].pids.some(isRunning));

    user.flag('hang', false);
    expect((await user.cli(root, RUN, SIGNED_IN)).stderr).toMatch(
      /^This makes 2 runs.*\nThe journal holds 1 run already/,
    );
    expect(sentBy(user)).toEqual(['First.', 'Second.', 'Second.', 'Third.']);
    expect(reportsIn(root).map(({ runs, limits }) => [runs.length, /Stopped/.test(limits.join())])).toEqual([
      [3, false],
    ]);
  });

  test('after a quota replaces the block, and --fresh starts again', async () => {
    const [user, root] = [aUser(undefined, troubled), aRegistry(THREE)];
    user.flag('quota');
    expect((await user.cli(root, RUN, SIGNED_IN)).status).toBe(2);
    expect(statusesIn(root)).toEqual(['selected', 'account']);
    user.flag('quota', false);
    expect((await user.cli(root, RUN, SIGNED_IN)).status).toBe(0);
    expect([sentBy(user).length, statusesIn(root)]).toEqual([4, Array(3).fill('selected')]);
    await user.cli(root, [...RUN, '--fresh'], SIGNED_IN);
    expect([sentBy(user).length, reportsIn(root).length]).toEqual([7, 2]);
  });

  test('replaces the block of a baseline, which enters the report only once it is judged', async () => {
    const model = ({ skills, flag }) =>
      flag('quota') && !skills['release-notes'] ? { error: 'Credit balance is too low' } : {};
    const [user, root] = [aUser(undefined, model), aRegistry({ baseline: true, tasks: tasks('First.') })];
    user.flag('quota');
    await user.cli(root, RUN, SIGNED_IN);
    user.flag('quota', false);
    for (const count of ['1 run', '0 runs']) {
      const { stdout } = await user.cli(root, RUN, SIGNED_IN);
      expect([stdout, statusesIn(root)]).toEqual([expect.stringContaining(`Made ${count}`), ['not-selected']]);
    }
    expect((await user.cli(root, RUN, SIGNED_IN)).stdout).toContain('(2 done, 2 not judged)');
  });

  test('stores the run that follows a block which was deleted by hand', async () => {
    const [user, root] = [aUser(undefined, troubled), aRegistry(THREE)];
    user.flag('quota');
    const { files } = JSON.parse((await user.cli(root, [...RUN, '--format=json'], SIGNED_IN)).stdout);
    const [report] = reportsIn(root);
    writeFiles(root, { [files[0]]: asJson({ ...report, runs: report.runs.slice(0, 1) }) });
    user.flag('quota', false);
    await user.cli(root, RUN, SIGNED_IN);
    expect(statusesIn(root)).toEqual(Array(3).fill('selected'));
  });

  test('gets past tasks that are blocked every time', async () => {
    const model = ({ task }) => (task === 'Third.' ? {} : { error: 'API Error: 400 The request was refused' });
    const [user, root] = [aUser(undefined, model), aRegistry(THREE)];
    for (const _ of [1, 2]) await user.cli(root, RUN, SIGNED_IN);
    expect(statusesIn(root)).toEqual(['unknown', 'unknown', 'not-selected']);
  });

  test('still has its trials after a --fresh that sent nothing', async () => {
    const [user, root] = [aUser(undefined, troubled), aRegistry(THREE)];
    await user.cli(root, RUN, SIGNED_IN);
    const script = `import { run } from ${JSON.stringify(LIBRARY)};
      const options = { plans: ['release-notes-basics'], clients: ['${CLIENT}'], fresh: true };
      await run(options, { person: { choose: async () => 'no' } }).catch((error) => console.log(error.message));`;
    const env = { ...user.env, ...SIGNED_IN };
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      cwd: root,
      env,
    });
    expect(stdout).toContain('Cancelled');
    expect((await user.cli(root, RUN, SIGNED_IN)).stdout).toContain('Made 0 runs');
    const fresh = await user.cli(root, [...RUN, '--fresh', '--max-runs', '1'], SIGNED_IN);
    expect(fresh.stdout).toContain('The same command without --fresh goes on');
    expect((await user.cli(root, RUN, SIGNED_IN)).stdout).toContain('Made 2 runs');
  });

  test("does not wait for a killed command that had this process's id, as in a container", async () => {
    const folder = aFolder({ [`${process.pid}-killed.lock`]: '' });
    const waits = new AbortController();
    const job = { signal: waits.signal, progress: () => waits.abort(new Error('It waits.')) };
    const release = await lockFolder(folder, job);
    await expect(lockFolder(folder, job)).rejects.toThrow('It waits.');
    release();
  });

  test('leaves a committed report as it is, and puts the rest into another', async () => {
    const [user, { root, commit }] = [aUser(undefined, troubled), aRepository()];
    commit(filesFor(THREE));
    await user.cli(root, [...RUN, '--max-runs', '1'], SIGNED_IN);
    const [first] = reportsIn(root);
    commit({});
    await user.cli(root, RUN, SIGNED_IN);
    expect(reportsIn(root)).toContainEqual(first);
    expect(statusesIn(root)).toHaveLength(3);
  });

  test('sends a trial anew for another skill, plan, model or time limit', async () => {
    const [user, root] = [aUser(undefined, troubled), aRegistry({ tasks: tasks('First.') })];
    const counts = [];
    const run = async (...flags) =>
      counts.push(JSON.parse((await user.cli(root, [...RUN, '--format=json', ...flags], SIGNED_IN)).stdout).runs);
    await run();
    await run();
    await run('--model', 'small-model');
    await run('--timeout', '900');
    writeFiles(root, { 'skills/release-notes/SKILL.md': skillFile(undefined, 'Writes better notes.') });
    await run();
    writeFiles(root, filesOf(aPlan({ tasks: [{ id: 'task-0', text: 'First.', files: { 'a.txt': 'a' } }] })));
    await run();
    expect(counts).toEqual([1, 0, 1, 1, 1, 1]);
  });

  test('at the same time sends each trial once', async () => {
    const [user, root] = [aUser(undefined, () => ({ wait: 300 })), aRegistry(THREE)];
    const both = await Promise.all([user.cli(root, RUN, SIGNED_IN), user.cli(root, RUN, SIGNED_IN)]);
    expect(both.map(({ status }) => status)).toEqual([0, 0]);
    expect([sentBy(user).length, statusesIn(root).length]).toEqual([3, 3]);
  });
});

test('a rate limit is waited out, and is no block', async () => {
  const model = ({ runsSoFar }) => (runsSoFar === 0 ? { error: 'API Error: 429 The rate limit was reached.' } : {});
  const root = aRegistry({ tasks: tasks('First.') });
  expect(await aUser(undefined, model).cli(root, RUN, SIGNED_IN)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Waiting 3 seconds'),
  });
  expect(statusesIn(root)).toEqual(['not-selected']);
});

describe('a matrix', () => {
  test('makes a report for each plan and model, with the model that answered, and a block stops only its own', async () => {
    const model = ({ model }) =>
      model === 'unpaid' ? { error: 'Credit balance is too low' } : { model: `${model}-20261201` };
    const [user, root] = [aUser(undefined, model), aRegistry({ tasks: tasks('First.', 'Second.') })];
    writeFiles(root, filesOf(aPlan({ id: 'more', tasks: tasks('Third.') })));
    const models = ['large', 'unpaid', 'small'].flatMap((each) => ['--model', each]);
    const { status, stderr } = await user.cli(
      root,
      ['run', 'release-notes-basics', 'more', '--client', CLIENT, ...models, '--jobs', '1'],
      SIGNED_IN,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('This makes 9 runs')]);
    expect(
      reportsIn(root)
        .map(({ client, runs }) => `${client.model} ${runs.length}`)
        .sort(),
    ).toEqual(['large-20261201 1', 'large-20261201 2', 'small-20261201 1', 'small-20261201 2', 'unpaid 1']);
  });

  test('gives each model that answered its own result, and --require sees them all', async () => {
    const model = ({ task }) => (task === 'Third.' ? { model: 'weak' } : { model: 'strong', load: 'release-notes' });
    const args = [...RUN, '--require', 'no-fail', '--format=json'];
    const { status, stdout } = await aUser(undefined, model).cli(aRegistry({ ...THREE, repeats: 3 }), args, SIGNED_IN);
    const brief = ({ client, verdict, trials }) => [client.model, verdict.status, trials.done];
    expect([status, JSON.parse(stdout).results.map(brief).sort()]).toEqual([
      1,
      [
        ['strong', 'in-queue', 6],
        ['weak', 'fails', 3],
      ],
    ]);
  });

  test.each([
    [['--client', 'codex', '--key-env', 'MY_KEY'], 'several vendors'],
    [
      ['--client=opencode', '--model=opencode=deepseek/a', '--model=opencode=openai/b', '--key-env=opencode=MY_KEY'],
      'several vendors',
    ],
    [['--model', 'claude-code='], 'CLIENT=VALUE'],
    [['--model', 'codex=large'], 'CLIENT=VALUE'],
    [['--judge-model', 'large'], '--judge-client'],
    [['--jobs', '0'], 'whole number'],
  ])('with %j is refused', async (flags, words) => {
    expect(await aUser().cli(aRegistry(), [...RUN, ...flags], SIGNED_IN)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

describe('spending limits', () => {
  const MANY = { repeats: 10, tasks: tasks('First.', 'Second.') };

  test.each([
    [['--max-runs', '5', '--jobs', '4'], 5, 5],
    [['--max-tokens', '250', '--jobs', '1'], 3, 3],
    [['--max-tokens', '250', '--jobs', '4'], 3, 6],
  ])('%j makes from %i to %i runs', async (flags, least, most) => {
    const user = aUser(undefined, () => ({}));
    expect((await user.cli(aRegistry(MANY), [...RUN, ...flags], SIGNED_IN)).stdout).toContain(
      `It stopped at ${flags[0]}.`,
    );
    expect(runsOf(user).length).toSatisfy((count) => count >= least && count <= most);
  });

  test('--until-decided adds repeats until the verdict is decided, within the limit', async () => {
    const missesOnce = `(given) => (given.runsSoFar === 0 ? { files: { 'notes.md': '' } } : (${carefulModel})(given))`;
    const [user, root] = [aUser(undefined, missesOnce), aRegistry(BATTERY)];
    const args = [...RUN, '--allow', 'write', '--until-decided', '--format', 'json'];
    const run = async (...flags) => JSON.parse((await user.cli(root, [...args, ...flags], SIGNED_IN)).stdout);
    expect(await run('--max-runs', '10', '--jobs', '1')).toMatchObject({
      runs: 10,
      limitReached: '--max-runs',
      results: [{ verdict: { status: 'in-queue' } }],
    });
    expect(await run()).toMatchObject({ results: [{ verdict: { status: 'pass' }, trials: { notRun: 0 } }] });
    expect((await run()).runs).toBe(0);
  });

  test('--until-decided says why it adds none while answers are not judged', async () => {
    const { stderr } = await aUser(undefined, troubled).cli(aRegistry(THREE), [...RUN, '--until-decided'], SIGNED_IN);
    expect(stderr).toContain('gets no more repeats while answers wait to be judged');
  });
});

test("a plan's `beside` is installed for baselines too, and a run that another skill won names it", async () => {
  const user = aUser(undefined, () => ({ load: 'changelog' }));
  const root = aRegistry({ baseline: true, beside: [{ source: SOURCE }], tasks: tasks('First.') });
  writeFiles(root, { 'skills/changelog/SKILL.md': skillFile('changelog', 'Keeps a changelog.') });
  const { status, stderr } = await user.cli(root, RUN, SIGNED_IN);
  expect([status, stderr]).toEqual([0, expect.stringContaining('not-selected, loaded changelog')]);
  expect(runsOf(user).map(({ skills }) => skills)).toEqual([['changelog', 'release-notes'], ['changelog']]);
  expect(reportsIn(root)).toMatchObject([
    {
      client: { otherSkills: ['changelog'], beside: [{ source: SOURCE, skills: 1 }] },
      listing: { status: 'full' },
      runs: [{ selection: { evidence: expect.stringContaining('It loaded "changelog"') } }],
    },
  ]);
});
