import { compareDates } from '../format/dates.js';
import { type CountName, type Observation, reportsOf } from './counts.js';
import type { Result } from './result.js';
import { fellShort, observationWords } from './retests.js';
import { shareOf } from './statistics.js';
import { bearingOf, isBad, isGood, type Layer, STATES, type StaleReason, type State, versionWords } from './words.js';

/** How one layer stands, in one result or over a client's versions. */
export interface LayerView {
  layer: Layer;
  state: State;
  /** The client's version that the evidence is from. Null with no evidence, or where the report states none. */
  version: string | null;
  stale: StaleReason[];
  /** A few words for a table's cell, such as "2 of 3" or "by name 1 of 1". */
  short: string;
  /** The evidence in plain words, such as "selected in 2 of 3 runs, not selected in 1". It quotes no user. */
  words: string;
  /** What must be read beside it: a retest, a block, or lesser evidence from a newer version. */
  notes: string[];
  /** The ids of the reports behind `words`. */
  reports: string[];
}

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
  const state = planned ? 'planned' : 'untested';
  const words = STATES[state].label.toLowerCase();
  return { layer, state, version: null, stale: [], short: words, words, notes: [], reports: [] };
}

const dateOf = ({ seen }: Evidence) => seen.at(-1)?.report.testedAt ?? '';

export const viewOf = (layer: Layer, evidence: Evidence, newest = evidence): LayerView =>
  new EvidenceView(layer, evidence, newest);

/** An overview reads only some of these for each of thousands of cells, so each is worked out when it is read. */
class EvidenceView implements LayerView {
  readonly state: State;
  readonly version: string | null;

  constructor(
    readonly layer: Layer,
    private readonly evidence: Evidence,
    private readonly newest: Evidence,
  ) {
    this.state = evidence.state;
    this.version = evidence.result.client.version;
  }

  get stale(): StaleReason[] {
    const { result, seen } = this.evidence;
    return result.history.stale(seen.map((each) => each.report));
  }

  get short(): string {
    return shortOf(this.evidence);
  }

  get words(): string {
    return observationWords(this.evidence.seen);
  }

  get notes(): string[] {
    const { evidence, newest } = this;
    const notes = evidence.state === 'passed' ? [] : retestNotes(evidence);
    if (newest.rank > evidence.rank)
      notes.push(`on ${versionWords(newest.result.client.version)}: ${observationWords(newest.seen)}`);
    return notes;
  }

  get reports(): string[] {
    return reportsOf(this.evidence.seen).map((report) => report.id);
  }

  toJSON(): LayerView {
    return plainView(this);
  }
}

/** The view as plain data. */
export function plainView({ layer, state, version, stale, short, words, notes, reports }: LayerView): LayerView {
  return { layer, state, version, stale, short, words, notes, reports };
}

/** Whether there is anything behind the view, if only a block. */
export const isReported = ({ state }: LayerView): boolean => state !== 'untested' && state !== 'planned';

function retestNotes({ result: { history }, seen }: Evidence): string[] {
  const isRetested = (as: 'narrowed' | 'after-fix') =>
    seen.some((each) => fellShort(each) && history.wasRetested(each.report, as));
  const notes: string[] = [];
  if (isRetested('narrowed')) notes.push('retested on a narrower task');
  if (isRetested('after-fix')) notes.push('retested after a fix');
  return notes;
}

const SHORT: Partial<Record<Observation['status'], string>> = {
  found: 'found',
  'not-found': 'not found',
  identical: 'intact',
  present: 'present',
  differs: 'differs',
  misplaced: 'misplaced',
  missing: 'missing',
  full: 'in full',
  shortened: 'shortened',
  'name-only': 'name only',
  hidden: 'hidden',
  absent: 'absent',
  partial: 'in part',
  'awaiting-input': 'asked back',
};

function shortOf({ state, seen }: Evidence): string {
  const first = seen[0];
  if (!first || state === 'blocked') return 'blocked';
  const alike = seen.every((each) => each.status === first.status) ? SHORT[first.status] : undefined;
  if (alike && state !== 'weak' && !first.narrowed) return alike;
  const main = seen.filter((each) => each.count === first.count);
  const hits = main.filter((each) => (bearingOf(each) === 'none' ? isSuccess(each) : isGood(each)));
  const share = `${hits.length} of ${main.length}`;
  const unwanted = seen.filter(isOverTrigger).length;
  if (first.count === 'unwanted') return unwanted > 0 ? `${unwanted} unwanted` : 'stayed out';
  if (first.count === 'named') return `by name ${share}`;
  if (first.narrowed) return `narrower ${share}`;
  if (state === 'weak') return `weak ${share}`;
  return unwanted > 0 ? `${share}, ${unwanted} unwanted` : share;
}

const isSuccess = ({ status }: Observation) => status === 'selected' || status === 'complete';
