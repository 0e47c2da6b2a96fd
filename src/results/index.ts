/**
 * The one derivation behind the terminal, the site, the JSON and pull request summaries.
 *
 *     const derived = derive(registry, { now, publications });
 *     for (const skill of derived.skills)          // a row of the overview
 *       for (const cell of skill.cells)            // one client: layers, verdict, regressions
 *         for (const result of cell.results)       // one version: counts, battery, baseline, failures
 *
 * All of it is codes with data, which `messages/` words. Any text may be a user's: whoever shows it escapes it.
 */
export * from './baseline.js';
export * from './battery.js';
export * from './causes.js';
export * from './counts.js';
export * from './derive.js';
export * from './disagreements.js';
export * from './history.js';
export * from './judges.js';
export * from './layers.js';
export * from './overview.js';
export * from './published.js';
export * from './questions.js';
export * from './queue.js';
export * from './regressions.js';
export * from './result.js';
export * from './retests.js';
export * from './scores.js';
export * from './settings.js';
export * from './statistics.js';
export * from './stopping.js';
export * from './summary.js';
export * from './verdict.js';
