import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';
import type { ValueOf } from '../format/vocabulary.js';
import { type Observation, observe, tallyOf } from './counts.js';
import { type History, versionOf } from './history.js';
import { bearingOf, tallyWords } from './words.js';

export interface Retest {
  report: string;
  /** `narrowed` also for a repeat of a narrowed retest. */
  as: ValueOf<'follows'>;
  client: { name: string; version: string | null };
  testedAt: string;
  /** Such as "on a narrower task, not the full one: finished in 1 of 1 run". */
  words: string;
}

/** A report in which something fell short, beside the reports that tried again. */
export interface Failure {
  report: string;
  testedAt: string;
  /** What fell short, in plain words. */
  words: string;
  /** Retests of retests too, unless the one between fell short and so is a failure of its own. */
  retests: Retest[];
}

const LEADS = {
  repeat: 'repeated',
  narrowed: 'on a narrower task, not the full one',
  'after-fix': 'after a fix',
} as const;

export function fellShort(seen: Observation): boolean {
  if (seen.count === 'weak') return seen.status !== 'selected';
  return bearingOf(seen) === 'bad' || seen.status === 'failed' || seen.status === 'partial';
}

export function failuresOf(observations: readonly Observation[], history: History): Failure[] {
  return [...groupBy(observations, (each) => each.report)].flatMap(([report, seen]) => {
    const counts = new Set(seen.filter(fellShort).map((each) => each.count));
    if (counts.size === 0) return [];
    const words = observationWords(seen.filter((each) => counts.has(each.count)));
    return { report: report.id, testedAt: report.testedAt, words, retests: retestsOf(report, history) };
  });
}

/** The reports that retest this one. */
export function retestsOf(report: Report, history: History): Retest[] {
  const retests: Retest[] = [];
  const waiting = new Map(history.followersOf(report).map((each) => [each, each.follows?.as ?? 'repeat']));
  for (const [retest, relation] of waiting) {
    if (retest === report) continue;
    const seen = observe([retest], history);
    const as = history.isNarrowed(retest) ? 'narrowed' : relation;
    const ofRuns = seen.filter((each) => each.run);
    retests.push({
      report: retest.id,
      as,
      client: { name: retest.client.name, version: versionOf(retest) },
      testedAt: retest.testedAt,
      words: `${LEADS[as]}: ${(as === 'narrowed' ? countWords : observationWords)(ofRuns.length > 0 ? ofRuns : seen) || 'nothing that counts'}`,
    });
    if (seen.some(fellShort)) continue;
    // Whether the next one is narrowed depends on its own tasks.
    const inherited = relation === 'narrowed' ? 'repeat' : relation;
    for (const next of history.followersOf(retest)) {
      if (!waiting.has(next)) waiting.set(next, next.follows?.as === 'after-fix' ? 'after-fix' : inherited);
    }
  }
  return retests;
}

/** Any observations in plain words, count by count. Those of a narrower task are told apart. */
export function observationWords(observations: readonly Observation[]): string {
  const full = countWords(observations.filter((each) => !each.narrowed));
  const narrower = countWords(observations.filter((each) => each.narrowed));
  return [full, narrower && `on a narrower task: ${narrower}`].filter(Boolean).join('; ');
}

function countWords(observations: readonly Observation[]): string {
  return [...groupBy(observations, (each) => each.count)]
    .map(([count, seen]) => tallyWords(count, tallyOf(seen)))
    .join('; ');
}
