import { layerJson, queryJson, regressionJson } from '../../src/render/json.js';
import { derive } from '../../src/results/index.js';
import { aReport, aRun, aTask } from '../support/builders.js';
import { propertyRuns } from '../support/properties.js';

export const NOW = Date.parse('2026-12-25T12:00:00Z');
export const digest = (digit) => `sha256:${digit.repeat(64)}`;

let serial = 0;

/** A report with an id of its own. `version` and `client` are short for the client's fields. */
export const report = ({ version = '1.0.0', client = {}, ...overrides } = {}) =>
  aReport({
    id: `report-${String(++serial).padStart(5, '0')}`,
    client: { name: 'codex', version: version ?? undefined, ...client },
    ...overrides,
  });

/** A run from its two statuses, either of which may be null, and its task's fields. */
export const run = (selection, outcome = null, task = {}, rest = {}) =>
  aRun({
    task: aTask(task),
    selection: selection ? { status: selection, evidence: 'Seen in the log.' } : undefined,
    outcome: outcome ? { status: outcome, summary: 'As the status says.' } : undefined,
    ...rest,
  });

export const blockedRun = (task = {}) =>
  run(null, null, task, { block: { kind: 'account', stage: 'before-start', message: 'Usage limit.' } });

/** A run that met the first `met` of four checks. */
export function judgedRun(met, { baseline = false, text = 'First wording.', usage = undefined } = {}) {
  const checks = ['a', 'b', 'c', 'd'].map((name, index) => ({ text: `Check ${name}.`, met: index < met }));
  const outcome = { status: met === 4 ? 'complete' : 'partial', summary: 'Judged.', checks };
  return run(baseline ? null : 'selected', null, { text }, { baseline: baseline || undefined, outcome, usage });
}

export const cleanBattery = () => [
  judgedRun(4),
  run('selected', null, { text: 'Second wording.' }),
  run('selected', null, { text: 'Third wording.' }),
  run('not-selected', null, { text: 'First near miss.', expect: 'ignore' }),
  run('not-selected', null, { text: 'Second near miss.', expect: 'ignore' }),
];

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Three runs with the skill and three without, each of the first wording. */
export const threePairs = (met = 4, alone = 2) => [
  ...times(3, () => judgedRun(met)),
  ...times(3, () => judgedRun(alone, { baseline: true })),
];

export const passingRuns = () => [...threePairs(), ...cleanBattery().slice(1)];

/** All that a pass needs. */
export const passing = (overrides = {}) =>
  report({
    install: { status: 'identical', extraSetup: [] },
    runs: passingRuns(),
    ...overrides,
  });

export const derived = (reports, { plans = [], config = {}, ...options } = {}) =>
  derive({ config, reports, plans }, { now: NOW, ...options });

export const resultOf = (...reports) => derived(reports).results[0];
export const cellOf = (...reports) => derived(reports).skills[0].cell('codex');

/** Results as they are printed, with their words. */
export const printed = (result) => queryJson([result], { detail: true }).results[0];
export const verdictOf = (...reports) => printed(resultOf(...reports)).verdict;
export const printedLayers = ({ layers }) =>
  Object.fromEntries(Object.values(layers).map((view) => [view.layer, layerJson(view)]));
export const printedCell = (cell) => [printedLayers(cell), cell.regressions.map(regressionJson)];

export const FUZZ = propertyRuns(60);
