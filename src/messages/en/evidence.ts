import { clientLabel } from '../../format/known-clients.js';
import { groupBy } from '../../format/values.js';
import type * as results from '../../results/index.js';
import { briefOf, type Observation, type Status, statusesOf, tallyOf, totalOf } from '../../results/index.js';
import { type Catalogue, wordsFor } from '../catalogue.js';
import { percent } from '../numbers.js';
import { factors, layers, staleReasons, states } from './terms.js';
import { allOf, plural } from './words.js';

const STATUSES: Record<Status, string> = {
  found: 'found',
  'not-found': 'not found',
  identical: 'installed intact',
  present: 'installed',
  differs: 'installed with differences',
  misplaced: 'put in the wrong folder',
  missing: 'not installed',
  full: 'listed in full',
  shortened: 'listed with a shortened description',
  'name-only': 'listed by name only',
  hidden: "hidden at the skill's wish",
  absent: 'not listed',
  selected: 'selected',
  'not-selected': 'not selected',
  attempted: 'asked for but never loaded',
  complete: 'finished',
  partial: 'partly finished',
  failed: 'failed',
  'awaiting-input': 'ended on a question',
  account: 'blocked by sign-in or quota',
  platform: 'blocked by an outage',
  local: "blocked by the tester's machine",
  unknown: 'blocked for an unknown cause',
};

const STATUSES_IN: { [Name in results.CountName]?: Partial<typeof STATUSES> } = {
  named: {
    selected: 'loaded when called by name',
    'not-selected': 'not loaded when called by name',
    attempted: 'called by name but never loaded',
  },
  unwanted: {
    selected: 'selected when it should stay out',
    'not-selected': 'stayed out as it should',
    attempted: 'asked for when it should stay out',
  },
};

export const status = (count: results.CountName, value: Status): string =>
  STATUSES_IN[count]?.[value] ?? STATUSES[value];

/** Such as "selected in 2 of 3 runs, not selected in 1". Empty for an empty tally. */
export function tally(count: results.CountName, counted: results.Tally): string {
  const unit = count === 'discovery' || count === 'install' || count === 'listing' ? 'report' : 'run';
  const present = statusesOf(count).filter((value) => counted[value]);
  const parts = present.map((value, index) => {
    if (count === 'blocked')
      return `${status(count, value)} ${counted[value] === 1 ? 'once' : `${counted[value]} times`}`;
    return `${status(count, value)} in ${counted[value]}${index === 0 ? ` of ${plural(totalOf(counted), unit)}` : ''}`;
  });
  if (parts.length > 0 && count === 'weak') return `${parts.join(', ')} (weak evidence)`;
  if (parts.length > 0 && count === 'unattributed') return `${parts.join(', ')} (the skill was not seen to load)`;
  return parts.join(', ');
}

const tallies = (observations: readonly Observation[]) =>
  [...groupBy(observations, ({ count }) => count)].map(([count, own]) => tally(count, tallyOf(own))).join('; ');

/** Any observations, count by count. Those of a narrower task are told apart. It quotes no user. */
export function seen(observations: readonly Observation[]): string {
  const full = tallies(observations.filter((each) => !each.narrowed));
  const narrower = tallies(observations.filter((each) => each.narrowed));
  return [full, narrower && `on a narrower task: ${narrower}`].filter(Boolean).join('; ');
}

const SHORT: Partial<typeof STATUSES> = {
  identical: 'intact',
  full: 'in full',
  partial: 'in part',
  'awaiting-input': 'asked back',
};

const BRIEFS: Catalogue<results.Brief> = {
  state: ({ state }) => states[state].label.toLowerCase(),
  listed: () => 'listed',
  status: (brief) => SHORT[brief.status] ?? brief.status.replace('-', ' '),
  'near-misses': ({ unwanted }) => (unwanted > 0 ? `${unwanted} unwanted` : 'stayed out'),
  share: ({ hits, runs, unwanted }) => `${hits} of ${runs}${unwanted > 0 ? `, ${unwanted} unwanted` : ''}`,
  'by-name': ({ hits, runs }) => `by name ${hits} of ${runs}`,
  narrower: ({ hits, runs }) => `narrower ${hits} of ${runs}`,
  weak: ({ hits, runs }) => `weak ${hits} of ${runs}`,
};

/** A few words for a table's cell, such as "2 of 3". */
export const brief = (view: results.LayerView): string => wordsFor(BRIEFS, briefOf(view));

export const evidence = (view: results.LayerView): string => seen(view.seen) || brief(view);

const NOTES: Catalogue<results.LayerNote> = {
  'retested-narrower': () => 'retested on a narrower task',
  'retested-after-fix': () => 'retested after a fix',
  'newer-version': (note) => `on ${version(note.version)}: ${seen(note.seen)}`,
};

export const notes = (view: results.LayerView): string[] => view.notes.map((note) => wordsFor(NOTES, note));

export const version = (number: string | null | undefined): string => number ?? 'unknown version';

export const client = (of: { name: string; version?: string | null }): string =>
  `${clientLabel(of.name)} ${of.version ?? '(unknown version)'}`;

/** Such as "stale: old, skill changed". Empty with no reason. */
export const stale = (reasons: readonly results.StaleReason[]): string =>
  reasons.length === 0 ? '' : `stale: ${reasons.map((reason) => staleReasons[reason].label).join(', ')}`;

export const rateCaveat: string = 'A rate holds for these tasks only.';

/** "selected in 2 of 3 runs", or from ten runs "selected in 8 of 10 runs (80%, 95% interval 49–94%)". */
export const share = (expect: 'select' | 'ignore', { hits, runs, rate }: results.Share): string =>
  `${expect === 'select' ? 'selected' : 'stayed out'} in ${hits} of ${plural(runs, 'run')}` +
  (rate ? ` (${percent(rate.value)}%, 95% interval ${percent(rate.low)}–${percent(rate.high)}%)` : '');

export function retest({ as, seen: observations }: results.Retest): string {
  if (as === 'narrowed')
    return `on a narrower task, not the full one: ${tallies(observations) || 'nothing that counts'}`;
  return `${as === 'repeat' ? 'repeated' : 'after a fix'}: ${seen(observations) || 'nothing that counts'}`;
}

export const factorList = (list: readonly results.Factor[]): string => allOf(list.map((factor) => factors[factor]));

export const notStated: string = 'not stated';

export const disagreement = (of: results.Disagreement): string => `${tally(of.count, of.tally)}; ${explanation(of)}`;

export function explanation({ by, alsoBy, afterFix }: results.Disagreement): string {
  const split = `it splits by ${factorList(by)}${alsoBy.length > 0 ? `, and equally by ${factorList(alsoBy)}` : ''}`;
  const cause =
    by.length > 0 ? split : 'no stated task, skill revision, surface, OS, model, company or route explains it';
  return `${cause}${afterFix ? '; some of it is from after a fix' : ''}`;
}

export const exceptions = (named: number, usual: number): string =>
  `${named} of ${named + usual} ${named === 1 ? 'differs' : 'differ'} from the rest`;

export const evenPairs = (count: number): string =>
  `On ${plural(count, 'task')} that ${count === 1 ? 'is' : 'are'} not shown, as many checks were met without the skill as with it.`;

export function regression({ before, after, alsoChanged, recoveredIn }: results.Regression): string {
  const clauses = [`${evidence(before)} on ${before.version}, then ${evidence(after)} on ${after.version}`];
  if (alsoChanged.length > 0) clauses.push(`the ${factorList(alsoChanged)} changed too`);
  if (recoveredIn) clauses.push(`it recovered in ${recoveredIn}`);
  return clauses.join('; ');
}

export function score({ areas, total, outOf }: results.Score): string {
  const given = areas.flatMap((each) => (each.points === null ? [] : `${each.area} ${each.points}/${each.outOf}`));
  if (given.length === 0) return "Notes only, one person's judgement";
  const left = areas.flatMap((each) => (each.points === null ? each.area : []));
  const parts = `${given.join(', ')}${left.length > 0 ? `; ${allOf(left)} not scored` : ''}`;
  return `${total} out of ${outOf} (${parts}), one person's judgement`;
}

const JUDGES = { machine: 'the machine', model: 'a model', person: 'a person', unstated: 'a judge that is not named' };

/** Such as "a model (gpt-5)". */
export const judge = ({ by, model }: Omit<results.Judge, 'checks'>): string =>
  JUDGES[by ?? 'unstated'] + (model ? ` (${model})` : '');

export const judges = (all: readonly results.Judge[]): string =>
  allOf(all.map((each) => `${plural(each.checks, 'check')} by ${judge(each)}`));

/** Such as "finished: 2 of 3", where no column names the layer. */
export const layerBrief = (view: results.LayerView): string =>
  view.layer === 'discovery' || briefOf(view).code === 'listed'
    ? brief(view)
    : `${layers[view.layer].label.toLowerCase()}: ${brief(view)}`;

/** A status with no count, for a table's cell. */
export const shortStatus = ({ count, status: value }: Observation): string =>
  value === 'name-only' || value === 'shortened' || value === 'differs'
    ? value.replace('-', ' ')
    : status(count, value);

/** Joins clauses that this catalogue has worded. */
export const clauses = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('; ');
