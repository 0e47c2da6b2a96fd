import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PROJECT } from './folders.js';

export const CLI = join(PROJECT, 'dist/cli.js');

/** Runs the built command line in a folder. */
export function cli(cwd, args, { input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return { status, stdout, stderr, output: stdout + stderr };
}

export function cliJson(cwd, args, options = {}) {
  const result = cli(cwd, [...args, '--format', 'json'], options);
  if (result.stdout === '') throw new Error(`The command printed no JSON: ${result.stderr}`);
  return { ...result, ...JSON.parse(result.stdout) };
}
