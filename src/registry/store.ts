import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../format/errors.js';
import type { Stored } from '../format/types.js';
import { type Admission, admit } from '../rules/admit.js';
import { hasErrors, readOthers } from '../rules/validate.js';
import { listFiles } from './files.js';
import { loadConfig } from './load.js';
import { createFile } from './write.js';

export interface StoreOptions {
  /** See `AdmitOptions`. */
  observedAnew?: boolean;
}

/** What storing the drafts would do, without writing anything. */
export async function previewDrafts(
  root: string,
  drafts: readonly Stored[],
  options: StoreOptions = {},
): Promise<Admission> {
  return admit(drafts, readOthers(listFiles(root)), { ...options, config: await loadConfig(root), now: Date.now() });
}

/** Scrubs, validates and writes drafts. If one has an error, none is written, and no file is ever overwritten. */
export async function storeDrafts(
  root: string,
  drafts: readonly Stored[],
  options: StoreOptions = {},
): Promise<Admission> {
  const admission = await previewDrafts(root, drafts, options);
  if (hasErrors(admission.findings)) return admission;
  const fresh = admission.admitted.filter((each) => each.isNew);
  const obstacle = fresh.find(({ path }) => existsSync(join(root, path)));
  if (obstacle)
    throw new InputError(`${obstacle.path} exists and holds something else. Mend it or move it away, and try again.`);
  for (const { path, text } of fresh) createFile(join(root, path), text);
  return admission;
}
