import { randomUUID } from 'node:crypto';
import { isAbsolute } from 'node:path';
import { execa } from 'execa';
import { findProgram } from './find-program.js';
import { guard, MARK_VARIABLE } from './process-guard.js';
import { descendantsOf, killTree } from './process-tree.js';

/** A program, and the arguments that always come first, such as the script that Node is to run. */
export type Program = readonly [file: string, ...args: string[]];

export interface ProcessOptions {
  cwd: string;
  /** The whole environment: nothing is inherited. */
  env: Record<string, string | undefined>;
  input?: string;
  seconds: number;
  signal?: AbortSignal | undefined;
}

export interface Finished {
  /** `exited` says nothing about success. */
  how: 'exited' | 'not-started' | 'timed-out' | 'stopped';
  code: number | null;
  stdout: string;
  stderr: string;
  /** What went to stderr after the last output. */
  lateStderr?: string;
}

/** Runs a program: plainly, as `runProcess` does, or confined. */
export type Executor = typeof runProcess;

const OUTPUT_CHARACTERS = 256 * 1024 * 1024;
const GRACE_MS = 1500;

/** Runs a program to its end, or to the time limit or the signal. None of its processes outlives the call. */
export async function runProcess(
  [command, ...first]: Program,
  args: readonly string[],
  { cwd, env, input = '', seconds, signal }: ProcessOptions,
): Promise<Finished> {
  const file = isAbsolute(command) ? command : findProgram(command);
  if (signal?.aborted) return { how: 'stopped', code: null, stdout: '', stderr: '' };
  if (!file) return { how: 'not-started', code: null, stdout: '', stderr: `There is no \`${command}\` on the PATH.` };
  const mark = randomUUID();
  const child = execa(file, [...first, ...args], {
    cwd,
    env: { ...env, [MARK_VARIABLE]: mark },
    extendEnv: false,
    input,
    reject: false,
    maxBuffer: OUTPUT_CHARACTERS,
    // A process group of its own, so that the terminal's Ctrl-C reaches only us, and one kill reaches all of it.
    detached: process.platform !== 'win32',
  });
  const { pid } = child;
  if (!pid) return { how: 'not-started', code: null, stdout: '', stderr: (await child).shortMessage ?? '' };

  const killTheRest = guard(pid, mark);
  let how: Finished['how'] | undefined;
  let descendants: number[] = [];
  const kill = () => killTree(pid, descendants, 'SIGKILL');
  const timers = [setTimeout(() => end('timed-out'), seconds * 1000)];
  const end = (reason: Finished['how']) => {
    if (how) return;
    how = reason;
    // A process that was left behind can hold the pipes open.
    timers.push(setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy()), 2 * GRACE_MS));
    if (reason === 'exited') return void killTheRest();
    descendants = descendantsOf(pid);
    killTree(pid, descendants, 'SIGTERM');
    timers.push(setTimeout(kill, GRACE_MS));
  };
  let lateStderr = '';
  child.stdout.on('data', () => {
    lateStderr = '';
  });
  child.stderr.on('data', (chunk) => {
    lateStderr = (lateStderr + chunk).slice(-100_000);
  });
  const stop = () => end('stopped');
  child.once('exit', () => end('exited'));
  signal?.addEventListener('abort', stop);

  const { exitCode = null, stdout, stderr } = await child;
  if (descendants.length > 0) kill();
  await killTheRest();
  timers.forEach(clearTimeout);
  signal?.removeEventListener('abort', stop);
  return { how: how ?? 'exited', code: exitCode, stdout, stderr, lateStderr };
}
