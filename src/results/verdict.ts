import type { Report } from '../format/types.js';
import { plural } from '../format/values.js';
import { type Baseline, baselineOf, hasBaseline } from './baseline.js';
import { type Battery, batteryOf, inBattery } from './battery.js';
import { type CountName, type Observation, reportsOf, tallyOf, within } from './counts.js';
import type { History } from './history.js';
import type { Judged } from './judged.js';
import { numberWords } from './statistics.js';
import { isBad, type Layer, listWords, type Marked, type StaleReason, staleWords, tallyWords } from './words.js';

export const VERDICTS = {
  pass: {
    symbol: '✓',
    tone: 'good',
    label: 'Pass',
    meaning: 'It installed by its own instructions, its battery was clean, and it met more checks than the baseline.',
  },
  'works-with-setup': {
    symbol: '+',
    tone: 'caution',
    label: 'Works with setup',
    meaning: 'The same as a pass, but it took steps beyond its instructions.',
  },
  fails: { symbol: '✗', tone: 'bad', label: 'Fails', meaning: 'It failed at the layer that is named.' },
  'in-queue': {
    symbol: '○',
    tone: 'neutral',
    label: 'In the queue',
    meaning: 'Evidence is still missing. That implies nothing about the skill.',
  },
} satisfies Record<string, Marked>;

export type VerdictStatus = keyof typeof VERDICTS;

export interface Verdict {
  status: VerdictStatus;
  /** The verdict and its reason in one sentence. It may quote a tester's steps. */
  sentence: string;
  /** For `fails`. */
  layer?: Layer;
  /** For `works-with-setup`: the steps beyond the skill's instructions. */
  setup?: string[];
  /** For `in-queue`: the evidence that is still missing. */
  missing?: string[];
  stale: StaleReason[];
}

interface Judgement extends Omit<Verdict, 'sentence' | 'stale'> {
  reason: string;
  /** The reports behind each thing that it rests on. It is stale when any one of those is. */
  grounds: (readonly Report[])[];
}

/** Takes the reports of one result. */
export function verdictOf(reports: readonly Report[], judged: Judged, history: History): Verdict {
  const { reason, grounds, status, layer, setup, missing } = judge(reports, judged);
  const stale = history.staleAny(grounds);
  const label = VERDICTS[status].label + (layer ? ` at ${layer}` : '');
  const clauses = [reason];
  if (judged.replaced > 0) clauses.push(`${plural(judged.replaced, 'report')} from before a change not judged`);
  if (stale.length > 0 && status !== 'in-queue') clauses.push('it is due for a retest');
  const sentence = `${label}${stale.length > 0 ? ` (${staleWords(stale)})` : ''}: ${clauses.join('; ')}.`;
  const verdict: Verdict = { status, sentence, stale };
  if (layer) verdict.layer = layer;
  if (setup) verdict.setup = setup;
  if (missing) verdict.missing = missing;
  return verdict;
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
  const score =
    checks && `${numberWords(checks.with)} of ${plural(checks.of, 'check')} against ${numberWords(checks.without)}`;
  // Means of thirds do not add up exactly.
  if (checks && checks.with - checks.without < 1e-9) {
    const reason = `it met ${score} without the skill, so no more than the baseline`;
    return { status: 'fails', layer: 'outcome', reason, grounds: [compared] };
  }

  const battery = batteryOf(seen);
  const missing = missingEvidence(installs.length > 0, described.length > 0, battery, checks !== undefined);
  if (baseline?.unchecked) missing.push(`checks for ${plural(baseline.unchecked, 'paired run')} that fell short`);
  if (untried > 0) missing.push(`a retest of ${plural(untried, 'task')} that failed before the change`);
  if (missing.length > 0)
    return { status: 'in-queue', missing, reason: `it still needs ${listWords(missing)}`, grounds: [reports] };
  const rest = `its battery of ${battery?.wordings.length} prompts was clean, and it met ${score} without the skill`;
  const grounds = [described, reportsOf(seen.filter(inBattery)), compared];
  if (setup.length === 0) return { status: 'pass', reason: `it installed by its own instructions, ${rest}`, grounds };
  const steps = setup.map((step) => step.trim().replace(/[.。]$/, '')).join('; ');
  const reason = `it installed after ${plural(setup.length, 'extra step')} (${steps}), ${rest}`;
  return { status: 'works-with-setup', setup, reason, grounds };
}

function comparedIn({ pairs }: Baseline, reports: readonly Report[]): Report[] {
  const ids = new Set(pairs.flatMap((pair) => (pair.checks ? pair.reports : [])));
  return reports.filter((report) => ids.has(report.id));
}

function failureIn(seen: readonly Observation[], count: CountName, layer: Layer): Judgement | undefined {
  const bad = seen.filter((each) => each.count === count && isBad(each));
  if (bad.length === 0) return undefined;
  return { status: 'fails', layer, reason: tallyWords(count, tallyOf(within(seen, count))), grounds: [reportsOf(bad)] };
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
  if (wrong.length === 0) return undefined;
  const battery = batteryOf(seen);
  const faults = (['select', 'ignore'] as const).flatMap((expect) => {
    const all = battery?.wordings.filter((wording) => wording.expect === expect) ?? [];
    const bad = all.filter((wording) => wording.finding !== 'clean').length;
    if (bad === 0) return [];
    return expect === 'select'
      ? `missed ${bad} of ${plural(all.length, 'prompt')} that should select it`
      : `over-triggered on ${bad} of ${plural(all.length, 'near miss', 'near misses')}`;
  });
  const grounds = [reportsOf(wrong)];
  return { status: 'fails', layer: 'selection', reason: `it ${listWords(faults)}`, grounds };
}

function missingEvidence(installed: boolean, described: boolean, battery: Battery | undefined, compared: boolean) {
  const missing: string[] = [];
  if (!described) missing.push(installed ? 'word on whether the install took extra steps' : 'an install by its README');
  if (!battery) missing.push('a trigger battery');
  const more = (share: { runs: number }) => (share.runs > 0 ? 'more ' : '');
  if (battery?.lacking.select)
    missing.push(`${plural(battery.lacking.select, `${more(battery.selected)}prompt`)} that should select it`);
  if (battery?.lacking.ignore) {
    const noun = `${more(battery.stayedOut)}near miss`;
    missing.push(plural(battery.lacking.ignore, noun, `${noun}es`));
  }
  if (!compared) missing.push('a baseline run with checks');
  return missing;
}
