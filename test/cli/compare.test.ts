import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findPreferred, personChooser } from '../../src/app/compare/preference.js';
import { BATTERY, carefulModel, filesFor, OLD_SKILL, RUN, runsOf, SIGNED_IN } from '../harness/batteries.js';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { reportsIn, skillFile } from '../harness/support.js';
import { aRun } from '../support/builders.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';

const COMPARE = ['compare', 'release-notes-basics', '--client', CLIENT, '--allow', 'write'];
const JUDGE = ['--judge-client', CLIENT];
const JSON_FORMAT = ['--format', 'json'];
const ONE_TASK = { ...BATTERY, tasks: BATTERY.tasks.slice(0, 1) };

/** `judge` gets the two answers, and names the better. */
const withJudge = (judge) =>
  `(given) => given.data ? { text: { better: (${judge})(given.data) } } : (${carefulModel})(given)`;
const LIKES_HEADINGS = withJudge(({ A }) => (A.filesWritten['notes.md'].startsWith('##') ? 'A' : 'B'));
const tasksSent = (user) => runsOf(user).filter(({ task }) => !task.startsWith('You '));

/** The old revision is committed, and the new one is in the working tree. */
function anImprovedSkill(plan = BATTERY) {
  const { root } = aRepository(filesFor(plan, OLD_SKILL));
  writeFiles(root, { 'skills/release-notes/SKILL.md': skillFile() });
  return root;
}

test('measures what a change did, reuses what run has paid for, and stores no report', async () => {
  const [user, root] = [aUser(undefined, LIKES_HEADINGS), anImprovedSkill()];
  await user.cli(root, [...RUN, '--allow', 'write'], SIGNED_IN);
  const [reports, status] = [reportsIn(root), gitIn(root, ['status', '--porcelain'])];
  const args = [...COMPARE, '--against', 'HEAD', '--repeats', '2', ...JUDGE];
  const json = await user.cli(root, [...args, ...JSON_FORMAT], SIGNED_IN);
  expect(json.status, json.stderr).toBe(0);
  expect(JSON.parse(json.stdout)).toMatchObject({
    runs: 15,
    results: [
      {
        differences: {
          selected: { pairs: 6, before: 1, after: 1, isBeyondChance: false },
          stayedOut: { pairs: 4, before: 1, after: 1 },
          checks: { pairs: 6, before: 0.5, after: 1, isBeyondChance: true },
          preferred: { pairs: 6, before: 0, after: 1, isBeyondChance: true },
          tokens: { pairs: 10, before: 100, after: 100, isBeyondChance: false },
          seconds: { pairs: 10 },
        },
        pairs: { done: 10, blocked: 0, notRun: 0, checksNotJudged: 0, notCompared: 0 },
      },
    ],
  });
  expect([reportsIn(root), gitIn(root, ['status', '--porcelain'])]).toEqual([reports, status]);
  for (const { task } of runsOf(user).filter(({ task }) => task.startsWith('You ')))
    expect(task).not.toMatch(/HEAD|revision|release-notes/);

  const starts = user.starts().length;
  const { stdout } = await user.cli(root, args, SIGNED_IN);
  expect(user.starts()).toHaveLength(starts);
  expect(stdout).toMatch(/Checks met +6 +50% +100% +\+50 points +\+\d+ to \+\d+ +beyond/);
  expect(stdout).toMatch(/This revision meets more checks,? (and )?gives better answers/);
  expect(readFileSync(JSON.parse(json.stdout).page, 'utf8')).toContain('Judged better');
});

test('says that a difference in a few runs is within chance, and a liking for the first place decides nothing', async () => {
  const [user, root] = [
    aUser(
      undefined,
      withJudge(() => 'A'),
    ),
    aFolder(filesFor(ONE_TASK)),
  ];
  const old = aFolder({ 'release-notes/SKILL.md': OLD_SKILL });
  const { stdout } = await user.cli(root, [...COMPARE, '--against', old, ...JUDGE], SIGNED_IN);
  expect(stdout).toContain('Every difference is within chance.');
  expect(stdout).toMatch(/Judged better +1 +0% +0%/);
});

test('a limit leaves whole pairs, and a blocked judge leaves the answers not compared', async () => {
  const model = `(given) => given.data ? { error: 'Credit balance is too low' } : (${carefulModel})(given)`;
  const args = [...COMPARE, '--against', 'HEAD', '--max-runs', '4', ...JUDGE, ...JSON_FORMAT];
  const { status, stdout } = await aUser(undefined, model).cli(anImprovedSkill(), args, SIGNED_IN);
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    limitReached: '--max-runs',
    results: [{ differences: { preferred: null, checks: { pairs: 2 } }, pairs: { notRun: 3, notCompared: 2 } }],
  });
});

test('a blocked run is in no measure', async () => {
  const model = `(given) => given.skills['release-notes'].includes('List') ? (${carefulModel})(given) : { error: 'Credit balance is too low' }`;
  const args = [...COMPARE, '--against', 'HEAD'];
  const { status, stdout } = await aUser(undefined, model).cli(anImprovedSkill(ONE_TASK), args, SIGNED_IN);
  expect(status).toBe(2);
  expect(stdout).toMatch(/Nothing can be compared.*1 pair had a block/s);
});

test("a pair of two models' answers is in no measure, and each model has its own result", async () => {
  const model = `(given) => ({ ...(${carefulModel})(given), model: given.flag('new') ? 'new-model' : 'old-model' })`;
  const [user, root] = [aUser(undefined, model), anImprovedSkill(ONE_TASK)];
  const compare = (...flags) => user.cli(root, [...COMPARE, '--against=HEAD', '--repeats=3', ...flags], SIGNED_IN);
  await compare('--max-runs=3');
  user.flag('new');
  expect(JSON.parse((await compare(...JSON_FORMAT)).stdout).results).toMatchObject([
    { model: 'old-model', differences: { checks: { pairs: 1 } }, pairs: { done: 1, ofTwoModels: 1, notRun: 0 } },
    { model: 'new-model', differences: { checks: { pairs: 1 } }, pairs: { done: 1, ofTwoModels: 0, notRun: 0 } },
  ]);
  expect((await compare()).stdout).toMatch(/old-model.*1 pair had answers of two models.*new-model/s);
});

test("says which of run's reports the judge has changed, and does not ask for a judge that was given", async () => {
  const judge = ({ checks, A }) => (A ? 'Hard to say.' : { checks: checks.map(({ id }) => ({ id, met: true })) });
  const user = aUser(undefined, `(given) => given.data ? { text: (${judge})(given.data) } : (${carefulModel})(given)`);
  const root = anImprovedSkill({ ...BATTERY, tasks: [{ ...BATTERY.tasks[0], checks: ['Reads well.'] }] });
  await user.cli(root, [...RUN, '--allow', 'write'], SIGNED_IN);
  const { stdout, stderr } = await user.cli(root, [...COMPARE, '--against=HEAD', ...JUDGE], SIGNED_IN);
  expect(stderr).toMatch(/also went into compatibility-reports\/.*\.json/);
  expect(stdout).toMatch(/1 pair had no better answer picked\. The same command asks the judge again/);
});

test.each([
  ['no-such-branch', 'no branch, tag or commit'],
  ['--output=x', 'no branch, tag or commit'],
  ['skills', 'nothing to compare'],
  ['empty', 'has no skill named "release-notes"'],
])('--against %s is refused before any run', async (against, cause) => {
  const [user, root] = [aUser(undefined, carefulModel), anImprovedSkill()];
  const tree = gitIn(root, ['hash-object', '-t', 'tree', '-w', '--stdin']).trim();
  gitIn(root, ['tag', 'empty', gitIn(root, ['commit-tree', '-m', 'Nothing', tree]).trim()]);
  const { status, stderr } = await user.cli(root, [...COMPARE, `--against=${against}`], SIGNED_IN);
  expect([status, stderr, tasksSent(user)]).toEqual([1, expect.stringContaining(cause), []]);
});

describe('a person as the judge', () => {
  const aPair = (before, after) => {
    const [first, second] = [before, after].map((text) => ({ label: 'one', checks: [], run: aRun(), text }));
    return { before: first, after: second };
  };

  async function judged(pairs, pick) {
    process.env.SKILL_COMPAT_HOME = aFolder();
    const [shown, orders] = [{}, []];
    const person = {
      show: (title, text) => Object.assign(shown, { [title]: text }),
      choose: async () => {
        orders.push(`${shown['Answer A']} ${shown['Answer B']}`);
        return pick(shown['Answer A']);
      },
    };
    await findPreferred(pairs, personChooser(person)).finally(() => delete process.env.SKILL_COMPAT_HOME);
    return orders.sort();
  }

  test('sees each pair in both orders, unless its answers are the same', async () => {
    const pairs = [aPair('good', 'bad'), aPair('poor', 'good'), aPair('same', 'same')];
    const orders = await judged(pairs, (first) => (first === 'good' ? 'A' : 'B'));
    expect(orders).toEqual(['bad good', 'good bad', 'good poor', 'poor good']);
    expect(pairs.map(({ preferred }) => preferred)).toEqual(['before', 'after', 'neither']);
  });

  test('may leave a pair for later', async () => {
    const pairs = [aPair('good', 'bad')];
    expect(await judged(pairs, () => 'skip')).toHaveLength(1);
    expect(pairs[0].preferred).toBeUndefined();
  });
});
