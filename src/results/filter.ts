import coerce from 'semver/functions/coerce.js';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { CannotRunError } from '../format/errors.js';
import { normaliseClientName } from '../format/known-clients.js';
import { nearestWord, sameWord } from '../format/spelling.js';
import type { Report } from '../format/types.js';
import { isExactVersion, normaliseVersion } from '../format/versions.js';
import { type ValueOf, valuesOf } from '../format/vocabulary.js';
import { COUNT_NAMES, type CountName, LAYERS, type Status, statusesOf } from './counts.js';
import { versionOf } from './history.js';
import { layerView, STATES, type State } from './layers.js';
import type { Result } from './result.js';
import { VERDICT_STATUSES, type VerdictStatus } from './verdict.js';

/** Which reports are counted. */
export interface ReportFilter {
  /** One client, or any of several. */
  client?: string | readonly string[] | undefined;
  /** An exact version, or a range such as `>=0.170` or `2.1.x`. */
  clientVersion?: string | undefined;
  os?: ValueOf<'os'> | undefined;
  model?: string | undefined;
  /** The skill's digest, or its first characters. */
  digest?: string | undefined;
}

/** Which results are shown. */
export interface ResultFilter {
  /** Those with evidence in this count. */
  layer?: CountName | undefined;
  /** Those with this status, in `layer` if that is given: one of the format's, or how a layer stands. */
  status?: Status | Exclude<State, 'planned'> | undefined;
  verdict?: VerdictStatus | undefined;
  /** Those that are stale, or whose verdict is. */
  stale?: boolean | undefined;
}

/** The choice that was meant, whatever its letter case. Anything else is refused, with the choices. */
export function parseChoice<Choice extends string>(what: string, typed: string, choices: readonly Choice[]): Choice {
  const choice = sameWord(typed, choices);
  if (choice) return choice;
  const near = nearestWord(typed, choices);
  const hint = near ? ` Did you mean "${near}"?` : '';
  throw new CannotRunError(`"${typed}" is not ${what}.${hint} Choose from: ${choices.join(', ')}.`);
}

export function clientTest(client: ReportFilter['client']): (name: string) => boolean {
  if (client === undefined) return () => true;
  const names = new Set([client].flat().flatMap((each) => each.split(',').map(normaliseClientName)));
  return (name) => names.has(name);
}

/** Nothing if the filter lets every report through. */
export function reportTest({ client, clientVersion, os, model, digest }: ReportFilter) {
  const tests: ((report: Report) => boolean)[] = [];
  if (client !== undefined) {
    const isWanted = clientTest(client);
    tests.push((report) => isWanted(report.client.name));
  }
  if (clientVersion !== undefined) {
    const isInRange = versionTest(clientVersion);
    tests.push((report) => isInRange(versionOf(report)));
  }
  if (os !== undefined) {
    const system = parseChoice('an operating system', os, valuesOf('os'));
    tests.push((report) => report.client.os === system);
  }
  if (model !== undefined) tests.push((report) => report.client.model?.toLowerCase() === model.trim().toLowerCase());
  if (digest !== undefined) {
    const hex = /^(?:sha256:)?([0-9a-f]{1,64})…?$/.exec(digest.trim().toLowerCase())?.[1];
    if (!hex) throw new CannotRunError(`"${digest}" is not a digest. Give sha256:… or its first hex digits.`);
    tests.push((report) => report.skill.digest?.startsWith(`sha256:${hex}`) ?? false);
  }
  return tests.length === 0 ? undefined : (report: Report) => tests.every((test) => test(report));
}

const LOOSELY = { loose: true, includePrerelease: true };

function versionTest(typed: string): (version: string | null) => boolean {
  const exact = normaliseVersion(typed);
  // `2.1` stands for every 2.1.x, as it does in npm.
  const isWhole = isExactVersion(exact) && !/^v?\d+(?:\.\d+)?$/.test(exact);
  if (isWhole) return (version) => version === exact;
  const range = exact === '' ? null : validRange(exact, LOOSELY);
  if (range === null)
    throw new CannotRunError(
      `"${typed}" is not a version or a range. Write it like 0.177.3, 2.1.x or ">=0.170 <0.178".`,
    );
  return (version) => version !== null && satisfies(coerce(version, LOOSELY) ?? '', range, LOOSELY);
}

/** Nothing if the filter lets every result through. */
export function resultTest(filter: ResultFilter) {
  const tests: ((result: Result) => boolean)[] = [];
  if (filter.layer !== undefined || filter.status !== undefined) tests.push(evidenceTest(filter));
  if (filter.verdict !== undefined) {
    const verdict = parseChoice('a verdict', filter.verdict, VERDICT_STATUSES);
    tests.push((result) => result.verdict.status === verdict);
  }
  if (filter.stale) tests.push((result) => result.stale.length > 0 || result.verdict.stale.length > 0);
  return tests.length === 0 ? undefined : (result: Result) => tests.every((test) => test(result));
}

function evidenceTest(filter: ResultFilter): (result: Result) => boolean {
  const counts = filter.layer === undefined ? COUNT_NAMES : [parseChoice('a layer', filter.layer, COUNT_NAMES)];
  if (filter.status === undefined) return (result) => result.observations.some((seen) => counts.includes(seen.count));
  const layers = LAYERS.filter((layer) => counts.includes(layer));
  const states = layers.length > 0 ? STATES.filter((state) => state !== 'planned') : [];
  const choices = [...new Set([...counts.flatMap(statusesOf), ...states])];
  const status = parseChoice(filter.layer ? `a status of ${counts[0]}` : 'a status', filter.status, choices);
  return (result) =>
    result.observations.some(
      (seen) => counts.includes(seen.count) && (seen.status === status || seen.count === status),
    ) || layers.some((layer) => layerView([result], layer).state === status);
}
