import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from '../format/encoding.js';
import { LIMITS } from '../format/limits.js';
import { fileFromText, type SourceFile } from '../format/source-file.js';
import type { Written } from '../rules/change/other-files.js';
import { askGit, fieldsOf, git } from './git.js';

/** A file of the working tree outside the registry's folders. Nothing if it is gone or is a folder. */
export function fileOutside(root: string, path: string): SourceFile | undefined {
  const location = join(realpathSync(root), path);
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) return undefined;
  const read = () => (stats.size > LIMITS.scannedBytes ? undefined : decode(readFileSync(location)));
  return { path, outside: true, link: !stats.isFile(), read };
}

/** Each commit's message, as a file that is named after the commit. */
export function commitMessages(root: string, range: readonly string[]): Written[] {
  return fieldsOf(git(root, ['log', '-z', '--format=%H %B', ...range, '--'])).map((row) => {
    const commit = row.slice(0, row.indexOf(' '));
    return { commit, file: fileFromText(`commit ${commit.slice(0, 7)}`, row.slice(commit.length + 1), true) };
  });
}

/** The paths in `.gitmodules`, of a commit or of the working tree, from the top of the repository. */
export function submodulePaths(top: string, commit: string | undefined): string[] {
  const source = commit ? ['--blob', `${commit}:.gitmodules`] : ['--file', '.gitmodules'];
  const rows = askGit(top, ['config', '-z', ...source, '--get-regexp', '^submodule\\..*\\.path$']);
  return fieldsOf(rows ?? '').map((row) => row.slice(row.indexOf('\n') + 1));
}
