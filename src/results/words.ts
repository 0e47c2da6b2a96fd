import { plural } from '../format/values.js';
import type { Term } from '../format/vocabulary.js';
import {
  type CountName,
  type Observation,
  type Status,
  type StatusOf,
  statusesOf,
  type Tally,
  totalOf,
} from './counts.js';

/** What an overview shows apart. `install` and `listing` are the two halves of the method's second layer. */
export const LAYERS = {
  discovery: { label: 'Found', meaning: "The installer's command finds the skill." },
  install: { label: 'Installed', meaning: 'The files are where the client reads them.' },
  listing: { label: 'Listed', meaning: 'The client offers the skill to its model.' },
  selection: { label: 'Selected', meaning: 'The model picks the skill by itself, and only when it should.' },
  outcome: { label: 'Finished', meaning: 'With the skill loaded, the task gets done.' },
} satisfies Record<string, Term>;

export type Layer = keyof typeof LAYERS;
export const LAYER_NAMES = Object.keys(LAYERS) as Layer[];

export interface Marked extends Term {
  /** One character that tells it from the others without colour. */
  symbol: string;
  tone: 'good' | 'bad' | 'caution' | 'neutral';
}

const marked = (symbol: string, tone: Marked['tone'], label: string, meaning: string): Marked => ({
  symbol,
  tone,
  label,
  meaning,
});

/** How a layer stands. Staleness is apart from this: any state with evidence can also be stale. */
export const STATES = {
  passed: marked('✓', 'good', 'Passed', 'It went as it should every time that it was tried.'),
  partial: marked('◐', 'caution', 'In part', 'Nothing failed, but something was missing or left open.'),
  mixed: marked('±', 'caution', 'Mixed', 'It failed in some tries and not in others.'),
  failed: marked('✗', 'bad', 'Failed', 'It failed every time that it was tried.'),
  narrowed: marked('<', 'caution', 'Narrower task only', 'Only a smaller task passed. The full one has not.'),
  named: marked('@', 'neutral', 'Called by name', 'It loads when called. Nobody has seen the model pick it unasked.'),
  weak: marked('~', 'neutral', 'Weak evidence', 'Something was seen, but not in a way that shows this layer.'),
  blocked: marked('!', 'neutral', 'Blocked', 'The test was stopped from outside. That says nothing of the skill.'),
  planned: marked('○', 'neutral', 'Planned', 'A task is published, and nobody has reported on it.'),
  untested: marked('·', 'neutral', 'Untested', 'Nobody has reported on it.'),
} satisfies Record<string, Marked>;

export type State = keyof typeof STATES;

export const STALE = marked('*', 'caution', 'Stale', 'It is old, or the client or the skill has changed since.');

export const STALE_REASONS = {
  age: { label: 'old', meaning: 'It was tested longer ago than this registry accepts.' },
  client: { label: 'older client', meaning: 'This registry asks for a retest on a later version of the client.' },
  skill: { label: 'skill changed', meaning: 'A later revision of the skill has been tested since.' },
} satisfies Record<string, Term>;

export type StaleReason = keyof typeof STALE_REASONS;

/** Such as "stale: old, skill changed". Empty with no reason. */
export function staleWords(reasons: readonly StaleReason[]): string {
  return reasons.length === 0 ? '' : `stale: ${reasons.map((reason) => STALE_REASONS[reason].label).join(', ')}`;
}

/** What each count is called, and what it takes. */
export const COUNTS: Record<CountName, Term> = {
  discovery: LAYERS.discovery,
  install: LAYERS.install,
  listing: LAYERS.listing,
  selection: { label: 'Selected', meaning: 'On the exact words of a first message that does not hint at the skill.' },
  named: { label: 'Called by name', meaning: 'On a task that names the skill.' },
  unwanted: { label: 'Near misses', meaning: 'On a task that the skill should stay out of.' },
  weak: { label: 'Weak evidence', meaning: 'On a task that was summarised, hinted at the skill or came later.' },
  outcome: LAYERS.outcome,
  unattributed: { label: 'Not attributed', meaning: 'How tasks ended in which the skill was not seen to load.' },
  blocked: { label: 'Blocked', meaning: STATES.blocked.meaning },
};

/** What a status says of the skill. */
export type Bearing = 'good' | 'part' | 'bad' | 'none';
type Reading = readonly [words: string, bearing: Bearing];

const ATTEMPTED = 'asked for but never loaded';

const READINGS: { [Name in CountName]: Record<StatusOf<Name>, Reading> } = {
  discovery: { found: ['found', 'good'], 'not-found': ['not found', 'bad'] },
  install: {
    identical: ['installed intact', 'good'],
    present: ['installed', 'good'],
    differs: ['installed with differences', 'bad'],
    misplaced: ['put in the wrong folder', 'bad'],
    missing: ['not installed', 'bad'],
  },
  listing: {
    full: ['listed in full', 'good'],
    shortened: ['listed with a shortened description', 'part'],
    'name-only': ['listed by name only', 'part'],
    hidden: ["hidden at the skill's wish", 'part'],
    absent: ['not listed', 'bad'],
  },
  selection: { selected: ['selected', 'good'], 'not-selected': ['not selected', 'bad'], attempted: [ATTEMPTED, 'bad'] },
  named: {
    selected: ['loaded when called by name', 'good'],
    'not-selected': ['not loaded when called by name', 'bad'],
    attempted: ['called by name but never loaded', 'bad'],
  },
  unwanted: {
    selected: ['selected when it should stay out', 'bad'],
    'not-selected': ['stayed out, as it should,', 'good'],
    attempted: ['asked for when it should stay out', 'bad'],
  },
  weak: { selected: ['selected', 'none'], 'not-selected': ['not selected', 'none'], attempted: [ATTEMPTED, 'none'] },
  outcome: {
    complete: ['finished', 'good'],
    partial: ['partly finished', 'part'],
    failed: ['failed', 'bad'],
    'awaiting-input': ['ended on a question', 'part'],
  },
  unattributed: {
    complete: ['finished', 'none'],
    partial: ['partly finished', 'none'],
    failed: ['failed', 'none'],
    'awaiting-input': ['ended on a question', 'none'],
  },
  blocked: {
    account: ['blocked by sign-in or quota', 'none'],
    platform: ['blocked by an outage', 'none'],
    local: ["blocked by the tester's machine", 'none'],
    unknown: ['blocked for an unknown cause', 'none'],
  },
};

const readingOf = (count: CountName, status: Status) => (READINGS[count] as Record<Status, Reading>)[status];

export const bearingOf = ({ count, status }: { count: CountName; status: Status }): Bearing =>
  readingOf(count, status)[1];

export const isGood = (seen: Observation): boolean => bearingOf(seen) === 'good';
export const isBad = (seen: Observation): boolean => bearingOf(seen) === 'bad';

/** A status in plain words, such as "stayed out, as it should". */
export const statusWords = (count: CountName, status: Status): string => readingOf(count, status)[0].replace(/,$/, '');

const CAVEATS: Partial<Record<CountName, string>> = {
  weak: ' (weak evidence)',
  unattributed: ' (the skill was not seen to load)',
};

/** A tally in plain words, such as "selected in 2 of 3 runs, not selected in 1". Empty for an empty tally. */
export function tallyWords(count: CountName, tally: Tally): string {
  const unit = count === 'discovery' || count === 'install' || count === 'listing' ? 'report' : 'run';
  const statuses = statusesOf(count).filter((status) => tally[status]);
  const parts = statuses.map((status, index) => {
    const words = readingOf(count, status)[0];
    const times = tally[status] ?? 0;
    if (count === 'blocked') return `${words} ${times === 1 ? 'once' : `${times} times`}`;
    return index === 0 ? `${words} in ${times} of ${plural(totalOf(tally), unit)}` : `${words} in ${times}`;
  });
  return parts.length === 0 ? '' : parts.join(', ') + (CAVEATS[count] ?? '');
}

export const versionWords = (version: string | null | undefined): string => version ?? 'unknown version';

/** "a", "a and b", "a, b and c". */
export function listWords(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
