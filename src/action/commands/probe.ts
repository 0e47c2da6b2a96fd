import { resolve } from 'node:path';
import * as core from '@actions/core';
import { probeNewest } from '../../app/refresh/probe-newest.js';
import { describeError, exitCodeFor } from '../../format/errors.js';
import { KNOWN_CLIENT_NAMES } from '../../format/known-clients.js';
import { prefixOf } from '../../registry/git.js';
import { findingsAsText } from '../../render/findings.js';
import { hasErrors } from '../../rules/validate.js';
import { topOf } from '../../scaffold/installed.js';
import type { ActionContext } from '../context.js';
import { choiceInput } from '../inputs.js';
import { log, logScrubbed } from '../log.js';

/** The weekly probe of one client. The client gets a clean environment, so none of the runner's variables. */
export default async function ({ root, workspace }: ActionContext): Promise<void> {
  const client = choiceInput('client', KNOWN_CLIENT_NAMES);
  const { GITHUB_REPOSITORY: own } = process.env;
  // The job has no token, so it could not fetch a private repository's own skills.
  const checkouts = own && prefixOf(root) !== undefined ? { [own]: topOf(root) } : {};
  const out = resolve(workspace, core.getInput('out'));
  const results = await probeNewest({ root, client, checkouts, out }, { onProgress: logScrubbed });
  if (results.length === 0) return log('The configuration lists no `skills`, so there is nothing to probe.');

  const [findings, problems] = [results.flatMap((each) => each.findings), results.flatMap((each) => each.problems)];
  if (findings.length > 0) log(findingsAsText(findings));
  for (const { path } of results.flatMap((each) => (hasErrors(each.findings) ? [] : each.admitted)))
    logScrubbed(`Wrote ${path}`);
  for (const problem of new Set(problems.map(describeError))) logScrubbed(problem);
  process.exitCode = Math.max(Number(hasErrors(findings)), ...problems.map(exitCodeFor));
}
