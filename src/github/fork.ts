import { CannotRunError } from '../format/errors.js';
import type { GitHub, Repo } from './client.js';
import { unless } from './errors.js';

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
