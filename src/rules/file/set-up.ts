import { DAY_MS, instantOf } from '../../format/dates.js';
import { isKnownClient, nearestClient } from '../../format/known-clients.js';
import { isExactVersion } from '../../format/versions.js';
import type { FileRule, Violation } from '../rule.js';

export const inexactVersion: FileRule = {
  id: 'inexact-version',
  *report({ client: { version }, installer = '' }) {
    if (version !== undefined && !isExactVersion(version))
      yield { code: 'inexact-version', pointer: '/client/version', version };
    const installerVersion = /.@([^@]*)$/.exec(installer)?.[1];
    if (installerVersion !== undefined && !isExactVersion(installerVersion))
      yield { code: 'inexact-installer', pointer: '/installer', version: installer };
  },
};

export const unknownClient: FileRule = {
  id: 'unknown-client',
  report: (report) => checkClient(report.client.name, '/client/name'),
  plan: (plan) => plan.clients?.flatMap((name, index) => checkClient(name, `/clients/${index}`)) ?? [],
};

function checkClient(name: string, pointer: string): Violation[] {
  if (isKnownClient(name)) return [];
  if (name === 'other') return [{ code: 'client-other', severity: 'warning', pointer }];
  const known = nearestClient(name);
  return known ? [{ code: 'client-like-known', severity: 'warning', pointer, name, known }] : [];
}

/** The day of grace covers every time zone. */
export const isFutureDate = (testedAt: string, now: number): boolean => instantOf(testedAt) > now + DAY_MS;

export const futureDate: FileRule = {
  id: 'future-date',
  *report({ testedAt }, now) {
    if (isFutureDate(testedAt, now)) yield { code: 'future-date', pointer: '/testedAt', testedAt };
  },
};

/** The month in which Agent Skills were first released. */
const FIRST_SKILLS = '2025-10';

export const earlyDate: FileRule = {
  id: 'early-date',
  *report({ testedAt, skill: { committedAt } }) {
    const pointer = '/testedAt';
    // A merged report cannot be corrected, so only a date in another decade is worth a warning that never ends.
    const lenientOnceMerged = testedAt < '2020' || 'silent';
    if (testedAt < FIRST_SKILLS) yield { code: 'date-before-skills', pointer, testedAt, lenientOnceMerged };
    // A commit's date comes from its author's clock, and a day with no time may end a day later somewhere.
    else if (committedAt && instantOf(testedAt) + 2 * DAY_MS < instantOf(committedAt))
      yield { code: 'date-before-commit', severity: 'warning', pointer, testedAt, committedAt };
  },
};
