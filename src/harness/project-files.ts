import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFilesIn } from '../exec/workspace.js';
import { configuresClient } from '../format/checks.js';
import { decode } from '../format/encoding.js';
import { InputError } from '../format/errors.js';
import { quote } from '../format/problem.js';
import type { PlannedTask } from '../format/types.js';
import { askGit } from '../registry/git.js';
import { isInside } from '../skill/files.js';
import type { Subject } from './subject.js';

export type Files = Record<string, Uint8Array>;

const LARGEST_FILE = 32 * 1024 * 1024;
const MOST_FILES = 1000;

/** Where a path in a folder really is. Nothing if it is not there, or if a link leads out of the folder. */
export function locateIn(folder: string, path: string): string | undefined {
  try {
    const location = realpathSync(resolve(folder, path));
    return isInside(realpathSync(folder), location) ? location : undefined;
  } catch {
    return undefined;
  }
}

/** The bytes of an ordinary file. A pipe would never end. */
export function bytesIn(folder: string, path: string): Uint8Array | undefined {
  const location = locateIn(folder, path);
  const stats = location === undefined ? undefined : statSync(location);
  return location && stats?.isFile() && stats.size <= LARGEST_FILE ? readFileSync(location) : undefined;
}

export function asText(bytes: Uint8Array | undefined): string | undefined {
  const decoded = bytes && decode(bytes);
  return decoded?.valid && !decoded.text.includes('\0') ? decoded.text : undefined;
}

/** Files as a reader is shown them. */
export const asTexts = (files: Files): Record<string, string> =>
  Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [path, asText(bytes) ?? `[${bytes.length} bytes, not text]`]),
  );

/** A task's input files. One from the skill's source must be the very file that the plan was written for. */
export function inputFilesOf({ id, files = {} }: PlannedTask, { folder, within }: Subject): Files {
  const entries = Object.entries(files).map(([name, content]) => {
    if (typeof content === 'string') return [name, Buffer.from(content)];
    const places = [folder, within, askGit(folder, ['rev-parse', '--show-toplevel']) ?? []].flat();
    const found = places.flatMap((place) => bytesIn(place, content.path) ?? []);
    const bytes = found.find((each) => content.sha256.endsWith(createHash('sha256').update(each).digest('hex')));
    if (bytes) return [name, bytes];
    throw new InputError(
      found.length > 0
        ? `The task "${id}" needs ${quote(content.path)}, but the skill's copy has another SHA-256 than the plan gives. Use the revision that the plan was written for, or write a new plan.`
        : `The task "${id}" needs ${quote(content.path)}, which is no file of at most 32 MiB inside the skill's folder or repository. A link that leads outside is not followed. Give a copy that has it as --skill-dir.`,
    );
  });
  return Object.fromEntries(entries);
}

/** The ordinary files under a folder, without what the installer, git and the clients keep in a project. */
export function filesIn(folder: string): Files {
  const files: [string, Uint8Array][] = [];
  const walk = (prefix: string) => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (files.length >= MOST_FILES || /^(?:node_modules|__pycache__|skills-lock\.json)$/.test(entry.name)) continue;
      if (entry.isDirectory() && path !== '.git') walk(`${path}/`);
      else if (entry.isFile() && !configuresClient(path) && lstatSync(join(folder, path)).size <= LARGEST_FILE)
        files.push([path, readFileSync(join(folder, path))]);
    }
  };
  try {
    walk('');
  } catch {
    // A folder that a command made unreadable. The answer is worth more than the rest.
  }
  return Object.fromEntries(files);
}

/** Copies the files that the model added or changed into `target`. False if there are none. */
export function saveWrittenFiles(
  project: string,
  inputs: Files,
  target: string,
  clean: (text: string) => string,
): boolean {
  const written = Object.entries(filesIn(project)).filter(
    ([path, bytes]) => !(Object.hasOwn(inputs, path) && Buffer.compare(inputs[path] as Uint8Array, bytes) === 0),
  );
  const cleaned = written.map(([path, bytes]) => {
    const text = asText(bytes);
    return [path, text === undefined || clean(text) === text ? bytes : clean(text)];
  });
  writeFilesIn(target, Object.fromEntries(cleaned));
  return written.length > 0;
}
