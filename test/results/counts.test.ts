import { describe, expect, test } from 'vitest';
import { queryJson } from '../../src/render/json.js';
import { SKILL } from '../support/builders.js';
import { blockedRun, derived, digest, report, resultOf, run } from './support.js';

const filled = (result) =>
  Object.fromEntries(Object.entries(result.counts).filter(([, tally]) => Object.keys(tally).length));
const midRun = { block: { kind: 'platform', stage: 'mid-run', message: 'Outage.' } };

describe('what a run counts as', () => {
  test.each([
    ['auto-selection', run('selected', 'failed'), { selection: { selected: 1 }, outcome: { failed: 1 } }],
    [
      'the model alone',
      run('not-selected', 'complete'),
      { selection: { 'not-selected': 1 }, unattributed: { complete: 1 } },
    ],
    ['an attempt', run('attempted', 'partial'), { selection: { attempted: 1 }, unattributed: { partial: 1 } }],
    ['no selection seen', run(null, 'complete'), { unattributed: { complete: 1 } }],
    ['a call', run('selected', 'complete', { naming: 'named' }), { named: { selected: 1 }, outcome: { complete: 1 } }],
    [
      'a summarised call',
      run('selected', null, { naming: 'named', fidelity: 'summary-only' }),
      { named: { selected: 1 } },
    ],
    [
      'a named near miss',
      run('selected', 'complete', { naming: 'named', expect: 'ignore' }),
      { named: { selected: 1 } },
    ],
    ['a near miss', run('selected', 'complete', { expect: 'ignore' }), { unwanted: { selected: 1 } }],
    [
      'a hinted near miss',
      run('not-selected', null, { expect: 'ignore', naming: 'hinted' }),
      { unwanted: { 'not-selected': 1 } },
    ],
    ['a summary', run('selected', null, { fidelity: 'summary-only' }), { weak: { selected: 1 } }],
    ['a hint', run('selected', null, { naming: 'hinted' }), { weak: { selected: 1 } }],
    ['unknown naming', run('selected', null, { naming: 'unknown' }), { weak: { selected: 1 } }],
    ['a later turn', run('selected', null, { laterTurn: true }), { weak: { selected: 1 } }],
    ['a block', blockedRun(), { blocked: { account: 1 } }],
    [
      'a selection before a block',
      run('selected', null, {}, midRun),
      { selection: { selected: 1 }, blocked: { platform: 1 } },
    ],
    ['a baseline', run(null, 'complete', {}, { baseline: true }), {}],
    ['a blocked baseline', { ...blockedRun(), baseline: true }, {}],
  ])('%s', (_name, one, counts) => {
    expect(filled(resultOf(report({ runs: [one] })))).toEqual(counts);
  });
});

test("a report's layers and its block count once, however many runs it has", () => {
  const layers = { discovery: { status: 'found' }, install: { status: 'present' }, listing: { status: 'hidden' } };
  const stopped = report({ runs: undefined, block: { kind: 'local', message: 'No disk space.' } });
  expect(filled(resultOf(report({ ...layers, runs: [run('selected'), run('selected')] }), stopped))).toEqual({
    discovery: { found: 1 },
    install: { present: 1 },
    listing: { hidden: 1 },
    selection: { selected: 2 },
    blocked: { local: 1 },
  });
});

test('a withdrawn report counts nowhere and stays readable', () => {
  const withdrawn = report({ withdrawn: { reason: 'Wrong skill.' } });
  expect(derived([withdrawn]).results).toEqual([]);
  expect(derived([withdrawn]).skills[0].withdrawn).toEqual([withdrawn]);
});

test('versions are grouped as normalised and sorted newest first, prereleases included', () => {
  const typed = ['0.9.0', '0.10.0-alpha.10', null, 'v0.10.0', '0.10.0-alpha.2', 'codex-cli 0.10.0'];
  const { results } = queryJson(derived(typed.map((version) => report({ version }))).results);
  expect(results.map(({ client, reports }) => [client.version, reports.length])).toEqual([
    ['0.10.0', 2],
    ['0.10.0-alpha.10', 1],
    ['0.10.0-alpha.2', 1],
    ['0.9.0', 1],
    [null, 1],
  ]);
});

test('a skill is its source, letter case aside, and its name', () => {
  const sources = ['example-org/skills', 'Example-Org/Skills', 'other-org/skills'];
  const { results } = derived(sources.map((source) => report({ skill: { ...SKILL, source } })));
  expect(results.map(({ skill, reports }) => [skill.source, reports.length])).toEqual([
    ['example-org/skills', 2],
    ['other-org/skills', 1],
  ]);
});

describe('staleness', () => {
  const staleOf = (reports, options = {}) => derived(reports, options).results.map((result) => result.stale);
  const revision = (digit, testedAt, version) =>
    report({ skill: { ...SKILL, digest: digest(digit) }, testedAt, version });

  test('by age begins on the day after the limit', () => {
    expect(staleOf([report({ testedAt: '2026-09-26' })])).toEqual([[]]);
    expect(staleOf([report({ testedAt: '2026-09-25' })])).toEqual([['age']]);
    expect(staleOf([report({ testedAt: '2026-12-20' })], { config: { staleAfterDays: 4 } })).toEqual([['age']]);
  });

  test("by client is below that client's retestBefore, and needs a version", () => {
    const config = { clients: [{ name: 'codex', retestBefore: '0.10.0' }] };
    const reports = ['0.10.0', '0.10.0-alpha.1', '0.9.0', null].map((version) => report({ version }));
    const other = report({ client: { name: 'cursor', version: '0.1.0' } });
    expect(staleOf([...reports, other], { config })).toEqual([[], ['client'], ['client'], [], []]);
  });

  test('by skill goes by which digest was tested last', () => {
    const reports = [
      revision('a', '2026-12-20', '4.0.0'),
      revision('b', '2026-12-10', '3.0.0'),
      report({ testedAt: '2026-12-01', version: '2.0.0' }),
      revision('a', '2026-12-01', '1.0.0'),
    ];
    expect(staleOf(reports)).toEqual([[], ['skill'], [], []]);
    expect(staleOf(reports, { only: (each) => each.client.version === '3.0.0' })).toEqual([['skill']]);
  });

  test('by skill ignores a withdrawn digest and one of the same day', () => {
    const withdrawn = { ...revision('c', '2026-12-20', '3.0.0'), withdrawn: { reason: 'A slip.' } };
    const sameDay = [revision('a', '2026-12-01', '1.0.0'), revision('b', '2026-12-01', '2.0.0')];
    expect(staleOf([...sameDay, withdrawn])).toEqual([[], []]);
  });

  test('of a result needs a reason that holds for all its reports', () => {
    const reports = [
      report({ testedAt: '2026-01-01' }),
      revision('a', '2026-12-01'),
      revision('b', '2026-12-02', '2.0.0'),
    ];
    expect(staleOf(reports)).toEqual([[], []]);
  });
});
