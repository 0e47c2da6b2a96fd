import type { ErrorObject } from 'ajv';
import { readDate } from './dates.js';
import { nearestClient, normaliseClientName } from './known-clients.js';
import { type Problem, quote } from './problem.js';
import { PATTERNS, type Schema, type Shape } from './schemas/parts.js';
import { nearestWord, normaliseSource, sameWord, squash, trimInvisible } from './spelling.js';

export type Explained = Pick<Problem, 'message' | 'remedy' | 'fix'>;

interface Mistake<Value = unknown> {
  field: string;
  value: Value;
  schema: Schema;
  optional: boolean;
  error: ErrorObject;
}

/** Words a value that the schema refused, with a fix where the value can only mean one thing. */
export function explainValue(mistake: Mistake): Explained {
  const { field, value, schema, optional, error } = mistake;
  if (value === null || (typeof value === 'string' && !new RegExp(PATTERNS.text).test(value))) {
    const message = `${field} is ${value === null ? 'null' : 'blank'}.`;
    if (optional) return { message, remedy: 'Leave out what was not observed.', fix: { kind: 'remove' } };
    return { message, remedy: `Fill it in. ${schema.description?.split('\n')[0]}` };
  }
  if (error.keyword === 'type') return wrongType(mistake);
  if (error.keyword === 'minItems')
    return { message: `${field} is an empty list.`, remedy: `Add an item. ${schema.description}` };
  if (error.keyword === 'const')
    return { message: `${field} is not ${schema.const}.`, remedy: `Write ${schema.const}.` };
  if (typeof value !== 'string')
    return { message: `${field} ${error.message}.`, remedy: `Correct it. ${schema.description}` };
  if (error.keyword === 'maxLength')
    return { message: `${field} is over ${schema.maxLength} characters long.`, remedy: 'Shorten it.' };
  return schema.enum ? wrongChoice({ ...mistake, value }, schema.enum) : wrongShape({ ...mistake, value });
}

const respell = (message: string, value: unknown): Explained => ({
  message,
  remedy: typeof value === 'string' ? `Write ${quote(value)}.` : `Write ${value}, without quotes.`,
  fix: { kind: 'set', value },
});

const TYPE_NAMES: Record<string, string> = {
  object: 'an object',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

function wrongType({ field, value, schema }: Mistake): Explained {
  const found = Array.isArray(value) ? 'array' : typeof value;
  const message = `${field} is ${TYPE_NAMES[found]}, but must be ${TYPE_NAMES[schema.type ?? '']}.`;
  if (typeof value === 'string') {
    const word = squash(value);
    if (schema.type === 'boolean' && (word === 'true' || word === 'false')) return respell(message, word === 'true');
    // "1.234" is a thousand and more in half the world, so three decimals are not read.
    const numeric = schema.type === 'integer' ? /^\d{1,15}$/ : /^\d{1,15}(?:\.\d{1,2})?$/;
    if (schema.type === 'integer' || schema.type === 'number') {
      if (numeric.test(value.trim())) return respell(message, Number(value));
      return { message, remedy: 'Write digits only, with no quotes, unit or thousands separator.' };
    }
  }
  if (schema.type === 'array' && schema.items?.type === found) {
    return { message, remedy: 'Put it inside [ and ].', fix: { kind: 'set', value: [value] } };
  }
  if (schema.type === 'string' && found === 'number')
    return { message, remedy: 'Put it in double quotes.', fix: { kind: 'quote' } };
  if (schema.type === 'string' && found === 'array')
    return { message, remedy: 'Write one text in double quotes, without [ and ].' };
  if (schema.type !== 'object') return { message, remedy: `Correct it. ${schema.description?.split('\n')[0]}` };
  const keys = schema.required?.length ? schema.required : Object.keys(schema.properties ?? {});
  return {
    message,
    remedy: `Write one object with these keys: ${keys.filter((key) => key !== '$schema').join(', ')}.`,
  };
}

const UNOBSERVED = ['unknown', 'not-run', 'not-tested', 'untested', 'skipped', 'n/a', 'none'];

function wrongChoice({ field, value }: Mistake<string>, choices: string[]): Explained {
  const same = sameWord(value, choices);
  if (same) return respell(`${field} is ${quote(value)}, but values are lower case, with hyphens and no spaces.`, same);
  const message = `${field} is ${quote(value)}, which is not one of: ${choices.join(', ')}.`;
  if (sameWord(value, UNOBSERVED)) return { message, remedy: 'Leave out a layer or a field that was not observed.' };
  if (sameWord(value, ['blocked']))
    return { message, remedy: 'Record what stopped the test as a `block`, and leave this layer out.' };
  const nearest = nearestWord(value, choices);
  return { message, remedy: nearest ? `Did you mean "${nearest}"?` : 'Choose the one that says what was seen.' };
}

const lowerCase = (text: string) => text.normalize('NFKC').toLowerCase();

/** For each shape: what it must be, and the respelling that cannot change what a value refers to. */
const SHAPES: Record<Exclude<Shape, 'text' | 'date'>, [must: string, fix?: (typed: string) => string | undefined]> = {
  name: ['one line with no control characters'],
  reportId: ['8 to 128 of a-z, 0-9, ".", "_" and "-"', lowerCase],
  planId: ['up to 128 of a-z, 0-9, ".", "_" and "-", starting with a letter or a digit', lowerCase],
  plannedTask: ['a plan id, "#" and a task id, in lower case', lowerCase],
  client: ['a lower-case slug', normaliseClientName],
  login: ['a GitHub login, without "@"', (typed) => typed.replace(/^@/, '')],
  repository: ['"owner/repo"', normaliseSource],
  source: ['"owner/repo", "npm:package" or an https address', normaliseSource],
  url: ['an http or https address with no spaces'],
  digest: ['"sha256:" and 64 lower-case hex digits', lowerCase],
  commit: ['7 to 64 lower-case hex digits', lowerCase],
};

function wrongShape({ field, value, schema, error }: Mistake<string>): Explained {
  const pattern: string = error.params.pattern ?? schema.pattern;
  const found = `${field} is ${quote(value)}`;
  const fits = (text: string | undefined) => text !== undefined && new RegExp(pattern, 'u').test(text);
  const trimmed = trimInvisible(value);
  if (trimmed !== value && fits(trimmed))
    return respell(`${found}, with a stray space or invisible character.`, trimmed);

  if (pattern === PATTERNS.date) {
    const reading = readDate(value);
    if ('date' in reading) return respell(`${found}, but a date is written YYYY-MM-DD.`, reading.date);
    return {
      message: `${found}, which ${reading.problem}.`,
      remedy: 'Write it like "2026-08-13" or "2026-08-13T14:30:00+08:00".',
    };
  }

  const shape = (Object.keys(SHAPES) as (keyof typeof SHAPES)[]).find((name) => PATTERNS[name] === pattern) ?? 'name';
  const [must, fix] = SHAPES[shape];
  const message = `${found}, but must be ${must}.`;
  const fixed = fix?.(trimmed);
  if (fits(fixed)) return respell(message, fixed);
  const example = (shape === 'client' && nearestClient(value)) || schema.examples?.[0];
  return { message, remedy: example ? `Write it like "${example}".` : `Correct it. ${schema.description}` };
}
