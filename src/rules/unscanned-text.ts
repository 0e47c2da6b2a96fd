import { SCHEMAS } from '../format/schemas/index.js';
import { PATTERNS, type Schema } from '../format/schemas/parts.js';
import type { Report } from '../format/types.js';

const FIXED_SHAPES: readonly unknown[] = [PATTERNS.digest, PATTERNS.commit, PATTERNS.date];

/** A field in which a person can write, or one that holds such fields. */
interface Field {
  key: string;
  inner: Field[] | undefined;
  seen: Set<string>;
}

/** Gathers what people wrote in valid reports, each value once, beside its key. Nothing is escaped. */
export class UnscannedText {
  readonly #fields = fieldsOf(SCHEMAS.report);
  readonly #lines: string[] = [];

  add(report: Report): void {
    this.#addRecord(report, this.#fields);
  }

  take(): string {
    return this.#lines.splice(0).join(',\n');
  }

  #addRecord(record: object, fields: readonly Field[]): void {
    for (const { key, inner, seen } of fields) {
      const value = (record as Record<string, object | string | undefined>)[key];
      if (value === undefined) continue;
      if (!inner) {
        // A list of texts stays together, since one item can be the label of the next.
        const written = typeof value === 'string' ? value : (value as string[]).join('",\n"');
        if (seen.size < seen.add(written).size) this.#lines.push(`"${key}": "${written}"`);
      } else if (Array.isArray(value)) for (const item of value) this.#addRecord(item, inner);
      else this.#addRecord(value as object, inner);
    }
  }
}

function fieldsOf({ properties = {} }: Schema): Field[] {
  return Object.entries(properties).flatMap(([key, schema]): Field[] => {
    const item = schema.items ?? schema;
    if (item.properties) return [{ key, inner: fieldsOf(item), seen: new Set() }];
    const isWritten = item.type === 'string' && !item.enum && !FIXED_SHAPES.includes(item.pattern);
    return isWritten ? [{ key, inner: undefined, seen: new Set() }] : [];
  });
}
