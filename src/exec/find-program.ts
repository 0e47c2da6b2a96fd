import { delimiter, dirname, isAbsolute, resolve } from 'node:path';
import which from 'which';

/** A command's file. Windows and a relative PATH entry would also look in the current folder, which may be a stranger's. */
export function findProgram(command: string): string | undefined {
  const folders = (process.env.PATH ?? '').replaceAll('"', '').split(delimiter).filter(isAbsolute);
  const files = which.sync(command, { path: folders.join(delimiter), all: true, nothrow: true });
  return files?.find((file) => folders.some((folder) => resolve(folder) === dirname(file)));
}
