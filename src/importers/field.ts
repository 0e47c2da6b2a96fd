import { InputError } from '../format/errors.js';
import { fieldName, pointerTo } from '../format/pointer.js';
import { sameWord } from '../format/spelling.js';
import { isRecord } from '../format/values.js';
import { oneOf } from '../messages/en/words.js';

/** A place in another tool's JSON. Reading it as the wrong type throws an error that names the place. */
export class Field {
  constructor(
    readonly value: unknown,
    private readonly pointer = '',
  ) {}

  get isPresent(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  at(key: string): Field {
    if (this.isPresent && !isRecord(this.value)) throw this.mustBe('an object');
    return new Field(
      isRecord(this.value) && Object.hasOwn(this.value, key) ? this.value[key] : undefined,
      pointerTo([key], this.pointer),
    );
  }

  /** A list that is absent is empty. */
  items(): Field[] {
    if (!this.isPresent) return [];
    if (!Array.isArray(this.value)) throw this.mustBe('a list');
    return this.value.map((item, index) => new Field(item, pointerTo([index], this.pointer)));
  }

  /** Nothing if it is absent or blank. */
  optionalText(): string | undefined {
    if (!this.isPresent) return undefined;
    if (typeof this.value !== 'string') throw this.mustBe('text');
    return this.value.trim() === '' ? undefined : this.value;
  }

  text(): string {
    const text = this.optionalText();
    if (text === undefined) throw this.mustBe('text that is not blank');
    return text;
  }

  /** The texts of a list, without the blank ones. */
  texts(): string[] {
    return this.items().flatMap((item) => item.optionalText() ?? []);
  }

  flag(): boolean {
    if (typeof this.value !== 'boolean') throw this.mustBe('true or false');
    return this.value;
  }

  /** What the value means in our format, out of a table of all that it may be. */
  meaning<const Table extends Record<string, unknown>>(table: Table): Table[keyof Table] {
    const word = typeof this.value === 'string' ? sameWord(this.value, Object.keys(table)) : undefined;
    if (word === undefined) throw this.mustBe(`one of: ${oneOf(Object.keys(table))}`);
    return table[word] as Table[keyof Table];
  }

  mustBe(what: string): InputError {
    const place = this.pointer === '' ? 'The file' : `\`${fieldName(this.pointer)}\``;
    return new InputError(
      `${place} ${this.isPresent ? 'must be' : 'is missing. It must be'} ${what}. Correct the file, and import it again.`,
    );
  }
}
