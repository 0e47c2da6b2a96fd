import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../format/errors.js';
import type { Stored } from '../format/types.js';
import { en } from '../messages/index.js';
import { type Admission, admit } from '../rules/admit.js';
import { hasErrors, readOthers } from '../rules/validate.js';
import { listFiles } from './files.js';
import { committedPaths } from './git-files.js';
import { loadConfig } from './load.js';
import { createFile, replaceFile } from './write.js';

export interface StoreOptions {
  /** See `AdmitOptions`. */
  observedAnew?: boolean;
  /** The path of a file that the one draft only adds to, and so takes the place of. */
  completes?: string;
}

/** What storing the drafts would do, without writing anything. */
export async function previewDrafts(
  root: string,
  drafts: readonly Stored[],
  { observedAnew, completes }: StoreOptions = {},
): Promise<Admission> {
  const others = readOthers(listFiles(root).filter(({ path }) => path !== completes));
  const [config, isCommitted] = [await loadConfig(root), committedPaths(root)];
  return admit(drafts, others, { observedAnew, isCommitted, config, now: Date.now(), messages: en });
}

/** Scrubs, validates and writes drafts. If one has an error, none is written, and no other file is ever overwritten. */
export async function storeDrafts(
  root: string,
  drafts: readonly Stored[],
  options: StoreOptions = {},
): Promise<Admission> {
  const admission = await previewDrafts(root, drafts, options);
  if (hasErrors(admission.findings)) return admission;
  const fresh = admission.admitted.filter((each) => each.isNew);
  if (options.completes && fresh[0]) {
    fresh[0].path = options.completes;
    replaceFile(join(root, options.completes), fresh[0].text);
    return admission;
  }
  const obstacle = fresh.find(({ path }) => existsSync(join(root, path)));
  if (obstacle)
    throw new InputError(`${obstacle.path} exists and holds something else. Fix it or move it away, and try again.`);
  for (const { path, text } of fresh) createFile(join(root, path), text);
  return admission;
}
