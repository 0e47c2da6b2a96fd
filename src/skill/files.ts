import { readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode, InputError } from '../format/errors.js';
import type { LinkFault } from '../rules/skill-findings.js';

/** What tools leave in a folder, or an installer leaves out of its copy. At any depth. */
export const LEFT_OUT: ReadonlySet<string> = new Set([
  '.git',
  'node_modules',
  '__pycache__',
  '__pypackages__',
  'metadata.json',
  '.DS_Store',
]);

/** A few links to folders can stand for billions of paths. */
const MAX_ENTRIES = 100_000;

export interface SkillFile {
  /** Relative to the skill's folder, with `/`, in NFC. */
  path: string;
  /** Where its bytes are. */
  location: string;
}

export interface SkillContents {
  /** Sorted by the UTF-8 bytes of their paths. */
  files: SkillFile[];
  /** The files named `metadata.json`, which the installer does not copy. */
  notCopied: string[];
  /** Links that were not followed. */
  refused: { path: string; why: LinkFault }[];
}

/** The files that make up a skill. A link counts as its target, and one with no target as nothing. */
export function listContents(folder: string): SkillContents {
  const root = realpathSync(folder);
  const contents: SkillContents = { files: [], notCopied: [], refused: [] };
  let entries = 0;

  const walk = (directory: string, prefix: string, parents: readonly string[]) => {
    for (const entry of readdirSync(directory, { withFileTypes: true })) {
      if (entry.name === 'metadata.json') contents.notCopied.push(prefix + entry.name);
      if (LEFT_OUT.has(entry.name)) continue;
      if (++entries > MAX_ENTRIES)
        throw new InputError(`${folder} holds over ${MAX_ENTRIES} files. Check that it is a skill's folder.`);
      const path = prefix + entry.name.normalize('NFC');
      const { location, kind } = entry.isSymbolicLink()
        ? follow(directory, entry.name)
        : { location: join(directory, entry.name), kind: entry };
      if (!isInside(root, location)) contents.refused.push({ path, why: 'outside' });
      else if (parents.includes(location)) contents.refused.push({ path, why: 'loop' });
      else if (kind?.isDirectory()) walk(location, `${path}/`, [...parents, location]);
      else if (kind?.isFile()) contents.files.push({ path, location });
    }
  };
  walk(root, '', [root]);
  contents.files.sort((a, b) => Buffer.compare(Buffer.from(a.path), Buffer.from(b.path)));
  return contents;
}

function follow(directory: string, name: string) {
  const link = join(directory, name);
  try {
    const location = realpathSync(link);
    return { location, kind: statSync(location) };
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR', 'ELOOP'].includes(errorCode(error) ?? '')) throw error;
    return { location: resolve(directory, readlinkSync(link)), kind: undefined };
  }
}

export function isInside(folder: string, location: string): boolean {
  const path = relative(folder, location);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}
