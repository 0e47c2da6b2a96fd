import type { Report } from '../format/types.js';
import { type Baseline, baselineOf, hasBaseline } from './baseline.js';
import { type Battery, batteryOf, inBattery } from './battery.js';
import { type CountName, isBad, type Layer, type Observation, reportsOf, within } from './counts.js';
import type { History, StaleReason } from './history.js';
import type { Judged } from './judged.js';

export const VERDICT_STATUSES = ['pass', 'works-with-setup', 'fails', 'in-queue'] as const;
export type VerdictStatus = (typeof VERDICT_STATUSES)[number];

type Checks = NonNullable<Baseline['checks']>;

export type Reason =
  | { code: 'holds'; prompts: number; checks: Checks; setup: string[] }
  | { code: 'layer-failed'; seen: Observation[] }
  | { code: 'wrong-prompts'; battery: Battery }
  | { code: 'no-better'; checks: Checks }
  | { code: 'undecided'; needs: Need[] };

/** Evidence that a verdict still lacks. */
export type Need =
  | { code: 'install' | 'setup-stated' | 'battery' | 'baseline' }
  | { code: 'prompts' | 'near-misses'; count: number; more: boolean }
  | { code: 'checks' | 'retest'; count: number };

export interface Verdict {
  status: VerdictStatus;
  /** For `fails`. */
  layer?: Layer;
  reason: Reason;
  /** How many reports are not judged, because something was changed after them. */
  replaced: number;
  stale: StaleReason[];
}

interface Judgement extends Omit<Verdict, 'replaced' | 'stale'> {
  /** The reports behind each thing that it rests on. It is stale when any one of those is. */
  grounds: (readonly Report[])[];
}

/** Takes the reports of one result. */
export function verdictOf(reports: readonly Report[], judged: Judged, history: History): Verdict {
  const { grounds, ...verdict } = judge(reports, judged);
  return { ...verdict, replaced: judged.replaced, stale: history.staleAny(grounds) };
}

/** A quick look that spares most results the judging: every verdict needs a failure or a baseline. */
export const canBeDecided = (reports: readonly Report[], observations: readonly Observation[]): boolean =>
  observations.some(isBad) || hasBaseline(reports);

function judge(reports: readonly Report[], { seen, takes, untried }: Judged): Judgement {
  const baseline = baselineOf(reports, takes);
  const installs = seen.filter((each) => each.count === 'install' && !isBad(each));
  const described = installs.filter(({ report }) => report.install?.extraSetup).map(({ report }) => report);
  const setup = described.length > 0 ? [...new Set(described.flatMap(({ install }) => install?.extraSetup ?? []))] : [];
  const checks = baseline?.checks;
  const failure =
    seen.some(isBad) &&
    (failureBeforeOutcome(seen, installs.length > 0, setup.length > 0) ??
      (checks ? undefined : failedThroughout(seen, 'outcome', 'outcome')));
  if (failure) return failure;

  const compared = baseline ? comparedIn(baseline, reports) : [];
  // Means of thirds do not add up exactly.
  if (checks && checks.with - checks.without < 1e-9)
    return { status: 'fails', layer: 'outcome', reason: { code: 'no-better', checks }, grounds: [compared] };

  const battery = batteryOf(seen);
  const needs: Need[] = described.length > 0 ? [] : [{ code: installs.length > 0 ? 'setup-stated' : 'install' }];
  needs.push(...neededPrompts(battery));
  if (!checks) needs.push({ code: 'baseline' });
  if (baseline?.unchecked) needs.push({ code: 'checks', count: baseline.unchecked });
  if (untried > 0) needs.push({ code: 'retest', count: untried });
  if (needs.length > 0 || !battery || !checks)
    return { status: 'in-queue', reason: { code: 'undecided', needs }, grounds: [reports] };
  return {
    status: setup.length > 0 ? 'works-with-setup' : 'pass',
    reason: { code: 'holds', prompts: battery.wordings.length, checks, setup },
    grounds: [described, reportsOf(seen.filter(inBattery)), compared],
  };
}

function comparedIn({ pairs }: Baseline, reports: readonly Report[]): Report[] {
  const ids = new Set(pairs.flatMap((pair) => (pair.checks ? pair.reports : [])));
  return reports.filter((report) => ids.has(report.id));
}

function failureIn(seen: readonly Observation[], count: CountName, layer: Layer): Judgement | undefined {
  const bad = seen.filter((each) => each.count === count && isBad(each));
  if (bad.length === 0) return undefined;
  return {
    status: 'fails',
    layer,
    reason: { code: 'layer-failed', seen: within(seen, count) },
    grounds: [reportsOf(bad)],
  };
}

const failedThroughout = (seen: readonly Observation[], count: CountName, layer: Layer) =>
  within(seen, count).every(isBad) ? failureIn(seen, count, layer) : undefined;

/** A failure that the tester got past, by another way in or by extra steps, is not the verdict. */
function failureBeforeOutcome(
  seen: readonly Observation[],
  installed: boolean,
  withSetup: boolean,
): Judgement | undefined {
  const selected = seen.some((each) => each.count === 'selection' && each.status === 'selected');
  const loaded = seen.some((each) => each.status === 'selected');
  return (
    (installed || loaded ? undefined : failureIn(seen, 'discovery', 'discovery')) ??
    (withSetup ? undefined : failureIn(seen, 'install', 'install')) ??
    (selected ? undefined : failureIn(seen, 'listing', 'listing')) ??
    batteryFailure(seen) ??
    (selected ? undefined : failedThroughout(seen, 'named', 'selection'))
  );
}

function batteryFailure(seen: readonly Observation[]): Judgement | undefined {
  const wrong = seen.filter((each) => inBattery(each) && isBad(each));
  const battery = wrong.length > 0 && batteryOf(seen);
  if (!battery) return undefined;
  return {
    status: 'fails',
    layer: 'selection',
    reason: { code: 'wrong-prompts', battery },
    grounds: [reportsOf(wrong)],
  };
}

function neededPrompts(battery: Battery | undefined): Need[] {
  if (!battery) return [{ code: 'battery' }];
  const { lacking, selected, stayedOut } = battery;
  const prompts = { code: 'prompts', count: lacking.select, more: selected.runs > 0 } as const;
  const nearMisses = { code: 'near-misses', count: lacking.ignore, more: stayedOut.runs > 0 } as const;
  return [prompts, nearMisses].filter(({ count }) => count > 0);
}
