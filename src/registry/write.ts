import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '../format/errors.js';

type Content = string | Uint8Array;

/** Replaces a file, or creates it, in one step: a reader or a crash sees all of the old one or all of the new. */
export function replaceFile(path: string, content: Content): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  const target = mode === undefined ? path : realpathSync(path);
  throughTemporary(target, content, mode, (temporary) => renameSync(temporary, target));
}

/** Creates a file in one step, and fails with EEXIST rather than overwrite one. */
export function createFile(path: string, content: Content): void {
  throughTemporary(path, content, undefined, (temporary) => {
    try {
      linkSync(temporary, path);
    } catch (error) {
      // FAT and some network drives have no hard links.
      if (errorCode(error) === 'EEXIST' || existsSync(path)) throw Object.assign(error as Error, { code: 'EEXIST' });
      renameSync(temporary, path);
    }
  });
}

function throughTemporary(
  path: string,
  content: Content,
  mode: number | undefined,
  publish: (temporary: string) => void,
): void {
  const folder = dirname(path);
  const temporary = join(folder, `.skill-compat-${process.pid}.tmp`);
  try {
    mkdirSync(folder, { recursive: true });
    removeLeftovers(folder);
    const descriptor = openSync(temporary, 'wx', mode);
    try {
      if (mode !== undefined) fchmodSync(descriptor, mode);
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    publish(temporary);
  } catch (error) {
    throw Object.assign(error as Error, { path });
  } finally {
    if (existsSync(temporary)) rmSync(temporary);
  }
}

const swept = new Set<string>();

/** Deletes the temporary files of runs that were killed. */
function removeLeftovers(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of readdirSync(folder)) {
    const pid = Number(/^\.skill-compat-(\d+)\.tmp$/.exec(name)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid))) rmSync(join(folder, name), { force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
