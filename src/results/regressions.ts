import { LAYERS, type Layer } from './counts.js';
import { FACTORS, type Factor, factorOf } from './disagreements.js';
import { type Evidence, evidenceOn, hasLowerRate, type LayerView, type State, viewOf } from './layers.js';
import type { Result } from './result.js';

/** A layer that did worse in a client's version than in the last one before it that has evidence on that layer. */
export interface Regression {
  client: string;
  layer: Layer;
  before: LayerView;
  after: LayerView;
  /** What else the two tests do not share, so that the client may not be the cause. */
  alsoChanged: Factor[];
  /** The first later version that did as well as before. */
  recoveredIn: string | null;
}

const STANDING: Partial<Record<State, number>> = { failed: 0, mixed: 1, partial: 2, passed: 3 };
const standingOf = (evidence: Evidence) => STANDING[evidence.state] ?? 0;

/** Takes one skill's results in one client, newest version first. */
export function regressionsOf(results: readonly Result[]): Regression[] {
  const versioned = results.filter((result) => result.client.version !== null);
  if (versioned.length < 2) return [];
  return LAYERS.flatMap((layer) => {
    const line = versioned.flatMap((result) => evidenceOn(result, layer) ?? []).filter(({ rank }) => rank === 0);
    const found: Regression[] = [];
    // By standing: the nearest later version that reached it.
    const reachedIn: (string | null)[] = [];
    for (const [index, after] of line.entries()) {
      const before = line[index + 1];
      if (before && standingOf(after) < standingOf(before))
        found.push(regression(layer, before, after, reachedIn[standingOf(before)] ?? null));
      else if (before?.state === 'mixed' && after.state === 'mixed' && hasLowerRate(after, before))
        found.push(regression(layer, before, after, reachedIn[standingOf(before) + 1] ?? null));
      for (let standing = 0; standing <= standingOf(after); standing++)
        reachedIn[standing] = after.result.client.version;
    }
    return found;
  });
}

function regression(layer: Layer, earlier: Evidence, later: Evidence, recoveredIn: string | null): Regression {
  const alsoChanged = FACTORS.filter((factor) => {
    const valuesOf = ({ seen }: Evidence) => seen.flatMap((each) => factorOf(each, factor) ?? []);
    const known = new Set(valuesOf(earlier));
    return known.size > 0 && valuesOf(later).some((value) => !known.has(value));
  });
  const [before, after] = [viewOf(layer, earlier), viewOf(layer, later)];
  return { client: later.result.client.name, layer, before, after, alsoChanged, recoveredIn };
}
