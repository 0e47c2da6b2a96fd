import { join } from 'node:path';
import { git } from './git.js';

/** Writes a commit's files into an empty folder, and leaves the repository as it is. `scratch` gets an index. */
export function exportCommit(top: string, commit: string, folder: string, scratch: string): void {
  const env = { GIT_INDEX_FILE: join(scratch, `index-${commit}`), GIT_LFS_SKIP_SMUDGE: '1' };
  git(top, ['read-tree', commit], { env });
  git(top, ['checkout-index', '--all', `--prefix=${folder}/`], { env });
}
