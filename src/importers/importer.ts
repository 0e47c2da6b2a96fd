import { InputError } from '../format/errors.js';
import type { Plan, Report, Stored } from '../format/types.js';
import { type Facts, MissingFactsError } from './facts.js';

/** A file that evals name. */
export interface NamedFile {
  /** From the skill's folder, or else from the top of its repository. */
  path: string;
  /** Where a folder was named, its path in that folder. Otherwise empty. */
  inFolder: string;
  sha256(): string;
  text(): string;
}

/** The skill and the repository that a file or a folder lies in. */
export interface Project {
  /** The `name` in the nearest SKILL.md above, or in the only one of the plugin. */
  skillName(): string | undefined;
  /** Whether the repository has a skill whose folder has this name. */
  hasSkill(name: string): boolean;
  /** The file, or the files of the folder, at a path from here or from a folder above, up to the repository's top. */
  files(path: string): NamedFile[];
}

export interface ImportFile {
  kind: 'file';
  /** As the person gave it, with `/`. */
  path: string;
  /** The `id` of the foreign shape that it has, if any. */
  shape: string | undefined;
  /** The whole file as JSON or YAML. It throws an `InputError` that says why if it is neither. */
  json(): unknown;
  text(): string;
  project(): Project;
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
  project(): Project;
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

export const fileImporter = (
  shape: { id: string },
  convert: (file: ImportFile, facts: Facts) => Imported,
): Importer => ({
  accepts: (source) => source.kind === 'file' && source.shape === shape.id,
  convert: (source, facts) => combine(source.path, [convert(source as ImportFile, facts)]),
});

/** The parts of one import as one. With no draft among them, it throws their notes. */
export function combine(path: string, parts: readonly Imported[], otherwise = 'It has no graded run.'): Imported {
  const drafts = parts.flatMap((part) => part.drafts);
  const notes = parts.flatMap((part) => part.notes);
  if (drafts.length > 0) return { drafts, notes, observedAnew: parts.some((part) => part.observedAnew) };
  throw new InputError([`Nothing in ${path} can be imported.`, ...(notes.length > 0 ? notes : [otherwise])].join('\n'));
}

/** One part of a folder that cannot be imported does not stop the others. */
export function orReason(convert: () => Imported): Imported {
  try {
    return convert();
  } catch (error) {
    if (error instanceof InputError && !(error instanceof MissingFactsError))
      return { drafts: [], notes: [error.message] };
    throw error;
  }
}
