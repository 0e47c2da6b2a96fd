import * as core from '@actions/core';
import { CannotRunError } from '../format/errors.js';
import { connect, type GitHub, type Proposed, PULL_REQUEST_SETTING } from '../github/index.js';
import { log } from './log.js';

export function connectAsRunner(): GitHub {
  const [token, repository] = [core.getInput('token'), process.env.GITHUB_REPOSITORY];
  if (!token) throw new CannotRunError("The input `token` is empty. Leave it out to use the workflow's own token.");
  if (!repository) throw new CannotRunError('GITHUB_REPOSITORY is not set. Run this command in a GitHub workflow.');
  return connect({ token, repository, onWait: log });
}

/** Sets the `pull-request` output, or warns the maintainers of the setting that stands in its way. */
export function showProposed(proposed: Proposed | undefined): void {
  if (proposed?.status === 'open') {
    core.setOutput('pull-request', proposed.number);
    log(`The pull request is ${proposed.url}`);
  } else if (proposed?.status === 'declined') {
    log(`Just this was proposed before, and declined: ${proposed.url}`);
  } else if (proposed?.status === 'not-permitted') {
    core.warning(
      `Turn on "${PULL_REQUEST_SETTING}" in the repository's settings, or open the pull request by hand: ${proposed.compareUrl}`,
    );
  }
}
