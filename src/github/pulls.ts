import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { GitHub, Repo } from './client.js';

export type Pull = RestEndpointMethodTypes['pulls']['list']['response']['data'][number];

/**
 * The pull requests from one branch of one repository, newest first. A branch of the registry itself is proof that
 * someone with write access made it, which no title, marker or fork's branch name is.
 */
export async function pullsFrom(
  { api, repo }: GitHub,
  head: Repo,
  branch: string,
  state: 'open' | 'all',
): Promise<Pull[]> {
  const pulls = await api.paginate(api.pulls.list, { ...repo, head: `${head.owner}:${branch}`, state, per_page: 100 });
  // GitHub ignores a filter that it cannot resolve.
  return pulls.filter((pull) => pull.head.ref === branch && isFrom(pull, head)).sort((a, b) => b.number - a.number);
}

export function isFrom(pull: Pull, { owner, repo }: Repo): boolean {
  return pull.head.repo?.full_name.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}

const OUTDATED = '<!-- skill-compat:outdated -->\n';

/** Puts a warning above the open pull request of one of the bot's branches, until it is proposed again. */
export async function markOutdated(github: GitHub, branch: string, warning: string): Promise<number | undefined> {
  const [pull] = await pullsFrom(github, github.repo, branch, 'open');
  if (pull && !pull.body?.startsWith(OUTDATED)) {
    const body = `${OUTDATED}> [!WARNING]\n> ${warning}\n\n${pull.body ?? ''}`;
    await github.api.pulls.update({ ...github.repo, pull_number: pull.number, body });
  }
  return pull?.number;
}

/** Closes the open pull request of one of the bot's branches. The reason replaces its body. */
export async function retractPull(github: GitHub, branch: string, reason: string): Promise<void> {
  for (const { number } of await pullsFrom(github, github.repo, branch, 'open')) {
    await github.api.pulls.update({ ...github.repo, pull_number: number, state: 'closed', body: reason });
  }
}
