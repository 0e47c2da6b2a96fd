import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../format/errors.js';
import { listContents, type SkillFile } from './files.js';

/** The digest of a skill's whole folder, as `sha256:…`. It throws an `InputError` for a link that leaves the folder. */
export function digestFolder(folder: string): string {
  const { files, refused } = listContents(folder);
  const [link] = refused;
  if (link) {
    const why = link.why === 'outside' ? "leaves the skill's folder" : 'leads to a folder that holds it';
    throw new InputError(
      `${join(folder, link.path)} is a link that ${why}, so the skill has no digest. Replace it with a copy of its target, or delete it.`,
    );
  }
  return digestFiles(files);
}

export function digestFiles(files: readonly SkillFile[]): string {
  const digest = createHash('sha256');
  for (const { path, location } of files) digest.update(`${hashFile(location)}  ${path}\n`);
  return `sha256:${digest.digest('hex')}`;
}

function hashFile(location: string): string {
  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(256 * 1024);
  const descriptor = openSync(location, 'r');
  try {
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk))
      hash.update(chunk.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
