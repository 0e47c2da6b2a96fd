import type { ErrorObject } from 'ajv';
import { LIMITS } from './limits.js';
import { fieldName, parentOf, pointerTo, stepsOf, valueAt } from './pointer.js';
import { firstProblems, type Problem } from './problem.js';
import { type Format, SCHEMAS } from './schemas/index.js';
import type { Schema } from './schemas/parts.js';
import { nearestWord, sameWord } from './spelling.js';
import { config, plan, report } from './validators.js';
import { type Diagnosis, diagnoseValue, keysOf, summaryOf } from './value-problems.js';
import { isRecord } from './values.js';

const VALIDATORS = { report, plan, config };

/** Checks a value against its schema, and gives one problem for each mistake. */
export function schemaProblems(format: Format, value: unknown): Problem[] {
  const validate = VALIDATORS[format];
  if (validate(value)) return [];
  const root = SCHEMAS[format];
  const errors = new Map<string, ErrorObject>();
  for (const error of validate.errors ?? []) {
    const pointer = pointerOf(error);
    if (error.keyword !== 'if' && !errors.has(pointer)) errors.set(pointer, error);
    if (errors.size > 2 * LIMITS.findings) break;
  }

  const version = errors.get('/schemaVersion');
  if (version && Number(valueAt(value, '/schemaVersion')) > 1)
    return [{ rule: 'schema', code: 'newer-format', pointer: '/schemaVersion' }];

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

  return firstProblems([...errors], ([pointer, error]): Problem => {
    const problem = { rule: 'schema', code: 'schema-mistake', pointer } as const;
    const [parent, schema] = [schemaAt(root, parentOf(pointer)), schemaAt(root, pointer)];
    const [field, key] = [fieldName(pointer), stepsOf(pointer).at(-1) ?? ''];
    if (error.keyword === 'additionalProperties')
      return { ...problem, atKey: true, ...unknownKey(field, key, meant.get(pointer), parent) };
    if (error.params.missingProperty) return { ...problem, ...missingKey(field, schema) };
    const optional = parent.required?.includes(key) === false;
    return { ...problem, ...diagnoseValue({ field, value: valueAt(value, pointer), schema, optional, error }) };
  });
}

function pointerOf({ instancePath, params }: ErrorObject): string {
  const key: string | undefined = params.additionalProperty ?? params.missingProperty;
  return key === undefined ? instancePath : pointerTo([key], instancePath);
}

/** The schema of the value at a pointer. It is empty where the format has no such field. */
export function schemaAt(root: Schema, pointer: string): Schema {
  return stepsOf(pointer).reduce<Schema>(
    (schema, step) => schema.items ?? schema.properties?.[step] ?? ((schema.additionalProperties || {}) as Schema),
    root,
  );
}

function keyMeant(typed: string, parent: Schema, siblings: unknown): string | undefined {
  const free = Object.keys(parent.properties ?? {}).filter((key) => isRecord(siblings) && !(key in siblings));
  return nearestWord(typed, free);
}

function unknownKey(field: string, key: string, meant: string | undefined, parent: Schema): Diagnosis {
  if (meant && sameWord(key, [meant])) {
    const fix = { kind: 'rename-key', to: meant } as const;
    return { mistake: { code: 'misspelt-key', field, key }, advice: { code: 'write', value: meant }, fix };
  }
  return {
    mistake: { code: 'unknown-key', field, key },
    advice: meant ? { code: 'did-you-mean', value: meant } : { code: 'delete-key', keys: keysOf(parent) },
  };
}

function missingKey(field: string, schema: Schema): Diagnosis {
  const example = schema.const ?? schema.examples?.[0];
  return {
    mistake: { code: 'missing', field },
    advice: { code: 'add', about: summaryOf(schema), choices: schema.enum, example },
  };
}
