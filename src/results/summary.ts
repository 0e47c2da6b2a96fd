import type { SkillIdentity } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { isOwnWish, PROBED_LAYERS } from './causes.js';
import { isBad, type Layer, type Observation, toneOf, within } from './counts.js';
import { isReported } from './layers.js';
import type { Cell } from './overview.js';
import type { Result } from './result.js';
import { isShared, modelKey, type Setting } from './settings.js';
import { isDecided, type Verdict } from './verdict.js';

/** A verdict that fails, or a probed layer that went only in part, in one setting of one client. */
export interface Problem {
  result: Result;
  layer: Layer;
  /** Absent where the layer depends on neither model nor company. */
  setting: Setting | undefined;
  /** Only for a failure. */
  verdict: Verdict | undefined;
  /** Only for a probed layer. It has the status and the cause. */
  seen: Observation | undefined;
}

const isLimited = (seen: Observation) => toneOf(seen) === 'part' && seen.status !== 'hidden' && !isOwnWish(seen.cause);

/** What is wrong with a skill in a client as it stands now. Failures come first. */
export function problemsOf({ judged, layers, results }: Cell): Problem[] {
  const failures = currentSettings(judged?.isDecided ? judged : undefined).flatMap(({ result, setting, index }) => {
    const verdict = result.verdicts[index];
    if (!verdict?.layer) return [];
    const seen = verdict.reason.code === 'layer-failed' ? verdict.reason.seen.findLast(isBad) : undefined;
    return { result, setting, layer: verdict.layer, verdict, seen };
  });
  const limits = PROBED_LAYERS.flatMap((layer) => {
    const newest = results.find(({ client }) => client.version === layers[layer].version);
    return currentSettings(newest).flatMap(({ result, setting }) => {
      const seen = within(setting.observations, layer).at(-1);
      return seen && isLimited(seen) ? { result, setting, layer, verdict: undefined, seen } : [];
    });
  });
  return [...failures, ...limits].flatMap((problem, index, all) => {
    if (!isShared({ count: problem.layer })) return problem;
    return all.findIndex(({ layer }) => layer === problem.layer) === index ? { ...problem, setting: undefined } : [];
  });
}

/** Those of the headline's revision. */
function currentSettings(result: Result | undefined) {
  const all = result?.settings.map((setting, index) => ({ result, setting, index })) ?? [];
  return all.filter(({ setting }) => setting.revision === all[0]?.setting.revision);
}

/** From the best news to none. */
export const SUMMARIES = [
  ...(['pass', 'works-with-setup', 'listed', 'tried', 'hidden', 'limited', 'fails'] as const),
  ...(['installed', 'blocked', 'untested'] as const),
];
export type SummaryCode = (typeof SUMMARIES)[number];

/** A skill in a client, in one word: the verdict, or else how far it was seen to get. Every reader shows this. */
export interface Summary {
  code: SummaryCode;
  /** Only if it is decided. */
  verdict: Verdict | undefined;
  problems: Problem[];
  isStale: boolean;
}

export function summaryOf(cell: Cell): Summary {
  const { judged, reached, layers } = cell;
  const problems = problemsOf(cell);
  const verdict = judged?.isDecided && isDecided(judged.verdict) ? judged.verdict : undefined;
  if (verdict && verdict.status !== 'in-queue')
    return { code: verdict.status, verdict, problems, isStale: verdict.stale.length > 0 };

  const codeOf = (): SummaryCode => {
    if (problems.length > 0) return 'limited';
    if (!reached) return Object.values(layers).some(isReported) ? 'blocked' : 'untested';
    if (reached.layer === 'selection' || reached.layer === 'outcome') return 'tried';
    if (reached.layer !== 'listing') return 'installed';
    return reached.seen.at(-1)?.status === 'hidden' || isOwnWish(reached.seen.at(-1)?.cause) ? 'hidden' : 'listed';
  };
  return { code: codeOf(), verdict: undefined, problems, isStale: Boolean(reached?.stale.length) };
}

/** The problems of many skills, by what went wrong and why, then by where. The worst and commonest come first. */
export function groupProblems(problems: readonly Problem[]): Problem[][][] {
  const kinds = groupBy(problems, ({ verdict, layer, seen }) =>
    [Boolean(verdict), layer, seen?.status, seen?.cause, seen?.defect].join(),
  );
  const failsFirst = (kind: Problem[]) => Number(Boolean(kind[0]?.verdict));
  return [...kinds.values()]
    .sort((a, b) => failsFirst(b) - failsFirst(a) || b.length - a.length)
    .map((kind) => {
      const places = groupBy(kind, ({ result, setting }) => `${result.client.name} ${modelKey(setting?.model)}`);
      return [...places.values()].sort((a, b) => b.length - a.length);
    });
}

/** The skills that have these problems, each once. */
export const skillsWith = (problems: readonly Problem[]): SkillIdentity[] => [
  ...new Set(problems.map(({ result }) => result.skill)),
];
