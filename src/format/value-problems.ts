import type { ErrorObject } from 'ajv';
import type { JsonType, NamedShape, SchemaAdvice, SchemaMistake } from './causes.js';
import { readDate } from './dates.js';
import { nearestClient, normaliseClientName } from './known-clients.js';
import type { Fix } from './problem.js';
import { PATTERNS, type Schema } from './schemas/parts.js';
import { nearestWord, normaliseSource, sameWord, squash, trimInvisible } from './spelling.js';

export interface Remedy {
  advice: SchemaAdvice;
  fix?: Fix;
}

export type Diagnosis = Remedy & { mistake: SchemaMistake };

interface Refused<Value = unknown> {
  field: string;
  value: Value;
  schema: Schema;
  optional: boolean;
  error: ErrorObject;
}

/** The first line of a field's description. The others explain its choices. */
export const summaryOf = (schema: Schema): string => schema.description?.split('\n')[0] ?? '';

export const keysOf = (schema: Schema): string[] =>
  Object.keys(schema.properties ?? {}).filter((key) => key !== '$schema');

const respell = (value: unknown): Remedy => ({ advice: { code: 'write', value }, fix: { kind: 'set', value } });

/** Why the schema refused a value, with a fix where the value can only mean one thing. */
export function diagnoseValue(refused: Refused): Diagnosis {
  const { field, value, schema, optional, error } = refused;
  const about = summaryOf(schema);
  if (value === null || (typeof value === 'string' && !new RegExp(PATTERNS.text).test(value))) {
    const mistake: SchemaMistake = { code: value === null ? 'null' : 'blank', field };
    if (optional) return { mistake, advice: { code: 'leave-out' }, fix: { kind: 'remove' } };
    return { mistake, advice: { code: 'fill-in', about } };
  }
  const { limit, comparison, allowedValue: wanted } = error.params;
  switch (error.keyword) {
    case 'type': {
      const found = (Array.isArray(value) ? 'array' : typeof value) as JsonType;
      const mistake: SchemaMistake = { code: 'wrong-type', field, found, wanted: [error.params.type].flat()[0] };
      return { mistake, ...typeRemedy(value, found, schema) };
    }
    case 'const':
      return { mistake: { code: 'wrong-constant', field, wanted }, advice: { code: 'write', value: wanted } };
    case 'minimum':
    case 'maximum':
      return { mistake: { code: 'out-of-range', field, comparison, limit }, advice: { code: 'correct', about } };
    case 'minItems':
      return { mistake: { code: 'empty-list', field }, advice: { code: 'add-item', about } };
    case 'maxItems':
      return { mistake: { code: 'too-many-items', field, limit }, advice: { code: 'shorten' } };
    case 'maxLength':
      return { mistake: { code: 'too-long', field, limit }, advice: { code: 'shorten' } };
  }
  const text = { ...refused, value: String(value) };
  return schema.enum ? wrongChoice(text, schema.enum) : wrongShape(text);
}

function typeRemedy(value: unknown, found: JsonType, schema: Schema): Remedy {
  const [type] = [schema.type].flat();
  if (typeof value === 'string') {
    const word = squash(value);
    if (type === 'boolean' && (word === 'true' || word === 'false')) return respell(word === 'true');
    // "1.234" is a thousand and more in half the world, so three decimals are not read.
    const numeric = type === 'integer' ? /^\d{1,15}$/ : /^\d{1,15}(?:\.\d{1,2})?$/;
    if (type === 'integer' || type === 'number')
      return numeric.test(value.trim()) ? respell(Number(value)) : { advice: { code: 'write-digits' } };
  }
  if ([schema.items?.type].flat().includes(found))
    return { advice: { code: 'add-brackets' }, fix: { kind: 'set', value: [value] } };
  if (type === 'string' && found === 'number') return { advice: { code: 'add-quotes' }, fix: { kind: 'quote' } };
  if (type === 'string' && found === 'array') return { advice: { code: 'drop-brackets' } };
  if (type !== 'object') return { advice: { code: 'correct', about: summaryOf(schema) } };
  return { advice: { code: 'write-object', keys: schema.required?.length ? schema.required : keysOf(schema) } };
}

const UNOBSERVED = ['unknown', 'not-run', 'not-tested', 'untested', 'skipped', 'n/a', 'none'];

function wrongChoice({ field, value }: Refused<string>, choices: string[]): Diagnosis {
  const same = sameWord(value, choices);
  if (same) return { mistake: { code: 'misspelt-choice', field, value }, ...respell(same) };
  const mistake: SchemaMistake = { code: 'unknown-choice', field, value, choices };
  if (sameWord(value, UNOBSERVED)) return { mistake, advice: { code: 'leave-out' } };
  if (sameWord(value, ['blocked'])) return { mistake, advice: { code: 'record-block' } };
  const nearest = nearestWord(value, choices);
  return { mistake, advice: nearest ? { code: 'did-you-mean', value: nearest } : { code: 'choose' } };
}

const lowerCase = (text: string) => text.normalize('NFKC').toLowerCase();

/** For each shape, the respelling that cannot change what a value refers to. */
const RESPELLINGS: Record<NamedShape, ((typed: string) => string | undefined) | undefined> = {
  name: undefined,
  url: undefined,
  reportId: lowerCase,
  planId: lowerCase,
  plannedTask: lowerCase,
  digest: lowerCase,
  commit: lowerCase,
  client: normaliseClientName,
  login: (typed) => typed.replace(/^@/, ''),
  repository: normaliseSource,
  source: normaliseSource,
};

function wrongShape({ field, value, schema, error }: Refused<string>): Diagnosis {
  const pattern: string = error.params.pattern ?? schema.pattern;
  const fits = (text: string | undefined) => text !== undefined && new RegExp(pattern, 'u').test(text);
  const trimmed = trimInvisible(value);
  if (trimmed !== value && fits(trimmed))
    return { mistake: { code: 'stray-space', field, value }, ...respell(trimmed) };

  if (pattern === PATTERNS.date) {
    const reading = readDate(value);
    if ('date' in reading) return { mistake: { code: 'misspelt-date', field, value }, ...respell(reading.date) };
    return {
      mistake: { code: 'unreadable-date', field, value, fault: reading.problem },
      advice: { code: 'write-date' },
    };
  }

  const shape = (Object.keys(RESPELLINGS) as NamedShape[]).find((name) => PATTERNS[name] === pattern) ?? 'name';
  const mistake: SchemaMistake = { code: 'wrong-shape', field, value, shape };
  const respelt = RESPELLINGS[shape]?.(trimmed);
  if (fits(respelt)) return { mistake, ...respell(respelt) };
  const example = (shape === 'client' && nearestClient(value)) || schema.examples?.[0];
  if (example) return { mistake, advice: { code: 'write-like', value: String(example) } };
  return { mistake, advice: { code: 'correct', about: summaryOf(schema) } };
}
