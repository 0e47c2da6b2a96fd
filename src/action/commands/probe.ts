import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import * as core from '@actions/core';
import { clientNamed } from '../../clients/index.js';
import { CannotRunError } from '../../format/errors.js';
import { KNOWN_CLIENT_NAMES } from '../../format/known-clients.js';
import { quote } from '../../format/problem.js';
import { loadConfig } from '../../registry/load.js';
import type { ActionContext } from '../context.js';
import { log } from '../log.js';

const RUNNER_VARIABLE = /^(?:INPUT|ACTIONS|GITHUB|RUNNER)_/;

/** The weekly probe of one client. It runs that week's release, so nothing of the runner's is passed on. */
export default async function probe({ root, workspace }: ActionContext): Promise<void> {
  const name = core.getInput('client');
  const client = clientNamed(name);
  if (!client)
    throw new CannotRunError(
      `The input \`client\` is ${quote(name)}, but must be one of: ${KNOWN_CLIENT_NAMES.join(', ')}.`,
    );
  if (!(await loadConfig(root)).skills?.length)
    return log('The configuration lists no `skills`, so there is nothing to probe.');

  // This module is a chunk in a folder beside the command line's entry.
  const cli = fileURLToPath(new URL('../cli.js', import.meta.url));
  const newest = client.driver ? `${client.name}@latest` : client.name;
  const args = [
    'probe',
    '--configured',
    '--client',
    newest,
    '--root',
    root,
    '--out',
    resolve(workspace, core.getInput('out')),
  ];
  const env = Object.fromEntries(Object.entries(process.env).filter(([variable]) => !RUNNER_VARIABLE.test(variable)));
  const child = spawn(process.execPath, [cli, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', log);
  const [status] = await once(child, 'close');
  process.exitCode = status ?? 2;
}
