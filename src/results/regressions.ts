import { LAYERS, type Layer } from './counts.js';
import { FACTORS, type Factor, factorKey } from './disagreements.js';
import { type Evidence, evidenceOn, hasLowerRate, type LayerView, type State, viewOf } from './layers.js';
import type { Result } from './result.js';
import { isShared, modelKey, type Setting } from './settings.js';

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

/** One report decides a probed layer. A difference between runs may be chance. */
const isWorse = (evidence: Evidence, than: Evidence) =>
  evidence.seen[0]?.run ? hasLowerRate(evidence, than) : standingOf(evidence) < standingOf(than);

/** Takes one skill's results in one client, newest version first. */
export function regressionsOf(results: readonly Result[]): Regression[] {
  const versioned = results.filter((result) => result.client.version !== null);
  if (versioned.length < 2) return [];
  return LAYERS.flatMap((layer) => {
    const line = versioned.flatMap((result) => evidenceOn(result, layer) ?? []).filter(({ rank }) => rank === 0);
    return line.flatMap((after, index) => {
      const before = comparable(line[index + 1], after, layer);
      if (!before || !isWorse(after, before)) return [];
      const recovered = line.slice(0, index).findLast((later) => {
        const again = comparable(later, after, layer);
        return (
          again && !isWorse(again, before) && standingOf(again) >= Math.min(standingOf(before), standingOf(after) + 1)
        );
      });
      return regression(layer, before, after, recovered?.result.client.version ?? null);
    });
  });
}

/** Another version's evidence by the same route, in the same company, and with the same model if it has that. */
function comparable(other: Evidence | undefined, { setting }: Evidence, layer: Layer): Evidence | undefined {
  if (!other) return undefined;
  const hasSameModel = ({ model }: Setting) => Number(modelKey(model) === modelKey(setting.model));
  const settings = other.result.settings.filter(
    ({ company, route }) => route === setting.route && (company === setting.company || isShared({ count: layer })),
  );
  const evidence = evidenceOn(
    other.result,
    layer,
    settings.sort((a, b) => hasSameModel(b) - hasSameModel(a)),
  );
  return evidence?.rank === 0 ? evidence : undefined;
}

function regression(layer: Layer, earlier: Evidence, later: Evidence, recoveredIn: string | null): Regression {
  const alsoChanged = FACTORS.filter((factor) => {
    if (factor === 'company' || factor === 'route') return false;
    const valuesOf = ({ seen }: Evidence) => seen.flatMap((each) => factorKey(each, factor) ?? []);
    const known = new Set(valuesOf(earlier));
    return known.size > 0 && valuesOf(later).some((value) => !known.has(value));
  });
  const [before, after] = [viewOf(layer, earlier), viewOf(layer, later)];
  return { client: later.result.client.name, layer, before, after, alsoChanged, recoveredIn };
}
