import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { judgeAnswers } from '../../src/app/judge/by-person.js';
import { judge } from '../../src/app/judge/index.js';
import { storeBatch } from '../../src/app/run/store.js';
import { checkRegistry } from '../../src/registry/check.js';
import { reportsIn } from '../harness/support.js';
import { aReport, aRun, aTask } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { aRepository } from '../support/git.js';

beforeEach(() => void vi.stubEnv('SKILL_COMPAT_HOME', aFolder()));
afterEach(() => void vi.unstubAllEnvs());

const CHECKS = ['Names the version.', 'Mentions export.'];

function aKeptPair(root) {
  const report = aReport({ runs: undefined, install: { status: 'present' } });
  // As the first release kept it.
  const kept = { version: 1, root, plan: 'basics', report, answers: [] };
  kept.answers.push(
    { label: 'announce', checks: CHECKS, text: 'Good.', run: aRun({ outcome: undefined }) },
    { label: 'announce', checks: CHECKS, text: 'Poor.', run: { task: aTask(), baseline: true } },
  );
  return kept;
}

/** Someone who goes by the answers' texts alone, and takes the best status on offer unless told another. */
function aJudge(status = undefined) {
  const shown = new Map();
  const asked = [];
  return {
    shown,
    asked,
    show: (title, text) => shown.set(title, text),
    text: async ({ initial }) => initial,
    async choose({ message: question, choices }) {
      asked.push(question);
      const [name, about] = question.split(': ');
      if (CHECKS.includes(about)) return shown.get(name) === 'Good.' ? 'yes' : 'no';
      return about ? (status?.(name) ?? choices[0].value) : 'yes';
    },
  };
}

test.each([
  [false, 'Good.'],
  [true, 'Poor.'],
])('a pair is judged blind, in either order (swapped: %s)', async (swapped, first) => {
  const [kept, person] = [aKeptPair(aFolder()), aJudge()];
  await judgeAnswers(kept, person, () => swapped);
  expect(person.shown.get('Answer A')).toBe(first);
  expect(JSON.stringify([...person.shown, person.asked.slice(0, -1)])).not.toMatch(/baseline|skill|selected/i);
  // With a check unmet, "complete" is not on offer.
  expect(kept.answers.map(({ run }) => [run.outcome.status, run.outcome.summary])).toEqual([
    ['complete', 'Met 2 of 2 checks.'],
    ['partial', 'Met 0 of 2 checks.'],
  ]);
  expect(kept.report.install.extraSetup).toEqual([]);
});

test('a pair is judged whole or not at all', async () => {
  const kept = aKeptPair(aFolder());
  await judgeAnswers(
    kept,
    aJudge((name) => (name === 'Answer B' ? 'skip' : undefined)),
  );
  expect(kept.answers.map(({ run }) => run.outcome)).toEqual([undefined, undefined]);
});

const judgeLater = (root) => judge({ root, plans: [] }, { person: aJudge() });

test('judging later completes a report that is not committed, baseline and all', async () => {
  const root = aFolder();
  storeBatch(aKeptPair(root), {});
  expect(reportsIn(root)[0].runs).toHaveLength(1);
  expect((await judge({ root: aFolder(), plans: [] })).results).toEqual([]);
  await judgeLater(root);
  expect(reportsIn(root)).toMatchObject([{ runs: [{ outcome: { status: 'complete' } }, { baseline: true }] }]);
});

test('a committed report is withdrawn for the judged one, so that no run counts twice', async () => {
  const { root, commit } = aRepository();
  const kept = aKeptPair(root);
  storeBatch(kept, {});
  commit({});
  storeBatch(kept, {});
  expect(reportsIn(root)).toHaveLength(1);

  await judgeLater(root);
  expect(
    reportsIn(root)
      .map((report) => [report.runs.length, 'withdrawn' in report])
      .sort(),
  ).toEqual([
    [1, true],
    [2, false],
  ]);
  const { findings } = await checkRegistry({ root, base: 'main' });
  expect(findings.map((finding) => finding.rule)).toEqual(['evidence-amended']);
});
