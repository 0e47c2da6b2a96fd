import { InputError } from '../format/errors.js';
import { isRecord } from '../format/values.js';
import { Field } from './field.js';
import type { ImportFile } from './importer.js';

/** Reads a file so that a complaint about one of its fields says which file, since a workspace has many. */
export function readFile<Result>(file: ImportFile, read: (top: Field) => Result): Result {
  const top = new Field(file.json());
  try {
    return read(top);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file.path}: ${error.message}`) : error;
  }
}

/** The first of several spellings of a field that is there. */
export function anyOf(field: Field, first: string, ...others: string[]): Field {
  const isFilled = (each: Field) => each.isPresent && !(Array.isArray(each.value) && each.value.length === 0);
  return [first, ...others].map((key) => field.at(key)).find(isFilled) ?? field.at(first);
}

/** The aggregator writes `<model-name>` and the like where it was told nothing. */
export function stated(field: Field): string | undefined {
  const text = field.optionalText()?.trim();
  return text === undefined || /^<.*>$/.test(text) ? undefined : text;
}

/** An eval's id is a number, 0 included, or a name. */
export function idOf(field: Field): string | undefined {
  return typeof field.value === 'number' ? String(field.value) : field.optionalText()?.trim();
}

/** The aggregator writes 0 for what it did not measure. */
export function measured(field: Field): number | undefined {
  if (!field.isPresent) return undefined;
  if (typeof field.value !== 'number' || field.value < 0) throw field.mustBe('a number, 0 or more');
  return field.value || undefined;
}

/** A check is a text, or an object that has one under any of several names. */
export function checkText(check: Field): string | undefined {
  if (!isRecord(check.value)) return check.optionalText();
  return anyOf(check, 'text', 'description', 'check', 'assertion', 'name').text();
}

export const isBlank = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  (typeof value === 'string' ? value.trim() === '' : typeof value === 'object' && Object.keys(value).length === 0);

/** The first of several fields that holds text. */
export const textAt = (record: Record<string, unknown>, ...keys: string[]): string | undefined =>
  keys.map((key) => record[key]).find((value): value is string => typeof value === 'string' && !isBlank(value));

/** A file's value, to tell its kind by. Nothing if it cannot be read. */
export function valueIn(file: ImportFile): unknown {
  try {
    return file.json();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
