import { pointerTo } from '../../format/pointer.js';
import { SCHEMAS } from '../../format/schemas/index.js';
import { PATTERNS, type Schema } from '../../format/schemas/parts.js';
import type { Config, Stored } from '../../format/types.js';
import { isRecord } from '../../format/values.js';
import { isRedactionOf, scrubValue } from '../../privacy/index.js';

/** How a merged report or plan was changed. Each field points at the first place of its kind. */
export interface Difference {
  rewritten?: string;
  redacted?: string;
  withdrawn?: string;
}

export function compareVersionsOf(before: Stored, after: Stored, config: Config): Difference {
  const difference: Difference = {};

  const walk = (old: unknown, scrubbed: unknown, now: unknown, schema: Schema | undefined, pointer: string): void => {
    if (old === now || pointer === '/$schema') return;
    if (pointer === '/withdrawn' && old === undefined) {
      difference.withdrawn = pointer;
    } else if (haveSameForm(old, now)) {
      for (const key of new Set([...Object.keys(old as object), ...Object.keys(now as object)])) {
        const at = (value: unknown) => (value as Record<string, unknown> | undefined)?.[key];
        walk(at(old), at(scrubbed), at(now), schema?.items ?? schema?.properties?.[key], pointerTo([key], pointer));
      }
    } else if (
      now === scrubbed ||
      (isFreeText(schema) && typeof old === 'string' && typeof now === 'string' && isRedactionOf(old, now))
    ) {
      difference.redacted ??= pointer;
    } else {
      difference.rewritten ??= pointer;
    }
  };

  walk(before.value, scrubValue(before.value, config.privacy).value, after.value, SCHEMAS[before.kind], '');
  return difference;
}

function haveSameForm(a: unknown, b: unknown): boolean {
  return (isRecord(a) && isRecord(b)) || (Array.isArray(a) && Array.isArray(b) && a.length === b.length);
}

function isFreeText(schema: Schema | undefined): boolean {
  return schema?.pattern === PATTERNS.text || schema?.pattern === PATTERNS.url;
}
