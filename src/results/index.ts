/**
 * The one derivation behind the terminal, the site, the JSON and pull request summaries.
 *
 *     const derived = derive(registry, { now, publications });
 *     for (const skill of derived.skills)               // a row of the overview
 *       for (const client of derived.clients) {
 *         const cell = skill.cell(client);
 *         cell.layers.selection;                        // state, version, stale, short, words, notes
 *         cell.reached; cell.judged?.verdict; cell.regressions;
 *         for (const result of cell.results)            // versions over time
 *           layersOf([result]), result.counts, result.battery, result.baseline, result.disagreements, result.failures;
 *       }
 *     derived.queue; derived.dueRetests;
 *     derived.skill(report.skill)?.history;             // for one report: stale([report]), followersOf, isNarrowed
 *
 * Every string is plain text, and any may hold a user's words: whoever shows it escapes it.
 */
export {
  type Baseline,
  type BaselinePair,
  type Comparison,
  MEASURE_NAMES,
  MEASURES,
  type Measure,
} from './baseline.js';
export { BATTERY_SIZE, type Battery, type Wording } from './battery.js';
export {
  COUNT_NAMES,
  COUNT_SETS,
  type CountName,
  type Counts,
  type Observation,
  observe,
  type Status,
  selectionCountOf,
  statusesOf,
  type Tally,
  totalOf,
} from './counts.js';
export { type Derived, type DeriveOptions, derive } from './derive.js';
export { type Disagreement, FACTORS, type Factor } from './disagreements.js';
export { type History, versionOf } from './history.js';
export { type QueryJson, type QueueEntryJson, type QueueJson, queryJson, queueJson, type ResultJson } from './json.js';
export { isReported, type LayerView } from './layers.js';
export { type Cell, layersOf, type SkillResults } from './overview.js';
export { PUBLISHED_INDEX, publishedFiles } from './published.js';
export { type DueRetest, type Publication, QUEUE_STATUSES, type QueueEntry, type QueueStatus } from './queue.js';
export type { Regression } from './regressions.js';
export type { Result } from './result.js';
export { type Failure, observationWords, type Retest, retestsOf } from './retests.js';
export { type Score, scoreOf } from './scores.js';
export {
  differenceWords,
  numberWords,
  RATE_CAVEAT,
  type Share,
  type Spread,
  shareWords,
  spreadWords,
} from './statistics.js';
export { VERDICTS, type Verdict, type VerdictStatus } from './verdict.js';
export {
  type Bearing,
  bearingOf,
  COUNTS,
  LAYER_NAMES,
  LAYERS,
  type Layer,
  listWords,
  type Marked,
  STALE,
  STALE_REASONS,
  STATES,
  type StaleReason,
  type State,
  staleWords,
  statusWords,
  tallyWords,
  versionWords,
} from './words.js';
