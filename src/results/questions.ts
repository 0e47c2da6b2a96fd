// The four questions of a verdict. Each holds, fails or is not decided. docs/reading.md has their error rates.
import type { Baseline } from './baseline.js';
import { BATTERY_SIZE, type Wording } from './battery.js';
import type { ProbedLayer } from './causes.js';
import { isBad, type Observation, within } from './counts.js';
import { binomialCdf, studentCdf } from './distributions.js';
import { spreadOf, sumOf } from './statistics.js';

/** The rates that a pass needs. */
export const BARS = { selected: 0.9, 'called-by-name': 0.9, 'stayed-out': 0.9, finished: 0.85 } as const;
export type RateName = keyof typeof BARS;

export interface Rate {
  name: RateName;
  hits: number;
  runs: number;
}

export interface Gain {
  /** A pair is a run with the skill and a run of the same task without it. */
  pairs: number;
  /** The mean shares of checks met, from 0 to 1. */
  with: number;
  without: number;
  /** Of the pairs' differences. */
  deviation: number;
}

export type Failed =
  | { code: 'layer-failed'; seen: Observation[] }
  | { code: 'low-rate'; rate: Rate }
  | { code: 'wrong-wording'; rate: Rate; wordings: number; runs: number }
  | { code: 'no-gain'; gain: Gain };

/** Evidence that a verdict still lacks. A `count` is of wordings, runs or pairs, as the code says. */
export type Need =
  | { code: 'install' | 'setup-stated' }
  | { code: 'wordings'; name: Exclude<RateName, 'finished'>; count: number; more: boolean }
  | { code: 'good-runs'; name: RateName; count: number }
  | { code: 'pairs'; count: number; more: boolean }
  | { code: 'harder-checks' }
  | { code: 'retests'; count: number };

/** It holds if it has neither. */
export type Answer = { failed?: Failed; needs?: Need[] };

/** Whether most reports saw the layer fail. A tie goes to the newest. */
export function probedLayerAnswer(observations: readonly Observation[], layer: ProbedLayer): Answer {
  const seen = within(observations, layer);
  return holdsForMost(seen, isBad) ? { failed: { code: 'layer-failed', seen } } : {};
}

/** Takes the items oldest first. */
export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  const lead = 2 * items.filter(test).length - items.length;
  return lead === 0 ? items.slice(-1).some(test) : lead > 0;
}

/** Shares such as 27 in 30 must not miss their bar by a rounding error. */
const TOLERANCE = 1e-9;

export function rateAnswer(rate: Rate, significance: number): Answer {
  const { name, hits, runs } = rate;
  const count = Math.ceil((BARS[name] * runs - hits) / (1 - BARS[name]) - TOLERANCE);
  if (count <= 0) return {};
  if (binomialCdf(hits, runs, BARS[name]) <= significance) return { failed: { code: 'low-rate', rate } };
  return { needs: [{ code: 'good-runs', name, count }] };
}

const RUNS_TO_FAIL_A_WORDING = 3;

export function wordingsAnswer(
  rate: Rate & { name: Exclude<RateName, 'finished'> },
  wordings: readonly Wording[],
  significance: number,
): Answer {
  const { failed, needs = [] } = rateAnswer(rate, significance);
  if (failed) return { failed };
  const wrong = wordings.filter(({ hits, runs }) => hits === 0 && runs >= RUNS_TO_FAIL_A_WORDING);
  if (wrong.length > 0)
    return {
      failed: { code: 'wrong-wording', rate, wordings: wrong.length, runs: sumOf(wrong.map(({ runs }) => runs)) },
    };
  const count =
    rate.name === 'stayed-out'
      ? BATTERY_SIZE.ignore - wordings.filter(({ exact }) => exact).length
      : BATTERY_SIZE.select - wordings.length;
  return { needs: count > 0 ? [{ code: 'wordings', name: rate.name, count, more: rate.runs > 0 }, ...needs] : needs };
}

/** A run that ended on a question is complete if it met all its checks, and otherwise does not count. */
export function finishedRate(observations: readonly Observation[]): Rate {
  const metAll = ({ run }: Observation) =>
    Boolean(run?.outcome?.checks?.length && run.outcome.checks.every(({ met }) => met));
  const seen = within(observations, 'outcome').filter((each) => each.status !== 'awaiting-input' || metAll(each));
  const hits = seen.filter(({ status }) => status === 'complete' || status === 'awaiting-input').length;
  return { name: 'finished', hits, runs: seen.length };
}

export const GAIN = {
  pairsToHold: 3,
  pairsToFail: 9,
  /** A gain that is shown to be smaller is of no use. */
  useful: 0.1,
  /** A baseline that meets this share of the checks leaves no room to show a gain. */
  tooEasy: 0.9,
} as const;

/** Pairs each task's runs in their order. The side that was run more often shares its extra runs among the pairs. */
export function gainOf(baseline: Baseline | undefined): Gain | undefined {
  const pairs = (baseline?.pairs ?? []).flatMap(({ checks }) => {
    if (!checks) return [];
    const length = Math.min(checks.with.runs, checks.without.runs);
    const share = (met: number[], pair: number) =>
      spreadOf(met.filter((_, at) => at % length === pair)).mean / checks.of;
    return Array.from({ length }, (_, pair) => ({
      with: share(checks.met.with, pair),
      without: share(checks.met.without, pair),
    }));
  });
  if (pairs.length === 0) return undefined;
  return {
    pairs: pairs.length,
    with: spreadOf(pairs.map((pair) => pair.with)).mean,
    without: spreadOf(pairs.map((pair) => pair.without)).mean,
    deviation: spreadOf(pairs.map((pair) => pair.with - pair.without)).deviation ?? 0,
  };
}

/** Beyond this, the estimate of how many pairs would decide is no longer searched for. */
const MOST_PAIRS = 200;

/** Paired t-tests, one-sided. */
export function gainAnswer(gain: Gain | undefined, significance: number): Answer {
  if (!gain || gain.pairs < GAIN.pairsToHold)
    return { needs: [{ code: 'pairs', count: GAIN.pairsToHold - (gain?.pairs ?? 0), more: gain !== undefined }] };
  const mean = gain.with - gain.without;
  const isShown = (lead: number, pairs: number) =>
    lead > TOLERANCE && studentCdf((lead / gain.deviation) * Math.sqrt(pairs), pairs - 1) > 1 - significance;
  const holds = (pairs: number) => isShown(mean, pairs);
  const fails = (pairs: number) => pairs >= GAIN.pairsToFail && isShown(GAIN.useful - mean, pairs);
  if (holds(gain.pairs)) return {};
  if (gain.without >= GAIN.tooEasy - TOLERANCE) return { needs: [{ code: 'harder-checks' }] };
  if (fails(gain.pairs)) return { failed: { code: 'no-gain', gain } };
  // How many it would take if the next pairs were like these.
  let pairs = gain.pairs + 1;
  while (pairs < MOST_PAIRS && !holds(pairs) && !fails(pairs)) pairs++;
  return { needs: [{ code: 'pairs', count: pairs - gain.pairs, more: true }] };
}

/** The fewest runs that could meet these needs. One run can meet several. Nothing if more runs alone cannot. */
export function runsToMeet(needs: readonly Need[]): number | undefined {
  let [tasks, nearMisses, baselines] = [0, 0, 0];
  for (const need of needs) {
    if (need.code === 'harder-checks') return undefined;
    if (!('count' in need)) continue;
    if ('name' in need && need.name === 'stayed-out') nearMisses = Math.max(nearMisses, need.count);
    else tasks = Math.max(tasks, need.count);
    if (need.code === 'pairs') baselines = need.count;
  }
  return tasks + nearMisses + baselines || undefined;
}
