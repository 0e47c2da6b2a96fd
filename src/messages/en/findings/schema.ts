import type { JsonType, NamedShape, SchemaAdvice, SchemaMistake } from '../../../format/causes.js';
import type { DateFault } from '../../../format/dates.js';
import { quote } from '../../../format/problem.js';
import type { Catalogue } from '../../catalogue.js';
import { allOf, oneOf } from '../words.js';

const TYPES: Record<JsonType, string> = {
  object: 'an object',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

const SHAPES: Record<NamedShape, string> = {
  name: 'one line with no control characters',
  reportId: '8 to 128 of a-z, 0-9, ".", "_" and "-"',
  planId: 'up to 128 of a-z, 0-9, ".", "_" and "-", starting with a letter or a digit',
  plannedTask: 'a plan id, "#" and a task id, in lower case',
  client: 'a lower-case slug',
  login: 'a GitHub login, without "@"',
  repository: '"owner/repo"',
  source: '"owner/repo", "npm:package" or an https address',
  url: 'an http or https address with no spaces',
  digest: '"sha256:" and 64 lower-case hex digits',
  commit: '7 to 64 lower-case hex digits',
};

/** Each completes "That date …". */
export const DATE_FAULTS: Record<DateFault, string> = {
  'no-offset': 'has a time but no time zone offset',
  'no-such-time': 'is not a time of day',
  'no-such-day': 'is not a day in the calendar',
  ambiguous: 'could be day first or month first',
  incomplete: 'is not a date with a year, month and day',
};

const named = (field: string) => (field === '' ? 'The file' : `\`${field}\``);
const holds = ({ field, value }: { field: string; value: string }) => `${named(field)} is ${quote(value)}`;

export const MISTAKES: Catalogue<SchemaMistake> = {
  'unknown-key': ({ key }) => `The key ${quote(key)} is not part of the format here.`,
  'misspelt-key': ({ key }) => `The key ${quote(key)} differs from the format's in letter case, spaces or punctuation.`,
  missing: ({ field }) => `${named(field)} is missing.`,
  null: ({ field }) => `${named(field)} is null.`,
  blank: ({ field }) => `${named(field)} is blank.`,
  'empty-list': ({ field }) => `${named(field)} is an empty list.`,
  'wrong-type': ({ field, found, wanted }) => `${named(field)} is ${TYPES[found]}, but must be ${TYPES[wanted]}.`,
  'wrong-constant': ({ field, wanted }) => `${named(field)} is not ${wanted}.`,
  'out-of-range': ({ field, comparison, limit }) => `${named(field)} must be ${comparison} ${limit}.`,
  'too-long': ({ field, limit }) => `${named(field)} is over ${limit} characters long.`,
  'too-many-items': ({ field, limit }) => `${named(field)} has over ${limit} items.`,
  'misspelt-choice': (found) => `${holds(found)}, but values are lower case, with hyphens and no spaces.`,
  'unknown-choice': (found) => `${holds(found)}, which is not one of: ${oneOf(found.choices)}.`,
  'stray-space': (found) => `${holds(found)}, with a stray space or invisible character.`,
  'misspelt-date': (found) => `${holds(found)}, but a date is written YYYY-MM-DD.`,
  'unreadable-date': (found) => `${holds(found)}, which ${DATE_FAULTS[found.fault]}.`,
  'wrong-shape': (found) => `${holds(found)}, but must be ${SHAPES[found.shape]}.`,
};

export const ADVICE: Catalogue<SchemaAdvice> = {
  write: ({ value }) => (typeof value === 'string' ? `Write ${quote(value)}.` : `Write ${value}, without quotes.`),
  'did-you-mean': ({ value }) => `Did you mean "${value}"?`,
  'write-like': ({ value }) => `Write it like "${value}".`,
  'delete-key': ({ keys }) => `Delete it, or use one of: ${oneOf(keys)}.`,
  'write-object': ({ keys }) => `Write one object with these keys: ${allOf(keys)}.`,
  add: ({ about, choices, example }) => {
    if (choices) return `Add it. ${about} One of: ${oneOf(choices)}.`;
    return example ? `Add it. ${about} For example: ${JSON.stringify(example)}.` : `Add it. ${about}`;
  },
  'fill-in': ({ about }) => `Fill it in. ${about}`,
  'add-item': ({ about }) => `Add an item. ${about}`,
  correct: ({ about }) => `Correct it. ${about}`,
  'leave-out': () => 'Leave out a layer or a field that was not observed.',
  'record-block': () => 'Record what stopped the test as a `block`, and leave this layer out.',
  choose: () => 'Choose the one that says what was seen.',
  shorten: () => 'Shorten it.',
  'write-date': () => 'Write it like "2026-08-13" or "2026-08-13T14:30:00+08:00".',
  'write-digits': () => 'Write digits only, with no quotes, unit or thousands separator.',
  'add-brackets': () => 'Put it inside [ and ].',
  'drop-brackets': () => 'Write one text in double quotes, without [ and ].',
  'add-quotes': () => 'Put it in double quotes.',
};
