import { describe, expect, test } from 'vitest';
import { aPlan, SKILL } from '../support/builders.js';
import {
  blockedRun,
  cellOf,
  derived,
  digest,
  printed,
  printedLayers,
  report,
  resultOf,
  run,
  times,
} from './support.js';

const retestOf = (earlier, as, overrides) => report({ follows: { report: earlier.id, as }, ...overrides });
const nearMiss = (status) => run(status, null, { text: 'A near miss.', expect: 'ignore' });

describe("a cell's layers", () => {
  test('each come from the newest version that has evidence on them', () => {
    const { layers } = cellOf(
      report({ version: '0.9.0', testedAt: '2026-01-01', listing: { status: 'absent' } }),
      report({ version: '0.10.0', listing: { status: 'full' }, runs: undefined }),
    );
    expect(Object.values(layers).map(({ state, version, stale }) => [state, version, stale])).toEqual([
      ['untested', null, []],
      ['untested', null, []],
      ['passed', '0.10.0', []],
      ['passed', '0.9.0', ['age']],
      ['passed', '0.9.0', ['age']],
    ]);
  });

  test('place a report with no version by its date', () => {
    const missing = (testedAt) => report({ version: null, testedAt, install: { status: 'missing' }, runs: undefined });
    const present = report({ testedAt: '2026-12-10', install: { status: 'present' } });
    expect(cellOf(present, missing('2026-12-11')).layers.install.state).toBe('failed');
    expect(cellOf(present, missing('2026-12-09')).layers.install.state).toBe('passed');
  });

  test.each([
    [[run('selected', 'complete')], 'passed', 'passed'],
    [[run('selected', 'partial'), run('not-selected', 'complete')], 'mixed', 'partial'],
    [[run('not-selected', 'complete'), nearMiss('not-selected')], 'failed', 'weak'],
    [[run('selected', 'failed'), nearMiss('selected')], 'mixed', 'failed'],
    [[nearMiss('not-selected')], 'weak', 'untested'],
    [[nearMiss('selected')], 'failed', 'untested'],
    [[run('selected', 'complete', { naming: 'named' })], 'named', 'passed'],
    [[run('attempted', null, { naming: 'named' })], 'failed', 'untested'],
    [[run('selected', null, { fidelity: 'summary-only' })], 'weak', 'untested'],
    [[blockedRun()], 'blocked', 'blocked'],
  ])('show evidence for what it is (%#)', (runs, selection, outcome) => {
    const { layers } = cellOf(report({ runs }));
    expect([layers.selection.state, layers.outcome.state]).toEqual([selection, outcome]);
  });

  test('keep real evidence in front of a newer block, and mention the block', () => {
    expect(printedLayers(cellOf(report(), report({ version: '2.0.0', runs: [blockedRun()] }))).selection).toMatchObject(
      {
        state: 'passed',
        version: '1.0.0',
        notes: ['on 2.0.0: blocked by sign-in or quota once'],
      },
    );
  });

  test('are planned only in the clients that a plan wants', () => {
    const [skill] = derived([], { plans: [aPlan({ clients: ['codex'] })] }).skills;
    const states = (client) => Object.values(skill.cell(client).layers).map((view) => view.state);
    expect(states('codex')).toEqual(['untested', 'untested', 'untested', 'planned', 'planned']);
    expect(new Set(states('cursor'))).toEqual(new Set(['untested']));
  });
});

describe('a failure and its retests', () => {
  const failure = report({ runs: [run('selected', 'failed')] });
  const smaller = { runs: [run('selected', 'complete', { text: 'A smaller task.' })] };

  test.each(['1.0.0', '2.0.0'])('a narrowed pass on %s, or a repeat of it, is no pass of the full task', (version) => {
    const narrowed = retestOf(failure, 'narrowed', { ...smaller, version });
    const cell = cellOf(failure, narrowed, retestOf(narrowed, 'repeat', { ...smaller, version }));
    expect(printedLayers(cell).outcome).toMatchObject({ state: 'failed', short: '0 of 1' });
    expect(printedLayers(cell).outcome.notes).toContain('retested on a narrower task');
    expect(cell.results[0].narrowed.outcome).toEqual({ complete: 2 });
    expect(cell.results.at(-1).failures[0].retests.map((retest) => retest.as)).toEqual(['narrowed', 'narrowed']);
    expect(cell.results.flatMap((result) => result.disagreements)).toEqual([]);
  });

  test('a repeat of a narrowed retest is still narrowed once that is withdrawn', () => {
    const narrowed = retestOf(failure, 'narrowed', { ...smaller, withdrawn: { reason: 'A slip.' } });
    const repeat = retestOf(narrowed, 'repeat', { ...structuredClone(smaller), version: '2.0.0' });
    expect(cellOf(failure, narrowed, repeat).layers.outcome.state).toBe('failed');
  });

  test('a narrowed pass in another client says that it is one', () => {
    const cell = derived([
      failure,
      retestOf(failure, 'narrowed', { ...smaller, client: { name: 'cursor' } }),
    ]).skills[0].cell('cursor');
    expect(printedLayers(cell).outcome).toMatchObject({
      state: 'narrowed',
      words: 'on a narrower task: finished in 1 of 1 run',
    });
  });

  test('a pass after a fix removes no failure', () => {
    const result = resultOf(failure, retestOf(failure, 'after-fix'));
    expect(result.counts.outcome).toEqual({ failed: 1, complete: 1 });
    expect(printed(result).failures).toMatchObject([
      { report: failure.id, words: 'failed in 1 of 1 run', retests: [{ as: 'after-fix' }] },
    ]);
  });

  test('a withdrawn retest is not mentioned, and links that loop end', () => {
    const withdrawn = retestOf(failure, 'after-fix', { withdrawn: { reason: 'A slip.' } });
    expect(resultOf(failure, withdrawn).failures[0].retests).toEqual([]);
    const second = retestOf(failure, 'narrowed', smaller);
    const looping = { ...failure, follows: { report: second.id, as: 'repeat' } };
    expect(resultOf(looping, second).failures[0].retests).toHaveLength(1);
  });
});

describe('disagreement', () => {
  const seen = (status, { task = {}, ...overrides } = {}) => report({ runs: [run(status, null, task)], ...overrides });

  test.each([
    ['task', { task: { text: 'One.' } }, { task: { text: 'Two.' } }],
    ['digest', { skill: { ...SKILL, digest: digest('a') } }, { skill: { ...SKILL, digest: digest('b') } }],
    ['surface', { client: { surface: 'headless' } }, { client: { surface: 'interactive' } }],
    ['os', { client: { os: 'linux' } }, { client: { os: 'windows' } }],
    ['model', { client: { model: 'large' } }, { client: { model: 'small' } }],
  ])('is split by %s', (factor, one, other) => {
    const [found] = resultOf(seen('selected', one), seen('selected', one), seen('not-selected', other)).disagreements;
    expect(found).toMatchObject({ count: 'selection', by: [factor], alsoBy: [] });
    expect(found.groups.map((group) => group.tally)).toEqual([{ selected: 2 }, { 'not-selected': 1 }]);
  });

  test('is not split by what differs without explaining it, or is not stated', () => {
    const [linux, windows] = [{ client: { os: 'linux' } }, { client: { os: 'windows' } }];
    const by = (...reports) => resultOf(...reports).disagreements[0].by;
    expect(by(seen('selected', linux), seen('not-selected', linux), seen('selected', windows))).toEqual([]);
    expect(by(seen('selected', linux), seen('not-selected'))).toEqual([]);
    const [found] = printed(
      resultOf(seen('selected', linux), seen('not-selected', windows), seen('selected')),
    ).disagreements;
    expect(found.groups.map((group) => group.values)).toEqual([['linux'], ['windows'], ['not stated']]);
  });

  test('names every factor that would do, and two that are needed together', () => {
    const on = (status, os, model) => seen(status, { client: { os, model } });
    const [tied] = resultOf(on('selected', 'linux', 'a'), on('not-selected', 'wsl', 'b')).disagreements;
    expect([tied.by, tied.alsoBy]).toEqual([['os'], ['model']]);
    const reports = [on('selected', 'linux', 'a'), on('selected', 'wsl', 'b'), on('not-selected', 'wsl', 'a')];
    expect(resultOf(...reports).disagreements[0].by).toEqual(['os', 'model']);
  });

  test('is not found between an install that was compared and one that was not', () => {
    const reports = ['identical', 'present'].map((status) => report({ install: { status } }));
    expect(resultOf(...reports).disagreements).toEqual([]);
  });
});

test('a regression is between neighbouring versions with evidence, and says what else changed', () => {
  const on = (version, one, model = 'a') => report({ version, runs: times(4, () => one), client: { model } });
  const { regressions } = cellOf(
    on('0.9.0', run('selected')),
    on('0.10.0', blockedRun()),
    on('0.11.0', run('not-selected'), 'b'),
    on('0.12.0', run('not-selected', null, { naming: 'hinted' })),
    on('0.13.0', run('selected')),
  );
  expect(regressions).toMatchObject([
    {
      layer: 'selection',
      before: { version: '0.9.0' },
      after: { version: '0.11.0' },
      alsoChanged: ['model'],
      recoveredIn: '0.13.0',
    },
  ]);
});

test('clients differ only where both have real evidence', () => {
  const inCursor = (one) => report({ client: { name: 'cursor' }, runs: [one] });
  expect(derived([report(), inCursor(run('selected', 'failed'))]).skills[0].differences).toEqual(['outcome']);
  expect(derived([report(), inCursor(blockedRun())]).skills[0].differences).toEqual([]);
});

test('two mixed results differ, or regress, only beyond chance', () => {
  const tenRuns = (hits, overrides) =>
    report({ runs: Array.from({ length: 10 }, (_, at) => run(at < hits ? 'selected' : 'not-selected')), ...overrides });
  const changes = (hits) => [
    cellOf(tenRuns(9), tenRuns(hits, { version: '2.0.0' })).regressions.map(({ layer }) => layer),
    derived([tenRuns(9), tenRuns(hits, { client: { name: 'cursor' } })]).skills[0].differences,
  ];
  expect([changes(1), changes(7)]).toEqual([
    [['selection'], ['selection']],
    [[], []],
  ]);
});
