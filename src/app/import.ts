import { type GivenFacts, MissingFactsError } from '../importers/facts.js';
import type { Imported } from '../importers/importer.js';
import { convert } from '../importers/index.js';
import { loadDestination } from '../registry/destination.js';
import { openImportSource } from '../registry/import-source.js';
import { storeDrafts } from '../registry/store.js';
import type { Admission } from '../rules/admit.js';
import type { Effects } from './effects.js';
import { askFact } from './new/readers.js';

/** The facts fill gaps in the file, and never overrule it. */
export interface ImportOptions extends GivenFacts {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** A client's transcript, or another tool's file or folder. */
  path: string;
}

/** Stores a file's reports or plans. The notes say what was left out, and why. */
export async function importFrom(
  { root = '.', path, ...given }: ImportOptions,
  { person }: Effects = {},
): Promise<Admission & { notes: string[] }> {
  const [source, destination] = [openImportSource(path), await loadDestination(root)];
  const convertAsking = async (): Promise<Imported> => {
    try {
      return convert(source, given, destination);
    } catch (error) {
      if (!(error instanceof MissingFactsError) || !person) throw error;
      for (const name of error.missing) given[name] = await askFact(person, name);
      return convertAsking();
    }
  };
  const { drafts, notes, ...options } = await convertAsking();
  return { ...(await storeDrafts(root, drafts, options)), notes };
}
