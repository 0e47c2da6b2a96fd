import { expect, test } from 'vitest';
import { compareRuns } from '../../src/results/comparison.js';
import { differenceOf } from '../../src/results/paired.js';
import { aRun } from '../support/builders.js';

test('the interval is that of t, with a pair added in each direction', () => {
  // The differences are 1, 2 and 3, with 3 and -3. Tables give t = 2.7764 for four degrees of freedom.
  const { low, high, ...rest } = differenceOf(
    [
      [10, 11],
      [20, 22],
      [30, 33],
    ],
    'amount',
  );
  expect(rest).toEqual({ pairs: 3, before: 20, after: 22, isBeyondChance: false });
  const reach = 2.7764 * Math.sqrt(6.2 / 5);
  expect(low).toBeCloseTo(1.2 - reach, 3);
  expect(high).toBeCloseTo(1.2 + reach, 3);
});

test('shares that never differed still have an interval', () => {
  const { low, high } = differenceOf(Array(9).fill([1, 1]), 'share');
  expect([low, high].map((end) => Math.round(end * 100))).toEqual([-30, 30]);
});

/** How often, of 2,000 comparisons, the difference is called beyond chance. */
function shareBeyondChance(pairs, drawBefore, drawAfter, scale) {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const once = () =>
    differenceOf(
      Array.from({ length: pairs }, () => [drawBefore(random), drawAfter(random)]),
      scale,
    );
  return Array.from({ length: 2000 }, once).filter(({ isBeyondChance }) => isBeyondChance).length / 2000;
}

const hits = (rate) => (random) => Number(random() < rate);
const skewed = (random) => -Math.log(random()) * 30;

test.each([3, 6, 9, 30])(
  'with %i pairs, equal revisions differ beyond chance about once in twenty at most',
  (pairs) => {
    for (const [draw, scale] of [
      [hits(0.5), 'share'],
      [hits(0.9), 'share'],
      [skewed, 'amount'],
    ])
      expect(shareBeyondChance(pairs, draw, draw, scale)).toBeLessThan(0.06);
  },
);

test('a rise from 50% to 95% is seen in thirty pairs', () => {
  expect(shareBeyondChance(30, hits(0.5), hits(0.95), 'share')).toBeGreaterThan(0.95);
});

test('a task that names the skill shows no selection, and a run that ran out of time met no check', () => {
  const task = { ...aRun().task, naming: 'named' };
  const done = aRun({ task, outcome: { status: 'complete', checks: [{ text: 'Has a date.', met: true }] } });
  const late = { ...done, outcome: { status: 'failed', summary: 'It ran out of time.' } };
  expect(compareRuns([[done, late]], [])).toMatchObject({ selected: null, checks: { before: 1, after: 0 } });
});
