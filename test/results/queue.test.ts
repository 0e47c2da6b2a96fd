import { expect, test } from 'vitest';
import { queueJson } from '../../src/render/json.js';
import { aPlan } from '../support/builders.js';
import { blockedRun, derived, report, run } from './support.js';

const cites = { plan: 'release-notes-basics#announce' };
const citing = (overrides = {}) => report({ runs: [run('not-selected', null, cites)], ...overrides });
const midRun = { block: { kind: 'account', stage: 'mid-run', message: 'Usage limit.' } };
const queueOf = (reports, plan = aPlan({ clients: ['codex'] }), config = {}) =>
  queueJson(derived(reports, { plans: [plan], config })).queue;

test("the clients are the plan's, else the registry's, else the known ones, and any that reports", () => {
  const clients = (...given) => queueOf(...given).map((entry) => entry.client);
  expect(clients([], aPlan())).toHaveLength(10);
  expect(clients([], aPlan(), { clients: [{ name: 'cursor' }] })).toEqual(['cursor']);
  expect(clients([citing({ client: { name: 'amp' } })])).toEqual(['codex', 'amp']);
  expect(clients([citing()], aPlan({ withdrawn: { reason: 'Replaced.' } }))).toEqual([]);
});

test.each([
  ['a block', { runs: [blockedRun(cites)] }],
  ['a selection before a block', { runs: [run('selected', null, cites, midRun)] }],
  ['an outcome with no selection', { runs: [run(null, 'complete', cites)] }],
  ['a baseline', { runs: [run(null, 'complete', cites, { baseline: true })] }],
  ['the same text with no citation', { runs: [run('selected')] }],
  ['a withdrawn report', { withdrawn: { reason: 'A slip.' } }],
])('an entry stays planned after %s', (_name, overrides) => {
  expect(queueOf([citing(overrides)])).toMatchObject([{ status: 'planned', reports: [] }]);
});

test('an entry is reported, and a retest once all its reports are stale for whatever reason', () => {
  const [old, early, fresh] = [citing({ testedAt: '2026-01-01' }), citing({ version: '0.1.0' }), citing()];
  const config = { clients: [{ name: 'codex', retestBefore: '1.0.0' }] };
  expect(queueOf([old, fresh], aPlan(), config)).toMatchObject([{ status: 'reported', reports: [old.id, fresh.id] }]);
  expect(queueOf([old, early], aPlan(), config)).toMatchObject([{ status: 'retest', stale: ['age', 'client'] }]);
});

test('a stale result with no plan comes back, until something other than a block is fresh', () => {
  const old = report({ testedAt: '2026-01-01' });
  const due = (...others) => derived([old, ...others]).dueRetests.map((each) => each.reports);
  expect(due(report({ version: '2.0.0', runs: [blockedRun()] }))).toEqual([[old.id]]);
  expect(due(report({ version: '2.0.0' }))).toEqual([]);
});

test('a fresh probe does not retest a task', () => {
  const probe = report({ version: '2.0.0', listing: { status: 'full' }, runs: undefined });
  const { dueRetests } = derived([report({ testedAt: '2026-01-01' }), probe]);
  expect(dueRetests).toMatchObject([{ client: { version: '1.0.0' }, stale: ['age'] }]);
});
