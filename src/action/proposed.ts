import * as core from '@actions/core';
import { type Proposed, PULL_REQUEST_SETTING } from '../github/index.js';
import { log } from './log.js';

/** Sets the `pull-request` output, or warns the maintainers of the setting that stands in its way. */
export function showProposed(proposed: Proposed | undefined): void {
  if (proposed?.status === 'open') {
    core.setOutput('pull-request', proposed.number);
    log(`The pull request is ${proposed.url}`);
  } else if (proposed?.status === 'not-permitted') {
    core.warning(
      `Turn on "${PULL_REQUEST_SETTING}" in the repository's settings, or open the pull request by hand: ${proposed.compareUrl}`,
    );
  }
}
