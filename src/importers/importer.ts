import { InputError } from '../format/errors.js';
import type { Plan, Report, Stored } from '../format/types.js';
import type { Facts } from './facts.js';

export interface ImportFile {
  kind: 'file';
  /** As the person gave it, with `/`. */
  path: string;
  /** The `id` of the foreign shape that it has, if any. */
  shape: string | undefined;
  /** The whole file as JSON. It throws an `InputError` that says why if it is not. */
  json(): unknown;
  /** One line at a time, however large the file is. */
  lines(): Iterable<string>;
  /** What lies in the same folder. A path may start with `../`. */
  beside: { names(): string[]; open(relativePath: string): ImportSource | undefined };
}

export interface ImportFolder {
  kind: 'folder';
  path: string;
  /** Every file inside, relative to the folder, with `/`, sorted. */
  files: readonly string[];
  /** The path may start with `../`, to reach a file beside the folder. Nothing if there is no such file. */
  open(relativePath: string): ImportFile | undefined;
}

export type ImportSource = ImportFile | ImportFolder;

export interface Imported {
  drafts: Stored[];
  /** For the person: what was left out, and why. */
  notes: string[];
  /** Each draft is a test of its own, so one that says the same as an earlier report follows it as a repeat. */
  observedAnew?: boolean;
  /** The path of a report that is not committed yet, to which the one draft only adds. */
  completes?: string;
}

/** The reports and plans of the registry that is imported into, without the withdrawn ones. */
export interface Destination {
  reports: readonly { value: Report; path: string; isCommitted(): boolean }[];
  /** `publishedAt` gives nothing for a plan that is not committed. */
  plans: readonly { value: Plan; publishedAt(): number | undefined }[];
}

export const countsTwice = (path: string, what: string): InputError =>
  new InputError(
    `${path} already holds ${what}, and a run counts once, so nothing was written. If that report is wrong, delete it, or withdraw it if it is merged, and import again.`,
  );

export interface Importer {
  accepts(source: ImportSource): boolean;
  /** Throws an `InputError` for a file that only looks right. */
  convert(source: ImportSource, facts: Facts, destination: Destination): Imported;
}

/** An importer for single JSON files of one shape. */
export function jsonImporter(shape: { id: string }, convert: (value: unknown, facts: Facts) => Imported): Importer {
  return {
    accepts: (source) => source.kind === 'file' && source.shape === shape.id,
    convert: (source, facts) => convert((source as ImportFile).json(), facts),
  };
}
