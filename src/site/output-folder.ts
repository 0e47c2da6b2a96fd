import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { CannotRunError } from '../format/errors.js';

/** A file of the site. Its text is made when it is written, so a large site is never in memory at once. */
export interface SiteFile {
  /** Relative to the site's root, with `/`. */
  path: string;
  text(): string;
}

/** Lists what a build wrote. Whatever else is in the folder is the user's. */
const MANIFEST = '.skill-compat-site.json';
const STAGING = '.skill-compat-staging-';

interface Contents {
  ours: Set<string>;
  /** The user's files and links, in lower case, since some disks ignore case. */
  theirs: Set<string>;
  folders: Set<string>;
}

/**
 * Makes a folder hold these files, and none that an earlier build wrote besides. All are written in full before the
 * first is moved into place, so a full disk leaves the earlier site as it was, and a kill leaves only whole files.
 */
export function writeFolder(out: string, files: readonly SiteFile[]): { files: number; bytes: number } {
  const wanted = new Map(files.map((file) => [file.path, file]));
  const paths = [...wanted.keys()];
  mkdirSync(out, { recursive: true });
  const contents = readContents(out);
  for (const path of paths) assertFree(out, path, contents);

  for (const name of readdirSync(out)) if (name.startsWith(STAGING)) rmSync(join(out, name), { recursive: true });
  const staging = mkdtempSync(join(out, STAGING));
  let bytes = 0;
  try {
    for (const [index, file] of [...wanted.values()].entries()) {
      const text = file.text();
      bytes += Buffer.byteLength(text);
      writeFileSync(join(staging, `${index}.tmp`), text, 'utf8');
    }
    writeFileSync(join(staging, 'both.tmp'), manifestOf([...new Set([...contents.ours, ...paths])]));
    writeFileSync(join(staging, 'new.tmp'), manifestOf(paths));
    // From here on the folder holds files of both builds, so the manifest has to claim both.
    renameSync(join(staging, 'both.tmp'), join(out, MANIFEST));
    for (const folder of new Set(paths.map(posix.dirname))) mkdirSync(join(out, folder), { recursive: true });
    for (const [index, path] of paths.entries()) renameSync(join(staging, `${index}.tmp`), join(out, path));
    for (const path of contents.ours) if (!wanted.has(path)) remove(out, path);
    renameSync(join(staging, 'new.tmp'), join(out, MANIFEST));
  } catch (error) {
    throw Object.assign(error as Error, { path: out });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return { files: paths.length, bytes };
}

const manifestOf = (paths: string[]) => `${JSON.stringify({ generator: 'skill-compat', files: paths.toSorted() })}\n`;

/** Only a path that is both listed and found as a plain file is ours, so a manifest cannot point outside. */
function readContents(out: string): Contents {
  const listed = readManifest(out);
  const contents: Contents = { ours: new Set(), theirs: new Set(), folders: new Set() };
  const visit = (folder: string) => {
    for (const entry of readdirSync(join(out, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (path.startsWith(STAGING)) continue;
      if (!listed) {
        throw new CannotRunError(
          `${out} is not empty, and skill-compat did not make it, so nothing was written. Name a new or empty folder.`,
        );
      }
      if (entry.isDirectory()) {
        contents.folders.add(path.toLowerCase());
        visit(path);
      } else if (entry.isFile() && listed.has(path)) contents.ours.add(path);
      else contents.theirs.add(path.toLowerCase());
    }
  };
  visit('.');
  return contents;
}

function readManifest(out: string): Set<string> | undefined {
  const file = join(out, MANIFEST);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  try {
    return new Set([...JSON.parse(text).files]);
  } catch {
    throw new CannotRunError(
      `${file} is damaged, so the site's files cannot be told from yours. Name a new or empty folder.`,
    );
  }
}

function assertFree(out: string, path: string, { theirs, folders }: Contents): void {
  const obstacle = folders.has(path) ? path : [path, ...parentsOf(path)].find((each) => theirs.has(each));
  if (obstacle === undefined) return;
  throw new CannotRunError(
    `The site needs the place of ${join(out, obstacle)}, which skill-compat did not make, so nothing was written. Move it away, or name another folder.`,
  );
}

/** Innermost first. */
function parentsOf(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [parent, ...parentsOf(parent)];
}

function remove(out: string, path: string): void {
  rmSync(join(out, path), { force: true });
  for (const parent of parentsOf(path)) {
    try {
      rmdirSync(join(out, parent));
    } catch {
      // It holds something else, and so do the folders above it.
      return;
    }
  }
}
