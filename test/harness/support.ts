import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI } from '../support/cli.js';
import { readFiles } from '../support/folders.js';

export const SOURCE = 'example-org/skills';
export const DESCRIPTION = 'Writes release notes from a list of changes.';

export const skillFile = (name = 'release-notes', description = DESCRIPTION, more = '') =>
  `---\nname: ${name}\ndescription: ${description}\n${more}---\n\nGroup the changes by kind.\n`;

/** Starts the built command line with just these variables, and without blocking a server in this process. */
export function startCli(cwd, args, env) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  const done = once(child, 'close').then(([status]) => ({
    status,
    ...printed,
    output: printed.stdout + printed.stderr,
  }));
  return { child, done };
}

export const reportsIn = (root) =>
  Object.entries(readFiles(root))
    .filter(([path]) => path.startsWith('compatibility-reports/'))
    .map(([, text]) => JSON.parse(text));

/** The answers that `run` kept under a folder. */
export const keptIn = (folder) =>
  Object.entries(readFiles(folder))
    .filter(([path]) => path.endsWith('/answers.json'))
    .map(([, text]) => JSON.parse(text));

/** The test's own time limit ends a wait that is in vain. */
export async function until(condition) {
  while (!condition()) await sleep(50);
}
