import { closeSync, existsSync, lstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { type ConfigReading, NO_CONFIG } from '../format/config.js';
import { type Decoded, decode } from '../format/encoding.js';
import { CannotRunError } from '../format/errors.js';
import { CONFIG_FILE, FOLDERS, kindOfPath } from '../format/layout.js';
import { LIMITS } from '../format/limits.js';
import type { SourceFile } from '../format/source-file.js';
import { compareText } from '../format/values.js';

const scratch = Buffer.allocUnsafe(LIMITS.bytes + 1);

export class DiskFile implements SourceFile {
  constructor(
    readonly path: string,
    /** Where it is on disk. */
    readonly location: string,
    readonly link = false,
    readonly outside = false,
  ) {}

  /** Stops one byte past the limit, so a huge file costs nothing and no file needs a `stat`. */
  read(): Decoded | undefined {
    const descriptor = openSync(this.location, 'r');
    try {
      let size = readSync(descriptor, scratch);
      // Only a file from outside can be a pipe, which gives its bytes in pieces.
      for (let count = size; this.outside && count > 0 && size < scratch.length; size += count) {
        count = readSync(descriptor, scratch, size, scratch.length - size, null);
      }
      return size > LIMITS.bytes ? undefined : decode(scratch.subarray(0, size));
    } finally {
      closeSync(descriptor);
    }
  }
}

export const toSlashes = (path: string): string => path.split(sep).join('/');

export function assertFolder(root: string): void {
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory()) return;
  throw new CannotRunError(`${root} is not a folder. Give the registry's folder as the root.`);
}

/** Everything in the registry's folders, at any depth, in the order of their paths. */
export function listFiles(root: string): DiskFile[] {
  assertFolder(root);
  const files: DiskFile[] = [];
  for (const folder of Object.values(FOLDERS)) {
    const location = join(root, folder);
    const stats = lstatSync(location, { throwIfNoEntry: false });
    if (stats?.isDirectory()) walk(folder, location, false, files);
    else if (stats) files.push(new DiskFile(folder, location, !stats.isFile()));
  }
  return files;
}

function walk(path: string, location: string, outside: boolean, files: DiskFile[]): void {
  for (const entry of readdirSync(location, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name))) {
    const [entryPath, entryLocation] = [`${path}/${entry.name}`, location + sep + entry.name];
    // A clone inside is one mistake, not one for each of its files.
    if (entry.isDirectory() && !existsSync(`${entryLocation}${sep}.git`))
      walk(entryPath, entryLocation, outside, files);
    else files.push(new DiskFile(entryPath, entryLocation, !entry.isFile(), outside));
  }
}

/**
 * The files that a person named, out of `registry` where they are in it. A folder stands for the registry's files
 * in it or, with none, for its own `.json` files.
 */
export function namedFiles(root: string, names: readonly string[], registry: readonly DiskFile[]): DiskFile[] {
  const byPath = new Map(registry.map((file) => [file.path, file]));
  const chosen = names.flatMap((name): DiskFile[] => {
    const location = locate(root, name);
    const path = pathFrom(root, location);
    const known = byPath.get(path);
    if (known) return [known];
    if (!statSync(location).isDirectory())
      return path === CONFIG_FILE ? [] : [new DiskFile(toSlashes(name), location, false, true)];
    if (path === '' || kindOfPath(`${path}/`))
      return registry.filter((file) => path === '' || file.path.startsWith(`${path}/`));
    const inside: DiskFile[] = [];
    walk(toSlashes(name).replace(/\/$/, ''), location, true, inside);
    return inside.filter((file) => file.path.endsWith('.json'));
  });
  return [...new Map(chosen.map((file) => [resolve(file.location), file])).values()];
}

/** Links and letter case give one file many paths. A link that is itself the file is not followed. */
function pathFrom(root: string, location: string): string {
  const isPlain = !lstatSync(location).isSymbolicLink() || statSync(location, { throwIfNoEntry: false })?.isDirectory();
  const real = isPlain
    ? realpathSync.native(location)
    : join(realpathSync.native(dirname(location)), basename(location));
  return toSlashes(relative(realpathSync.native(root), real));
}

/** A relative name is looked for in the current folder and then in the root, since findings name files from there. */
export function locate(root: string, name: string): string {
  const found = [resolve(name), resolve(root, name)].find((location) => lstatSync(location, { throwIfNoEntry: false }));
  if (found) return found;
  throw new CannotRunError(`${name} does not exist. Check the path.`);
}

export function configFile(root: string): DiskFile | undefined {
  const location = join(root, CONFIG_FILE);
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (stats) return new DiskFile(CONFIG_FILE, location, !stats.isFile());
  // A configuration that is ignored in silence would accept every skill.
  const misnamed = [CONFIG_FILE.replace('.yml', '.yaml'), `${CONFIG_FILE}.txt`, `.${CONFIG_FILE}`].find((name) =>
    lstatSync(join(root, name), { throwIfNoEntry: false }),
  );
  if (misnamed) throw new CannotRunError(`${misnamed} would not be read. Rename it to ${CONFIG_FILE}.`);
  return undefined;
}

export async function readConfigFile(file: SourceFile | undefined): Promise<ConfigReading> {
  return file ? (await import('../format/read-config.js')).readConfig(file) : NO_CONFIG;
}
