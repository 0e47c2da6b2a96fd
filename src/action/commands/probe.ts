import { resolve } from 'node:path';
import * as core from '@actions/core';
import { probe } from '../../app/probe.js';
import { clientNamed } from '../../clients/index.js';
import { CannotRunError, describeError, exitCodeFor } from '../../format/errors.js';
import { KNOWN_CLIENT_NAMES } from '../../format/known-clients.js';
import { quote } from '../../format/problem.js';
import { scrub } from '../../privacy/index.js';
import { prefixOf } from '../../registry/git.js';
import { loadConfig } from '../../registry/load.js';
import { findingsAsText } from '../../render/findings.js';
import { hasErrors } from '../../rules/validate.js';
import { topOf } from '../../scaffold/installed.js';
import type { ActionContext } from '../context.js';
import { log } from '../log.js';

/** The weekly probe of one client. The client gets a clean environment, so none of the runner's variables. */
export default async function probeNewest({ root, workspace }: ActionContext): Promise<void> {
  const name = core.getInput('client');
  const client = clientNamed(name);
  if (!client)
    throw new CannotRunError(
      `The input \`client\` is ${quote(name)}, but must be one of: ${KNOWN_CLIENT_NAMES.join(', ')}.`,
    );
  if (!(await loadConfig(root)).skills?.length)
    return log('The configuration lists no `skills`, so there is nothing to probe.');

  const { GITHUB_REPOSITORY: own } = process.env;
  // The job has no token, so it could not fetch a private repository's own skills.
  const checkouts = own && prefixOf(root) !== undefined ? { [own]: topOf(root) } : {};
  const tell = (text: string) => log(scrub(text).text);
  const { admitted, findings, problems } = await probe(
    {
      root,
      configured: true,
      checkouts,
      clients: [`${client.name}@latest`],
      out: resolve(workspace, core.getInput('out')),
    },
    { onProgress: tell },
  );
  if (findings.length > 0) log(findingsAsText(findings));
  if (!hasErrors(findings)) for (const { path } of admitted) tell(`Wrote ${path}`);
  for (const problem of problems) tell(describeError(problem));
  process.exitCode = Math.max(Number(hasErrors(findings)), ...problems.map(exitCodeFor));
}
