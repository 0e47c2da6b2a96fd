import spawn from 'cross-spawn';
import { aFolder, PROJECT } from './folders.js';
import { gitIn } from './git.js';

/** Runs a program that has to succeed, and gives what it printed. */
export function succeed(cwd, program, args, env = {}) {
  const { status, stdout, stderr, error } = spawn.sync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} gave ${error ?? status}\n${stdout}\n${stderr}`);
  return stdout + stderr;
}

/** The project's last commit on a branch `main`, with nothing installed or built. */
export function aCloneOfTheProject() {
  const clone = aFolder();
  gitIn(clone, ['init', '--initial-branch', 'empty']);
  gitIn(clone, ['fetch', '--update-shallow', PROJECT, 'HEAD']);
  gitIn(clone, ['switch', '--create', 'main', 'FETCH_HEAD']);
  return clone;
}
