import type { ErrorObject } from 'ajv';
import { LIMITS } from './limits.js';
import { fieldName, parentOf, pointerTo, stepsOf, valueAt } from './pointer.js';
import { firstProblems, type Problem, quote } from './problem.js';
import { QuickCheck } from './quick-check.js';
import { type Format, SCHEMAS } from './schemas/index.js';
import type { Schema } from './schemas/parts.js';
import { nearestWord, sameWord } from './spelling.js';
import { config, plan, report } from './validators.js';
import { type Explained, explainValue } from './value-problems.js';
import { isRecord } from './values.js';

const VALIDATORS = { report, plan, config };
let quickCheck: QuickCheck | undefined;

/** Checks a value against its schema, and gives one problem for each mistake. */
export function schemaProblems(format: Format, value: unknown): Problem[] {
  const validate = VALIDATORS[format];
  if (format === 'report') {
    quickCheck ??= new QuickCheck(SCHEMAS.report);
    if (quickCheck.accepts(value)) return [];
  }
  if (validate(value)) return [];
  const root = SCHEMAS[format];
  const errors = new Map<string, ErrorObject>();
  for (const error of validate.errors ?? []) {
    const pointer = pointerOf(error);
    if (error.keyword !== 'if' && !errors.has(pointer)) errors.set(pointer, error);
    if (errors.size > 2 * LIMITS.findings) break;
  }

  const version = errors.get('/schemaVersion');
  if (version && Number(valueAt(value, '/schemaVersion')) > 1) return [newerFormat];

  // A misspelt key also leaves the right one missing. That is one mistake.
  const meant = new Map<string, string | undefined>();
  for (const [pointer, error] of [...errors]) {
    if (error.keyword !== 'additionalProperties') continue;
    const key = keyMeant(
      error.params.additionalProperty,
      schemaAt(root, error.instancePath),
      valueAt(value, error.instancePath),
    );
    meant.set(pointer, key);
    if (key) errors.delete(pointerTo([key], error.instancePath));
  }

  return firstProblems([...errors], ([pointer, error]) => {
    const parent = schemaAt(root, parentOf(pointer));
    const schema = schemaAt(root, pointer);
    const key = stepsOf(pointer).at(-1) ?? '';
    if (error.keyword === 'additionalProperties') {
      return { rule: 'schema', pointer, atKey: true, ...unknownKey(key, meant.get(pointer), parent) };
    }
    if (error.params.missingProperty) return { rule: 'schema', pointer, ...missingKey(pointer, schema) };
    const field = pointer === '' ? 'The file' : `\`${fieldName(pointer)}\``;
    const optional = parent.required?.includes(key) === false;
    return {
      rule: 'schema',
      pointer,
      ...explainValue({ field, value: valueAt(value, pointer), schema, optional, error }),
    };
  });
}

const newerFormat: Problem = {
  rule: 'schema',
  pointer: '/schemaVersion',
  message: 'The file has a `schemaVersion` above 1, the newest that this release reads.',
  remedy: 'Update skill-compat, or write 1 if the number is a slip.',
};

function pointerOf({ instancePath, params }: ErrorObject): string {
  const key: string | undefined = params.additionalProperty ?? params.missingProperty;
  return key === undefined ? instancePath : pointerTo([key], instancePath);
}

/** The schema of the value at a pointer. It is empty where the format has no such field. */
export function schemaAt(root: Schema, pointer: string): Schema {
  return stepsOf(pointer).reduce<Schema>((schema, step) => schema.items ?? schema.properties?.[step] ?? {}, root);
}

function keyMeant(typed: string, parent: Schema, siblings: unknown): string | undefined {
  const free = Object.keys(parent.properties ?? {}).filter((key) => isRecord(siblings) && !(key in siblings));
  return nearestWord(typed, free);
}

function unknownKey(key: string, meant: string | undefined, parent: Schema): Explained {
  const known = Object.keys(parent.properties ?? {}).filter((name) => name !== '$schema');
  const message = `The key ${quote(key)} is not part of the format here.`;
  if (!meant) return { message, remedy: `Delete it, or use one of: ${known.join(', ')}.` };
  if (!sameWord(key, [meant])) return { message, remedy: `Did you mean "${meant}"?` };
  return {
    message: `The key ${quote(key)} differs from the format's in letter case, spaces or punctuation.`,
    remedy: `Write "${meant}".`,
    fix: { kind: 'rename-key', to: meant },
  };
}

function missingKey(pointer: string, schema: Schema): Explained {
  const about = schema.description?.split('\n')[0] ?? '';
  const example = schema.const ?? schema.examples?.[0];
  const how = schema.enum
    ? ` One of: ${schema.enum.join(', ')}.`
    : example
      ? ` For example: ${JSON.stringify(example)}.`
      : '';
  return { message: `\`${fieldName(pointer)}\` is missing.`, remedy: `Add it. ${about}${how}` };
}
