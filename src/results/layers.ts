import { compareDates } from '../format/dates.js';
import { goodShare } from './battery.js';
import { isClientWide } from './causes.js';
import { type CountName, isBad, isGood, type Layer, type Observation, reportsOf, type Status } from './counts.js';
import type { StaleReason } from './history.js';
import type { Result } from './result.js';
import { fellShort } from './retests.js';
import type { Setting } from './settings.js';
import { isLowerBeyondChance } from './statistics.js';

/** How a layer stands. Staleness is apart from this: any state with evidence can also be stale. */
export const STATES = [
  ...(['passed', 'partial', 'mixed', 'failed'] as const),
  ...(['narrowed', 'named', 'weak', 'blocked', 'planned', 'untested'] as const),
];
export type State = (typeof STATES)[number];

/** One layer's evidence, in one result or over a client's versions. */
export interface LayerView {
  layer: Layer;
  state: State;
  /** The client's version that the evidence is from. Null with no evidence, or where the report states none. */
  version: string | null;
  stale: StaleReason[];
  seen: Observation[];
  notes: LayerNote[];
}

/** What must be read beside a layer: a retest, or lesser evidence from a newer version. */
export type LayerNote =
  | { code: 'retested-narrower' }
  | { code: 'retested-after-fix' }
  | { code: 'newer-version'; version: string | null; seen: Observation[] };

/** The best evidence that one result has on one layer. */
export interface Evidence {
  result: Result;
  setting: Setting;
  /** 0 is what the layer asks for. Higher ranks stand in where there is none. */
  rank: number;
  state: State;
  seen: Observation[];
}

interface Kind {
  takes(seen: Observation): boolean;
  /** The state in place of the one that the observations alone would give. */
  shows?(state: State): State;
}

const full = (count: CountName): Kind => ({ takes: (seen) => seen.count === count && !seen.narrowed });
const weak = (count: CountName): Kind => ({ ...full(count), shows: () => 'weak' });
const unless = (instead: State) => (state: State) => (state === 'failed' || state === 'mixed' ? state : instead);
const narrower = (count: CountName): Kind => ({ takes: (seen) => seen.count === count, shows: unless('narrowed') });
const BLOCK: Kind = { takes: (seen) => seen.count === 'blocked', shows: () => 'blocked' };

/** The kinds of evidence on each layer, best first. */
const KINDS: Record<Layer, Kind[]> = {
  discovery: [full('discovery')],
  install: [full('install')],
  listing: [full('listing')],
  selection: [
    // Staying out shows nothing of being picked, but an over-trigger is a failure of this layer by itself.
    { takes: (seen) => (seen.count === 'selection' && !seen.narrowed) || isOverTrigger(seen) },
    narrower('selection'),
    { takes: (seen) => seen.count === 'named', shows: unless('named') },
    weak('weak'),
    { ...narrower('weak'), shows: () => 'weak' },
    weak('unwanted'),
    BLOCK,
  ],
  outcome: [
    full('outcome'),
    narrower('outcome'),
    weak('unattributed'),
    { ...narrower('unattributed'), shows: () => 'weak' },
    BLOCK,
  ],
};

const isNearMiss = (seen: Observation) => seen.count === 'unwanted';
const isOverTrigger = (seen: Observation) => isNearMiss(seen) && isBad(seen);

/** The best kind of evidence on a layer, from the first of the settings that has it. Settings are never pooled. */
export function evidenceOn(
  result: Result,
  layer: Layer,
  settings: readonly Setting[] = result.settings,
): Evidence | undefined {
  for (const [rank, kind] of KINDS[layer].entries()) {
    const setting = settings.find(({ observations }) => observations.some(kind.takes));
    if (!setting) continue;
    let seen = setting.observations.filter(kind.takes);
    if (layer === 'selection' && rank === 0)
      seen = [...seen.filter((each) => !isNearMiss(each)), ...setting.observations.filter(isNearMiss)];
    const state = stateOf(seen);
    return { result, setting, rank, state: kind.shows?.(state) ?? state, seen };
  }
  return undefined;
}

/** Whether its runs went wrong more often than chance explains, on tasks or on near misses. */
export function hasLowerRate({ seen }: Evidence, than: Evidence): boolean {
  return [false, true].some((nearMisses) => {
    const shareIn = (some: Observation[]) => goodShare(some.filter((each) => isNearMiss(each) === nearMisses));
    return isLowerBeyondChance(shareIn(seen), shareIn(than.seen));
  });
}

function stateOf(seen: readonly Observation[]): State {
  if (seen.every(isGood)) return 'passed';
  if (!seen.some(isBad)) return 'partial';
  // A skill that is never selected stays out of near misses too, and gets no credit for it.
  return seen.every((each) => isBad(each) || isNearMiss(each)) ? 'failed' : 'mixed';
}

/** A layer's newest evidence of the best kind. Takes one skill's results in one client, newest version first. */
export function layerView(results: readonly Result[], layer: Layer, planned = false): LayerView {
  let best: Evidence | undefined;
  let newest: Evidence | undefined;
  for (const result of results) {
    // A result with no version comes last, and can only be placed by its date.
    if (best?.rank === 0 && result.client.version !== null) continue;
    const evidence = evidenceOn(result, layer);
    if (!evidence) continue;
    newest ??= evidence;
    const isLater = best && result.client.version === null && compareDates(dateOf(evidence), dateOf(best)) > 0;
    if (!best || evidence.rank < best.rank || (evidence.rank === best.rank && isLater)) best = evidence;
  }
  if (best) return viewOf(layer, best, newest);
  return { layer, state: planned ? 'planned' : 'untested', version: null, stale: [], seen: [], notes: [] };
}

const dateOf = ({ seen }: Evidence) => seen.at(-1)?.report.testedAt ?? '';

export function viewOf(layer: Layer, { result, rank, state, seen }: Evidence, newest?: Evidence): LayerView {
  const { history, client } = result;
  const shortfalls = state === 'passed' ? [] : reportsOf(seen.filter(fellShort));
  const notes: LayerNote[] = [];
  if (shortfalls.some((report) => history.wasRetested(report, 'narrowed'))) notes.push({ code: 'retested-narrower' });
  if (shortfalls.some((report) => history.wasRetested(report, 'after-fix'))) notes.push({ code: 'retested-after-fix' });
  if (newest && newest.rank > rank)
    notes.push({ code: 'newer-version', version: newest.result.client.version, seen: newest.seen });
  return { layer, state, version: client.version, stale: history.stale(seen.map((each) => each.report)), seen, notes };
}

/** Whether there is anything behind the view, if only a block. */
export const isReported = ({ seen }: LayerView): boolean => seen.length > 0;

/** Why the layer fell short for this skill, where a report says so. */
export const causeIn = ({ seen }: Pick<LayerView, 'seen'>): Observation | undefined =>
  seen.findLast(({ cause }) => cause && !isClientWide(cause));

/** What a table's cell has room to say of a layer. */
export type Brief =
  | { code: 'state'; state: State }
  | { code: 'listed' }
  | { code: 'status'; status: Status }
  | { code: 'near-misses'; unwanted: number }
  | { code: 'share' | 'by-name' | 'narrower' | 'weak'; hits: number; runs: number; unwanted: number };

export function briefOf({ state, seen }: LayerView): Brief {
  const [first] = seen;
  if (!first || state === 'blocked') return { code: 'state', state };
  // What the client does to every skill is said once, of the client.
  if (seen.every(({ cause }) => isClientWide(cause))) return { code: 'listed' };
  const isCounted = first.run && first.status !== 'partial' && first.status !== 'awaiting-input';
  if (!isCounted && state !== 'weak' && !first.narrowed && seen.every((each) => each.status === first.status))
    return { code: 'status', status: first.status };
  const unwanted = seen.filter(isOverTrigger).length;
  if (isNearMiss(first)) return { code: 'near-misses', unwanted };
  const main = seen.filter((each) => each.count === first.count);
  const hits = main.filter((each) => isGood(each) || each.status === 'selected' || each.status === 'complete').length;
  const share = { hits, runs: main.length, unwanted };
  if (first.count === 'named') return { code: 'by-name', ...share };
  if (first.narrowed) return { code: 'narrower', ...share };
  return { code: state === 'weak' ? 'weak' : 'share', ...share };
}
