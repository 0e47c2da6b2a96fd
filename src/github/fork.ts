import { CannotRunError } from '../format/errors.js';
import type { GitHub, Repo } from './client.js';
import { defaultBranchOf, readCommit, type Tip } from './commits.js';
import { hasStatus, unless } from './errors.js';

const MOST_WAITS = 10;

export async function canPush({ api, repo }: GitHub): Promise<boolean> {
  return (await api.repos.get({ ...repo })).data.permissions?.push !== false;
}

/** The user's fork of the registry. GitHub makes one if there is none, in the background, and may give it another name. */
export async function forkOf(github: GitHub): Promise<Repo> {
  const { data } = await github.api.repos.createFork({ ...github.repo, default_branch_only: true });
  const fork = { owner: data.owner.login, repo: data.name };
  for (let wait = 1; wait <= MOST_WAITS; wait++) {
    if (await unless([404, 409], github.api.git.getRef({ ...fork, ref: `heads/${data.default_branch}` }))) return fork;
    await github.pause(wait);
  }
  throw new CannotRunError(`GitHub is still making the fork ${data.full_name}. Run this again in a few minutes.`);
}

/**
 * Calls `push` with the registry's newest commit or, if the fork refuses that, with the last one that both have. A
 * branch that would bring a changed workflow into a fork needs the token's `workflow` scope, and few tokens have it.
 */
export async function pushToFork(
  github: GitHub,
  fork: Repo,
  newest: Tip,
  push: (parent: Tip) => Promise<void>,
): Promise<void> {
  const isRefusal = (error: unknown) => hasStatus(error, 403, 404, 422) && !/rate limit/i.test(error.reason);
  try {
    return await push(newest);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  const basehead = `${newest.commit}...${fork.owner}:${await defaultBranchOf(github, fork)}`;
  const { data } = await github.api.repos.compareCommitsWithBasehead({ ...github.repo, basehead, per_page: 1 });
  await push(await readCommit(github, github.repo, data.merge_base_commit.sha)).catch((error) => {
    if (!isRefusal(error)) throw error;
    throw new CannotRunError(
      `Your fork ${fork.owner}/${fork.repo} refused the branch (${error.reason}). If it is behind the registry, press "Sync fork" on its page, or give the token the \`workflow\` scope: gh auth refresh --scopes workflow. If not, let the token write to it.`,
    );
  });
}
