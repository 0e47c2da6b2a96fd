import type { Schema } from './schemas/parts.js';
import { fullFormats } from './validators.js';

const KEYWORDS = new Set([
  ...['$schema', 'title', 'description', 'examples', 'type', 'const', 'enum', 'pattern', 'format', 'maxLength'],
  ...['minimum', 'maximum', 'items', 'minItems', 'maxItems', 'properties', 'additionalProperties', 'required'],
  ...['dependentRequired', 'anyOf', 'if', 'then'],
]);

const optional = (schema: unknown) => (schema ? new QuickCheck(schema as Schema) : undefined);

/**
 * Says whether a value is valid, and leaves the reasons to Ajv. Node takes as long to optimise Ajv's generated code as
 * to run it on 10,000 reports, and these few small methods save that time. A property test holds the two equal.
 */
export class QuickCheck {
  readonly #type: Schema['type'];
  readonly #choices: readonly unknown[] | undefined;
  readonly #pattern: RegExp | undefined;
  readonly #format: ((text: string) => boolean) | undefined;
  /** Bounds on a number, or on the length of a text or a list. */
  readonly #least: number;
  readonly #most: number;
  readonly #items: QuickCheck | undefined;
  readonly #fields: Map<string, QuickCheck>;
  readonly #isClosed: boolean;
  readonly #required: readonly string[];
  /** Each must hold. */
  readonly #conditions: ((value: unknown) => boolean)[] = [];
  /** Neighbouring reports share most of their values. */
  #lastValidText: string | undefined;

  constructor(schema: Schema) {
    const unknown = Object.keys(schema).find((keyword) => !KEYWORDS.has(keyword));
    if (unknown) throw new Error(`The quick check does not know the keyword "${unknown}".`);
    this.#type = schema.type;
    this.#choices = 'const' in schema ? [schema.const] : schema.enum;
    this.#pattern = schema.pattern ? new RegExp(schema.pattern, 'u') : undefined;
    this.#format = fullFormats[String(schema.format)]?.validate;
    this.#least = Number(schema.minimum ?? schema.minItems ?? -Number.MAX_VALUE);
    this.#most = Number(schema.maximum ?? schema.maxItems ?? schema.maxLength ?? Number.MAX_VALUE);
    this.#items = optional(schema.items);
    this.#fields = new Map(Object.entries(schema.properties ?? {}).map(([key, field]) => [key, new QuickCheck(field)]));
    this.#isClosed = schema.additionalProperties === false;
    this.#required = schema.required ?? [];

    const dependencies = Object.entries((schema.dependentRequired ?? {}) as Record<string, string[]>);
    for (const [key, required] of dependencies) this.#imply({ required: [key] }, { required });
    if (schema.if) this.#imply(schema.if as Schema, schema.then as Schema);
    const options = (schema.anyOf as Schema[] | undefined)?.map((option) => new QuickCheck(option));
    if (options) this.#conditions.push((value) => options.some((option) => option.accepts(value)));
  }

  accepts(value: unknown): boolean {
    if (this.#choices && !this.#choices.includes(value)) return false;
    if (typeof value === 'string') return value === this.#lastValidText || this.#acceptsText(value);
    if (typeof value === 'number') {
      const isType = this.#is('number') || (this.#type === 'integer' && Number.isInteger(value));
      return isType && this.#isWithin(value) && this.#meetsConditions(value);
    }
    if (Array.isArray(value)) return this.#acceptsList(value);
    if (typeof value === 'object' && value !== null) return this.#acceptsRecord(value as Record<string, unknown>);
    return (typeof value === 'boolean' ? this.#is('boolean') : !this.#type) && this.#meetsConditions(value);
  }

  #acceptsText(text: string): boolean {
    if (!this.#is('string') || (text.length > this.#most && [...text].length > this.#most)) return false;
    if (this.#pattern?.test(text) === false || this.#format?.(text) === false || !this.#meetsConditions(text))
      return false;
    this.#lastValidText = text;
    return true;
  }

  #acceptsList(items: unknown[]): boolean {
    if (!this.#is('array') || !this.#isWithin(items.length)) return false;
    for (const item of items) if (this.#items?.accepts(item) === false) return false;
    return this.#meetsConditions(items);
  }

  #acceptsRecord(record: Record<string, unknown>): boolean {
    if (!this.#is('object')) return false;
    for (const key of this.#required) if (record[key] === undefined) return false;
    if (this.#isClosed) {
      for (const key in record) if (!this.#fields.get(key)?.accepts(record[key])) return false;
    } else {
      for (const [key, field] of this.#fields)
        if (record[key] !== undefined && !field.accepts(record[key])) return false;
    }
    return this.#meetsConditions(record);
  }

  #is(type: Schema['type']): boolean {
    return this.#type === type || this.#type === undefined;
  }

  #isWithin(size: number): boolean {
    return size >= this.#least && size <= this.#most;
  }

  #meetsConditions(value: unknown): boolean {
    return this.#conditions.length === 0 || this.#conditions.every((condition) => condition(value));
  }

  #imply(premise: Schema, consequence: Schema): void {
    const [when, then] = [new QuickCheck(premise), new QuickCheck(consequence)];
    this.#conditions.push((value) => !when.accepts(value) || then.accepts(value));
  }
}
