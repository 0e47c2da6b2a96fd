import * as core from '@actions/core';
import { CannotRunError } from '../format/errors.js';
import { type Connection, type Files, PULL_REQUEST_SETTING } from '../github/index.js';
import type { Credential } from '../registry/fetch.js';
import { prefixOf } from '../registry/git.js';
import { log } from './log.js';

/** How the runner says to reach the repository. Pass it to `connect`. */
export function readConnection(): Connection {
  const { GITHUB_REPOSITORY: repository, GITHUB_API_URL: apiUrl, GITHUB_SERVER_URL: serverUrl } = process.env;
  const token = core.getInput('token');
  if (!token) throw new CannotRunError("The input `token` is empty. Leave it out to use the workflow's own token.");
  if (!repository) throw new CannotRunError('GITHUB_REPOSITORY is not set. Run this command in a GitHub workflow.');
  return { token, repository, apiUrl, serverUrl, onWait: log };
}

export const credentialOf = ({ token, serverUrl }: Connection): Credential => ({
  token,
  serverUrl: serverUrl || 'https://github.com',
});

/** Files of the registry, by their paths in its repository. */
export function filesInRepository(root: string, files: readonly { path: string; text: string }[]): Files {
  const prefix = prefixOf(root) ?? '';
  return Object.fromEntries(files.map(({ path, text }) => [prefix + path, text]));
}

/** What to say, in Markdown, when a branch is ready and its pull request was refused. */
export function notPermitted(compareUrl: string): string {
  return (
    `The branch is ready, but this repository does not let a workflow open a pull request. [Open it by hand](${compareUrl}). ` +
    `A maintainer can turn on "${PULL_REQUEST_SETTING}" under Settings, Actions, General, for the repository and for its organisation.`
  );
}
