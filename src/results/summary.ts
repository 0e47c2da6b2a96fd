import type { SkillIdentity } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { isOwnWish, PROBED_LAYERS, type Route } from './causes.js';
import { isBad, type Layer, type Observation, toneOf, within } from './counts.js';
import { isReported } from './layers.js';
import type { Cell } from './overview.js';
import type { Result } from './result.js';
import { isShared, modelKey } from './settings.js';
import { isDecided, type Verdict } from './verdict.js';

/** A verdict that fails, or a probed layer that went only in part, in one client. */
export interface Problem {
  result: Result;
  layer: Layer;
  /** Only where it was seen with this model, or by this route, and not in the usual way too. */
  model: string | null;
  route: Route | undefined;
  /** Only for a failure. */
  verdict: Verdict | undefined;
  /** Only for a probed layer. It has the status and the cause. */
  seen: Observation | undefined;
}

const isLimited = (seen: Observation) => toneOf(seen) === 'part' && seen.status !== 'hidden' && !isOwnWish(seen.cause);

const kindOf = ({ verdict, layer, seen }: Problem) =>
  [Boolean(verdict), layer, seen?.status, seen?.cause, seen?.defect].join();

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
  const all = [...failures, ...limits].map(
    ({ setting: { model, route }, ...problem }): Problem => ({
      ...problem,
      model: isShared({ count: problem.layer }) ? null : model,
      route,
    }),
  );
  const covers = (one: Problem, other: Problem) =>
    kindOf(one) === kindOf(other) &&
    (!one.route || one.route === other.route) &&
    ((!one.model && one.seen) || modelKey(one.model) === modelKey(other.model));
  return all.filter((each, index) =>
    all.every((other, at) => !covers(other, each) || (covers(each, other) && at >= index)),
  );
}

/** Those of the headline's revision. */
function currentSettings(result: Result | undefined) {
  const all = result?.settings.map((setting, index) => ({ result, setting, index })) ?? [];
  return all.filter(({ setting }) => setting.revision === all[0]?.setting.revision);
}

/** From the best news to none. */
export const SUMMARIES = [
  ...(['pass', 'works-with-setup', 'listed', 'tried', 'hidden', 'limited', 'fails'] as const),
  ...(['installed', 'blocked', 'planned', 'untested'] as const),
];
export type SummaryCode = (typeof SUMMARIES)[number];

/** A skill in a client, in one word: the verdict, or else how far it was seen to get. Every reader shows this. */
export interface Summary {
  code: SummaryCode;
  /** Only if it is decided. */
  verdict: Verdict | undefined;
  problems: Problem[];
  isStale: boolean;
  /** The client's version that it rests on. */
  version: string | null;
}

/** Every page of a site asks for it, in each language. */
const summaries = new WeakMap<Cell, Summary>();

export function summaryOf(cell: Cell): Summary {
  const summary = summaries.get(cell) ?? summarise(cell);
  summaries.set(cell, summary);
  return summary;
}

function summarise(cell: Cell): Summary {
  const { judged, reached, layers } = cell;
  const problems = problemsOf(cell);
  const verdict = judged?.isDecided && isDecided(judged.verdict) ? judged.verdict : undefined;
  if (judged && verdict && verdict.status !== 'in-queue')
    return {
      code: verdict.status,
      verdict,
      problems,
      isStale: verdict.stale.length > 0,
      version: judged.client.version,
    };

  const codeOf = (): SummaryCode => {
    if (problems.length > 0) return 'limited';
    if (!reached && Object.values(layers).some(isReported)) return 'blocked';
    if (!reached) return cell.planned ? 'planned' : 'untested';
    if (reached.layer === 'selection' || reached.layer === 'outcome') return 'tried';
    if (reached.layer !== 'listing') return 'installed';
    return reached.seen.at(-1)?.status === 'hidden' || isOwnWish(reached.seen.at(-1)?.cause) ? 'hidden' : 'listed';
  };
  const { version = null } = problems[0]?.result.client ?? reached ?? judged?.client ?? {};
  const view = problems[0] ? layers[problems[0].layer] : reached;
  return { code: codeOf(), verdict: undefined, problems, isStale: Boolean(view?.stale.length), version };
}

export const settingKey = ({ route, model }: Problem): string =>
  [route, modelKey(model)].filter(Boolean).join(' ') || 'usual';

/** The problems of many skills, by what went wrong and why, then by where. The worst and commonest come first. */
export function groupProblems(problems: readonly Problem[]): Problem[][][] {
  const kinds = groupBy(problems, kindOf);
  const failsFirst = (kind: Problem[]) => Number(Boolean(kind[0]?.verdict));
  return [...kinds.values()]
    .sort((a, b) => failsFirst(b) - failsFirst(a) || b.length - a.length)
    .map((kind) => {
      const places = groupBy(kind, (problem) => `${problem.result.client.name} ${settingKey(problem)}`);
      return [...places.values()].sort((a, b) => b.length - a.length);
    });
}

/** The skills that have these problems, each once. */
export const skillsWith = (problems: readonly Problem[]): SkillIdentity[] => [
  ...new Set(problems.map(({ result }) => result.skill)),
];
