import { git, resolveCommit } from './git.js';

export interface Credential {
  /** The token is sent to this server and to no other. */
  serverUrl: string;
  token: string;
}

/**
 * Fetches a pull request's head and its base branch from `origin`, as objects: no file of either reaches the disk.
 * The token travels in git's environment, so that it is in no argument list and no file.
 */
export function fetchPullRequest(root: string, number: number, baseBranch: string, { serverUrl, token }: Credential) {
  const [head, base] = [`refs/skill-compat/${number}/head`, `refs/skill-compat/${number}/base`];
  const header = `http.${serverUrl.replace(/\/$/, '')}/.extraheader`;
  const settings = [
    // An empty value drops the header that a checkout may have left, since GitHub refuses two.
    [header, ''],
    [header, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
  ] as const;
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Record<string, string> = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  const refs = [`+refs/pull/${number}/head:${head}`, `+refs/heads/${baseBranch}:${base}`];
  git(root, ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', 'origin', ...refs], { env });
  return { head: resolveCommit(root, head) ?? head, base: resolveCommit(root, base) ?? base };
}
