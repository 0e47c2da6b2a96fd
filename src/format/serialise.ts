import { SCHEMAS } from './schemas/index.js';
import type { Schema } from './schemas/parts.js';
import type { StoredKind } from './types.js';
import { isRecord } from './values.js';

/** A report or plan as the text of its file, with keys in the format's order. Unknown keys are kept, last. */
export function serialise(kind: StoredKind, value: unknown): string {
  return `${JSON.stringify(inSchemaOrder(value, SCHEMAS[kind]), null, 2)}\n`;
}

function inSchemaOrder(value: unknown, schema: Schema | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => inSchemaOrder(item, schema?.items));
  const fields = schema?.properties;
  if (!fields || !isRecord(value)) return value;
  const keys = new Set([...Object.keys(fields).filter((key) => key in value), ...Object.keys(value)]);
  return Object.fromEntries([...keys].map((key) => [key, inSchemaOrder(value[key], fields[key])]));
}
