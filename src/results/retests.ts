import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';
import type { ValueOf } from '../format/vocabulary.js';
import { isBad, type Observation, observe } from './counts.js';
import { type History, versionOf } from './history.js';

export interface Retest {
  report: string;
  /** `narrowed` also for a repeat of a narrowed retest. */
  as: ValueOf<'follows'>;
  client: { name: string; version: string | null };
  testedAt: string;
  /** In its runs, or with none in the whole report. */
  seen: Observation[];
}

/** A report in which something fell short, beside the reports that tried again. */
export interface Failure {
  report: string;
  testedAt: string;
  /** Everything in the counts in which something fell short. */
  seen: Observation[];
  /** Retests of retests too, unless the one between fell short and so is a failure of its own. */
  retests: Retest[];
}

export function fellShort(seen: Observation): boolean {
  if (seen.count === 'weak') return seen.status !== 'selected';
  return isBad(seen) || seen.status === 'failed' || seen.status === 'partial';
}

export function failuresOf(observations: readonly Observation[], history: History): Failure[] {
  return [...groupBy(observations, (each) => each.report)].flatMap(([report, seen]) => {
    const counts = new Set(seen.filter(fellShort).map((each) => each.count));
    if (counts.size === 0) return [];
    const short = seen.filter((each) => counts.has(each.count));
    return { report: report.id, testedAt: report.testedAt, seen: short, retests: retestsOf(report, history) };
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
      seen: ofRuns.length > 0 ? ofRuns : seen,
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
