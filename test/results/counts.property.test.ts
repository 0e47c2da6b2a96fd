import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryJson, queueJson } from '../../src/render/json.js';
import { aPlan } from '../support/builders.js';
import { reportLists, runs } from './arbitraries.js';
import { derived, FUZZ, printedCell } from './support.js';

function everything(reports) {
  const all = derived(reports, { plans: [aPlan()] });
  const cells = all.skills.flatMap((skill) => skill.cells.map(printedCell));
  return JSON.stringify([queryJson(all.results, { detail: true }), queueJson(all), cells]);
}

const autoSelection = (reports) => derived(reports).results.map((result) => result.counts.selection);

test('the order of the reports changes nothing', () => {
  const shuffled = reportLists().chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(shuffled, ([all, other]) => void expect(everything(other)).toBe(everything(all))),
    FUZZ,
  );
});

test.each([
  [
    'blocked',
    (run) => ({
      ...run,
      selection: undefined,
      outcome: undefined,
      block: { kind: 'account', stage: 'before-start', message: 'Limit.' },
    }),
  ],
  ['baseline', (run) => ({ ...run, baseline: true })],
  ['named', (run) => ({ ...run, task: { ...run.task, naming: 'named' } })],
])('a %s run never changes the auto-selection count', (_name, change) => {
  fc.assert(
    fc.property(reportLists(), runs(), ([first, ...rest], run) => {
      const extended = { ...first, runs: [...first.runs, change(run)] };
      expect(autoSelection([extended, ...rest])).toEqual(autoSelection([first, ...rest]));
    }),
    FUZZ,
  );
});

test('a block in the middle of a run keeps the selection that was seen before it', () => {
  const block = { kind: 'platform', stage: 'mid-run', message: 'Outage.' };
  fc.assert(
    fc.property(reportLists(), (all) => {
      const stopped = all.map((each) => ({
        ...each,
        runs: each.runs.map((run) => ({ ...run, outcome: undefined, block })),
      }));
      expect(autoSelection(stopped)).toEqual(autoSelection(all));
    }),
    FUZZ,
  );
});

test('a withdrawn report changes no count, and nothing else unless it has a retest that it marks as narrowed', () => {
  const counts = (reports) => derived(reports).results.map((result) => result.counts);
  fc.assert(
    fc.property(reportLists(), ([first, ...rest]) => {
      const all = [{ ...first, withdrawn: { reason: 'A slip.' } }, ...rest];
      expect(counts(all)).toEqual(counts(rest));
      if (!all.some(({ follows }) => follows?.report === first.id)) expect(everything(all)).toBe(everything(rest));
    }),
    FUZZ,
  );
});
