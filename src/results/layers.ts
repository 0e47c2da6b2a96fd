import { compareDates } from '../format/dates.js';
import { type CountName, isBad, isGood, type Layer, type Observation, reportsOf, type Status } from './counts.js';
import type { StaleReason } from './history.js';
import type { Result } from './result.js';
import { fellShort } from './retests.js';
import { shareOf } from './statistics.js';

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

export function evidenceOn(result: Result, layer: Layer): Evidence | undefined {
  const { observations } = result;
  const rank = KINDS[layer].findIndex((kind) => observations.some(kind.takes));
  const kind = rank < 0 ? undefined : KINDS[layer][rank];
  if (!kind) return undefined;
  let seen = observations.filter(kind.takes);
  if (layer === 'selection' && rank === 0 && observations.some(isNearMiss))
    seen = [...seen.filter((each) => !isNearMiss(each)), ...observations.filter(isNearMiss)];
  const state = stateOf(seen);
  return { result, rank, state: kind.shows?.(state) ?? state, seen };
}

/** Two mixed results are one state, yet with ten runs each their intervals can show that one did worse. */
export function hasLowerRate(evidence: Evidence, than: Evidence): boolean {
  const [own, other] = [evidence, than].map(({ seen }) => {
    const main = seen.filter((each) => !isNearMiss(each));
    return shareOf(main.filter(isGood).length, main.length).rate;
  });
  return own !== undefined && other !== undefined && own.high < other.low;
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

/** What a table's cell has room to say of a layer. */
export type Brief =
  | { code: 'state'; state: State }
  | { code: 'status'; status: Status }
  | { code: 'near-misses'; unwanted: number }
  | { code: 'share' | 'by-name' | 'narrower' | 'weak'; hits: number; runs: number; unwanted: number };

export function briefOf({ state, seen }: LayerView): Brief {
  const [first] = seen;
  if (!first || state === 'blocked') return { code: 'state', state };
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
