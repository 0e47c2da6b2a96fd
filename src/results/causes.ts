import type { Report } from '../format/types.js';
import type { ValueOf } from '../format/vocabulary.js';

export type Cause = ValueOf<'cause'>;

/** The layers that a probe observes with no model, so that one report can decide them. */
export const PROBED_LAYERS = ['discovery', 'install', 'listing'] as const;
export type ProbedLayer = (typeof PROBED_LAYERS)[number];

/** The skill asked for it, so it is no failure. */
export const isOwnWish = (cause: Cause | undefined): boolean =>
  cause === 'internal' || cause === 'manual-only' || cause === 'paths';

/** The client does it to every skill, so it says nothing of this one. */
export const isClientWide = (cause: Cause | undefined): boolean => cause === 'names-only';

/** What `probe` wrote in words before a layer had a `cause`. The first that matches is taken. */
const STORED_PROBE_WORDS: [RegExp, Cause][] = [
  [/only the client's own skill of this name/, 'built-in-name'],
  [/leaves the skill out, as the skill asks/, 'manual-only'],
  [/doctor says: [^.]*`metadata\.internal/, 'internal'],
  [/doctor says: The description has [\d,]+ characters/, 'description-too-long'],
  [/doctor says:/, 'defect'],
  [/and \d+ of the description's \d+ characters/, 'description-limit'],
];

/** Why a layer fell short, as the report states it or as an older probe's own words show it. */
export function causeOf(report: Report, layer: ProbedLayer): Cause | undefined {
  const { origin, client, discovery, install, listing } = report;
  const stated = report[layer]?.cause;
  if (stated) return stated;
  if (layer === 'install') return install?.leftOut?.length ? 'files-left-out' : undefined;
  const words = layer === 'discovery' ? discovery?.error : listing?.status !== 'full' && listing?.evidence;
  if (!words || origin?.tool !== 'skill-compat probe' || companyOf(report) !== 'alone') return undefined;
  if (client.name === 'codex' && words.endsWith('and no description.')) return 'names-only';
  return STORED_PROBE_WORDS.find(([pattern]) => pattern.test(words))?.[1];
}

export type Company = 'alone' | 'beside-others';

export const companyOf = ({ client }: Report): Company =>
  client.otherSkills?.length || client.beside?.length ? 'beside-others' : 'alone';

/** A way of installing under which a client may treat the same skill differently. The usual one has no name. */
export type Route = 'plugin' | 'global';

/** The scope decides only what is listed, so it does not split runs. */
export function routeOf({ install, listing, runs }: Report): Route | undefined {
  if (install?.method === 'plugin') return 'plugin';
  return install?.scope === 'global' && listing && !runs?.length ? 'global' : undefined;
}
