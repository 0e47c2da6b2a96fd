import { compareDates } from '../../format/dates.js';
import type { Report } from '../../format/types.js';
import { valuesOf } from '../../format/vocabulary.js';
import * as say from '../../messages/en/results.js';
import { observe } from '../../results/index.js';
import { mismatchOf } from '../../rules/registry/retest-mismatch.js';
import { choicesOf, type Respondent } from '../questions.js';

const MOST_OFFERED = 15;

/** Offers the newest reports of the same skill and client, each only in the ways that this one can follow it. */
export async function askFollows(
  ask: Respondent,
  report: Report,
  reports: readonly Report[],
): Promise<Report['follows']> {
  const canFollow = (earlier: Report, as: NonNullable<Report['follows']>['as']) =>
    (as !== 'narrowed' || Boolean(report.runs && earlier.runs)) &&
    !mismatchOf({ ...report, follows: { report: earlier.id, as } }, earlier);
  const candidates = reports
    .filter((each) => !each.withdrawn && each.client.name === report.client.name)
    .filter((each) => valuesOf('follows').some((as) => canFollow(each, as)))
    .sort((a, b) => compareDates(b.testedAt, a.testedAt))
    .slice(0, MOST_OFFERED);
  if (candidates.length === 0) return undefined;

  const choices = candidates.map((each) => ({
    value: each.id,
    label: each.id,
    hint: say.seen(observe([each])),
  }));
  const answer = await ask.choose({
    id: 'follows',
    message: 'Is this a retest of an earlier report?',
    choices: [{ value: 'no', label: 'No' }, ...choices],
  });
  const earlier = candidates.find(({ id }) => id === answer);
  if (!earlier) return undefined;
  const as = await ask.choose({
    id: 'follows.as',
    message: 'What kind of retest?',
    choices: choicesOf('follows', (each) => canFollow(earlier, each)),
  });
  return { report: earlier.id, as };
}
