import { PATTERNS } from '../format/schemas/parts.js';
import { normaliseSource } from '../format/spelling.js';
import type { Config } from '../format/types.js';
import { askGit } from './git.js';

/** The registry's `owner/repo` on GitHub: the configured one, or else the git remote's. */
export function repositoryOf(root: string, config: Config): string | undefined {
  if (config.repository) return config.repository;
  // A remote's address may hold a token before the host.
  const remote = askGit(root, ['remote', 'get-url', 'origin'])?.replace(/^(https?:\/\/)[^/]*@/, '$1');
  const repository = remote?.includes('github.com') ? normaliseSource(remote) : undefined;
  return repository && new RegExp(PATTERNS.repository).test(repository) ? repository : undefined;
}
