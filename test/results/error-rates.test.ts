import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { progressOf } from '../../src/results/index.js';
import { PROJECT } from '../support/folders.js';
import { simulate } from './simulation.mjs';
import { cleanBattery, NOW, passing, passingRuns, run, threePairs, times } from './support.js';

/** In percent: the least and the most that may pass, and that may fail. */
const PROMISED = {
  good: { pass: [35, 100], fails: [0, 2] },
  'no better than none': { pass: [0, 7], fails: [0, 100] },
  'selected half the time': { pass: [0, 2], fails: [60, 100] },
  'seldom finishes': { pass: [0, 1], fails: [90, 100] },
};

const skills = 1000;
const docs = readFileSync(join(PROJECT, 'docs/reading.md'), 'utf8');

test.each(Object.keys(PROMISED))(
  'a skill of the kind "%s" gets the verdicts that are promised and documented',
  (name) => {
    const measured = [{ repeats: 3 }, { repeats: 10 }, { repeats: 3, untilDecided: true }].map((how) =>
      simulate(name, { skills, ...how }),
    );
    for (const rates of measured) {
      for (const [status, [least, most]] of Object.entries(PROMISED[name])) {
        expect(rates[status]).toBeGreaterThanOrEqual(least);
        expect(rates[status]).toBeLessThanOrEqual(most);
      }
    }
    if (name === 'good') expect(measured[1].pass).toBeGreaterThanOrEqual(80);
    const cells = measured.map(({ pass, fails }) => `${pass.toFixed(1)} / ${fails.toFixed(1)}`);
    expect(docs).toContain(`| ${cells.join(' | ')} | ${measured[2].repeats.toFixed(1)} |`);
  },
);

test.each([1, 2, 4, 6, 30])('a good skill seldom fails at %i repeats', (repeats) => {
  expect(simulate('good', { repeats, skills: repeats > 10 ? 200 : skills }).fails).toBeLessThanOrEqual(2);
});

test.each([
  ['a pass', passingRuns(), 3, 0],
  ['a rate just under its bar', [...passingRuns(), run('not-selected')], 3, 2],
  ['the same, at the most repeats', [...passingRuns(), run('not-selected')], 30, 0],
  ['a plan with no baseline', cleanBattery(), 3, 0],
  ['a plan with too few prompts', threePairs(), 3, 0],
  [
    'a failure at the first look',
    [...passingRuns(), ...times(3, (index) => run('not-selected', null, { text: `${index}` }))],
    3,
    0,
  ],
  [
    'the same failure at a later look',
    [...passingRuns(), ...times(3, (index) => run('not-selected', null, { text: `${index}` }))],
    5,
    3,
  ],
])('the stopping rule, after %s', (_, runs, done, repeats) => {
  expect(progressOf([passing({ runs })], { planned: 3, done, now: NOW }).repeats).toBe(repeats);
});
