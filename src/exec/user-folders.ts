import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { removeFolder } from './workspace.js';

function userFolder(variable: string, fallback: string, purpose: string): string {
  const { SKILL_COMPAT_HOME, LOCALAPPDATA } = process.env;
  if (SKILL_COMPAT_HOME) return resolve(SKILL_COMPAT_HOME, purpose);
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'skill-compat', purpose);
  return resolve(process.env[variable] || join(homedir(), fallback), 'skill-compat');
}

/** For what can be fetched again. */
export const cacheFolder = (): string => userFolder('XDG_CACHE_HOME', '.cache', 'cache');

/** For what cannot: the journal, and unfinished interviews. */
export const stateFolder = (): string => userFolder('XDG_STATE_HOME', '.local/state', 'state');

/** A path as it can be shown: the user's name would be redacted, and leave a path that leads nowhere. */
export const fromHome = (path: string): string =>
  path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

/** A folder of the cache, filled if it is not there. It appears whole or not at all, even if two commands race. */
export async function cached(path: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const folder = join(cacheFolder(), path);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const unfinished = mkdtempSync(join(dirname(folder), '.unfinished-'));
  try {
    await fill(unfinished);
    renameSync(unfinished, folder);
  } catch (error) {
    removeFolder(unfinished);
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
