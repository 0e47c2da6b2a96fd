import { expect, test } from 'vitest';
import { proposeRuns } from '../../src/app/run-queue/propose.js';
import { KEY, runsOf } from '../harness/batteries.js';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { reportsIn, skillFile } from '../harness/support.js';
import { aPlan, aReport, filesOf, SKILL } from '../support/builders.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { aGitHub } from '../support/github.js';
import { runAction } from '../support/runner.js';

const CHECKS = [{ text: 'Says done.', kind: 'contains', value: 'Done' }];
const plan = (id, more = {}, text = `Announce version 2.0 for ${id}.`, checks = CHECKS) =>
  aPlan({ id, clients: undefined, tasks: [{ id: 'task', text, checks }], ...more });

const aRegistry = (...plans) =>
  aGitHub({
    'skill-compat.yml': `repository: ${SKILL.source}\n`,
    'skills/release-notes/SKILL.md': skillFile(),
    ...filesOf(...plans),
  });

const model = ({ task, data }) => {
  if (data) return { text: { checks: [{ id: 1, met: true, evidence: 'It is short.' }] } };
  return task.includes('quota') ? { error: 'Credit balance is too low' } : { load: 'release-notes' };
};

/** A job of the workflow: a new machine, with every branch fetched. */
async function job(github, { inputs = {}, edit = {}, eventName = 'schedule', env = {} } = {}) {
  const [user, out, root] = [aUser(undefined, model), aFolder(), github.checkout()];
  gitIn(root, ['fetch', 'origin', '+refs/heads/*:refs/remotes/origin/*']);
  writeFiles(root, edit);
  const result = await runAction(root, {
    eventName,
    event: { repository: { default_branch: 'main' } },
    inputs: { command: 'run', client: CLIENT, key: KEY, token: '', out, ...inputs },
    env: { ...user.env, ...env },
  });
  const plans = reportsIn(out).map(({ runs }) => runs[0].task.plan);
  return { ...result, out, user, plans, notices: result.commands.map(({ message }) => message) };
}

const propose = (github, from) => proposeRuns({ github: github.connect(), root: github.checkout(), from });

test('the queue is run and judged within its limit, lands in one pull request, and is not paid for twice', async () => {
  const github = await aRegistry(
    plan('a-first', {}, undefined, [...CHECKS, 'Is short.']),
    plan('b-large', { repeats: 3 }),
    plan('c-small'),
    plan('d-online', { allow: { network: true } }),
    plan('e-elsewhere', { clients: ['codex'] }),
  );
  const first = await job(github, { inputs: { 'max-runs': '3' }, edit: filesOf(plan('a-unmerged')) });
  expect(first.status, first.log).toBe(0);
  expect(first.plans.sort()).toEqual(['a-first#task', 'c-small#task']);
  expect(first.notices).toEqual([
    'd-online asks for network, which `allow` does not grant.',
    'b-large takes 3 runs, and `max-runs` leaves 2.',
  ]);
  expect(runsOf(first.user)[0].env.ANTHROPIC_API_KEY).toBe(KEY);
  expect(first.log + first.summary + JSON.stringify(readFiles(first.out))).not.toContain(KEY);
  const judged = reportsIn(first.out).flatMap(({ runs }) => runs[0].outcome.checks.map(({ by }) => by));
  expect(judged.sort()).toEqual(['machine', 'machine', 'model']);
  expect(await github.run('propose', {}, { inputs: { from: first.out } })).toMatchObject({
    status: 0,
    outputs: { 'pull-request': '1' },
  });

  const second = await job(github, { inputs: { 'max-runs': '3' } });
  expect(second.plans).toEqual(['b-large#task']);
  await propose(github, second.out);
  expect(await github.pulls()).toMatchObject([{ title: 'Add 3 reports on release-notes in claude-code' }]);
  await github.merge(1);
  expect(await runAction(github.checkout())).toMatchObject({ status: 0, outputs: { errors: '0' } });
  expect(runsOf((await job(github)).user)).toEqual([]);
});

test('a block ends the job with 2, and what was run before it is handed on', async () => {
  const github = await aRegistry(plan('a-fine'), plan('b-blocked', {}, 'Use up the quota.'), plan('c-never'));
  const { status, plans, out } = await job(github);
  expect([status, plans.sort()]).toEqual([2, ['a-fine#task', 'b-blocked#task']]);
  expect((await propose(github, out)).proposed.body).toContain('2 runs of merged plans, of which 1 blocked');
});

test('no plan is started once the tokens are spent', async () => {
  const { plans, notices } = await job(await aRegistry(plan('a-first'), plan('b-second')), {
    inputs: { 'max-tokens': '50' },
  });
  expect([plans, notices.at(-1)]).toEqual([['a-first#task'], 'b-second waits, because `max-tokens` is reached.']);
});

test.each([
  [
    'for a pull request',
    { eventName: 'pull_request_target', env: { GITHUB_REF: 'refs/heads/main' } },
    2,
    'never for a pull',
  ],
  [
    'on another branch',
    { eventName: 'workflow_dispatch', env: { GITHUB_REF: 'refs/heads/mine' } },
    2,
    'default branch',
  ],
  ['without a key', { inputs: { key: '' } }, 0, 'has no key'],
  ['without a limit', { inputs: { 'max-runs': '' } }, 2, 'whole number'],
  ['for a plan that is not merged', { inputs: { plans: 'mine' }, edit: filesOf(plan('mine')) }, 1, 'no merged plan'],
])('nothing is run %s', async (_, options, status, words) => {
  const result = await job(await aRegistry(plan('a-first')), options);
  expect([result.status, result.notices, result.user.starts()]).toEqual([status, [expect.stringContaining(words)], []]);
});

test('a report that no run of a merged plan would write is refused', async () => {
  const github = await aRegistry(plan('a-first'));
  const origin = { kind: 'recorded', tool: 'skill-compat run' };
  const files = filesOf(
    aReport({ id: 'a-written-by-hand' }),
    aReport({ id: 'b-other-task', origin, reporter: undefined }),
  );
  const { refused } = await propose(github, aFolder(files));
  expect(refused.map(({ reason }) => reason)).toEqual([
    'it was not recorded by a run',
    'one of its runs is of no merged plan',
  ]);
  expect(github.writes()).toEqual([]);
});
