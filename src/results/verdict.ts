import { goodShare, wordingsOf } from './battery.js';
import { type Cause, type Company, isOwnWish, PROBED_LAYERS, type Route } from './causes.js';
import { isBad, type Layer, type Observation, reportsOf, within } from './counts.js';
import { type History, STALE_REASONS, type StaleReason } from './history.js';
import { type Judged, judgedIn } from './judged.js';
import {
  type Answer,
  type Failed,
  finishedRate,
  type Gain,
  gainAnswer,
  gainOf,
  holdsForMost,
  type Need,
  probedLayerAnswer,
  type Rate,
  rateAnswer,
  runsToMeet,
  wordingsAnswer,
} from './questions.js';
import type { Setting } from './settings.js';
import { SIGNIFICANCE } from './statistics.js';

export const VERDICT_STATUSES = ['pass', 'works-with-setup', 'fails', 'in-queue'] as const;
export type VerdictStatus = (typeof VERDICT_STATUSES)[number];

/** What the runs showed. A rate with no runs is left out. */
export interface Measured {
  rates: Rate[];
  gain: Gain | undefined;
}

export type Reason =
  | Failed
  | ({ code: 'holds'; setup: string[] } & Measured)
  | ({ code: 'undecided'; needs: Need[]; runsToDecide: number | undefined } & Measured);

/** What must be read beside a verdict. */
export type VerdictNote =
  /** The reports that were outvoted on a probed layer. */
  | { code: 'minority'; seen: Observation[]; of: number }
  | { code: 'judged-by-name' }
  | { code: 'replaced'; reports: number }
  | { code: 'other-settings'; verdicts: Verdict[] };

export interface Verdict {
  status: VerdictStatus;
  /** For `fails`: the first layer that failed, and why if that is known. */
  layer?: Layer;
  cause?: Cause | undefined;
  reason: Reason;
  notes: VerdictNote[];
  stale: StaleReason[];
  model: string | null;
  digest: string | null;
  company: Company;
  route: Route | undefined;
  runs: number;
}

export const isDecided = ({ status }: Verdict): boolean => status !== 'in-queue';

/** Then a sentence has no room for all that is needed, so it gives only the runs. */
export const isFarFromDecided = (reason: Reason): boolean =>
  reason.code === 'undecided' && reason.needs.length > 3 && Boolean(reason.runsToDecide);

/** What a verdict that has runs still needs, if its sentence does not say. */
export const unsaidNeeds = ({ reason, runs }: Verdict): Need[] =>
  reason.code === 'undecided' && runs > 0 && isFarFromDecided(reason) ? reason.needs : [];

/** One answer, with the layer that it is about and the observations behind it. */
type Question = Answer & { layer: Layer; seen: readonly Observation[] };

export function verdictOf(setting: Setting, history: History, significance = SIGNIFICANCE): Verdict {
  const judged = judgedIn(setting, history);
  const { seen, replaced } = judged;
  const { model, company, route, runs, revision, isCurrent } = setting;
  const byName = isJudgedByName(seen);
  const { questions, measured } = ask(judged, byName, significance);

  const failure = questions.find(({ failed }) => failed);
  const needs = questions.flatMap((question) => question.needs ?? []);
  const notes = PROBED_LAYERS.flatMap((layer) => minorityIn(within(seen, layer)));
  if (byName) notes.push({ code: 'judged-by-name' });
  if (replaced > 0) notes.push({ code: 'replaced', reports: replaced });

  // It is stale when all the evidence for any one of its grounds is.
  const grounds = failure
    ? [failure]
    : needs.length > 0
      ? [{ seen }]
      : questions.filter(({ layer }) => layer !== 'discovery' && layer !== 'listing');
  const found = history.staleAny(grounds.map((ground) => reportsOf(ground.seen)));
  const stale = STALE_REASONS.filter((reason) =>
    reason === 'skill' ? revision && !isCurrent : found.includes(reason),
  );
  const about = { notes, stale, model, digest: revision?.digest ?? null, company, route, runs };

  if (failure?.failed) {
    const cause = failure.seen.findLast((each) => each.cause)?.cause;
    return { status: 'fails', layer: failure.layer, cause, reason: failure.failed, ...about };
  }
  if (needs.length > 0)
    return {
      status: 'in-queue',
      reason: { code: 'undecided', needs, runsToDecide: runsToMeet(needs), ...measured },
      ...about,
    };
  const setup = extraSteps(seen);
  return {
    status: setup.length > 0 ? 'works-with-setup' : 'pass',
    reason: { code: 'holds', setup, ...measured },
    ...about,
  };
}

/** Every question, in the order of the layers. */
function ask({ seen, battery, baseline, untried }: Judged, byName: boolean, significance: number) {
  const questions: Question[] = PROBED_LAYERS.map((layer) => {
    const answer = probedLayerAnswer(seen, layer);
    const needs = layer === 'install' ? installNeeds(seen) : [];
    const own = answer.failed ? within(seen, layer).filter(isBad) : describedInstalls(seen);
    return { layer, ...answer, needs, seen: own };
  });
  const rates: Rate[] = [];
  const kinds = byName
    ? ([['called-by-name', 'named']] as const)
    : ([
        ['selected', 'selection'],
        ['stayed-out', 'unwanted'],
      ] as const);
  for (const [name, count] of kinds) {
    const own = within(seen, count);
    const { hits, runs } = goodShare(own);
    const wordings = wordingsOf(own, count === 'unwanted' ? 'ignore' : 'select');
    rates.push({ name, hits, runs });
    questions.push({ layer: 'selection', ...wordingsAnswer({ name, hits, runs }, wordings, significance), seen: own });
  }
  // A skill that does not load even when it is called cannot be selected.
  if (!byName && !battery?.selected.hits) {
    const named = within(seen, 'named');
    const { failed } = rateAnswer({ name: 'called-by-name', ...goodShare(named) }, significance);
    if (failed) questions.push({ layer: 'selection', failed, seen: named });
  }

  const [finished, gain, outcomes] = [finishedRate(seen), gainOf(baseline), within(seen, 'outcome')];
  rates.push(finished);
  const isUnseen = finished.runs === 0 && gain;
  const answer = isUnseen
    ? { needs: [{ code: 'good-runs', name: 'finished', count: 1 } as const] }
    : rateAnswer(finished, significance);
  questions.push({ layer: 'outcome', ...answer, seen: outcomes });
  const compared = new Set(baseline?.pairs.flatMap((pair) => (pair.checks ? pair.reports : [])));
  questions.push({
    layer: 'outcome',
    ...gainAnswer(gain, significance),
    seen: seen.filter(({ run, report }) => run && compared.has(report.id)),
  });
  if (untried > 0) questions.push({ layer: 'outcome', needs: [{ code: 'retests', count: untried }], seen: [] });
  return { questions, measured: { rates: rates.filter(({ runs }) => runs > 0), gain } };
}

/** A skill that asks to be kept from the model cannot be picked by it. One that waits for a file can, given the file. */
const isJudgedByName = (seen: readonly Observation[]) =>
  holdsForMost(within(seen, 'listing'), ({ status, cause }) => status === 'hidden' || isOwnWish(cause)) &&
  !within(seen, 'selection').some(({ status }) => status === 'selected');

const goodInstalls = (seen: readonly Observation[]) => within(seen, 'install').filter((each) => !isBad(each));
const describedInstalls = (seen: readonly Observation[]) =>
  goodInstalls(seen).filter(({ report }) => report.install?.extraSetup);

function installNeeds(seen: readonly Observation[]): Need[] {
  if (describedInstalls(seen).length > 0) return [];
  return [{ code: goodInstalls(seen).length > 0 ? 'setup-stated' : 'install' }];
}

/** The steps beyond the skill's README, if most reports that speak of them list some. */
function extraSteps(seen: readonly Observation[]): string[] {
  const lists = describedInstalls(seen).map(({ report }) => report.install?.extraSetup ?? []);
  return holdsForMost(lists, (steps) => steps.length > 0) ? [...new Set(lists.flat())] : [];
}

function minorityIn(seen: readonly Observation[]): VerdictNote[] {
  const hasFailed = holdsForMost(seen, isBad);
  const outvoted = seen.filter((each) => isBad(each) !== hasFailed);
  return outvoted.length > 0 ? [{ code: 'minority', seen: outvoted, of: seen.length }] : [];
}

/** The first of a result's verdicts, saying where another setting has been decided otherwise. */
export function headlineOf([first, ...others]: readonly [Verdict, ...Verdict[]]): Verdict {
  const verdicts = others.filter(
    (other) => isDecided(other) && (other.status !== first.status || other.layer !== first.layer),
  );
  // A failure that other settings do not share is narrower than it looks, even if they are not decided.
  if (first.status === 'fails' && verdicts.length === 0) verdicts.push(...others.filter((other) => !isDecided(other)));
  return verdicts.length > 0 ? { ...first, notes: [...first.notes, { code: 'other-settings', verdicts }] } : first;
}
