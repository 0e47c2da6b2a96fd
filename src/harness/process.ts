import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';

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
}

const OUTPUT_CHARACTERS = 256 * 1024 * 1024;
const GRACE_MS = 1500;

const running = new Set<number>();
// The last resort, for a crash or a second Ctrl-C.
process.on('exit', () => {
  for (const pid of running) kill(pid, descendantsOf(pid), 'SIGKILL');
});

/** Runs a program to its end, or to the time limit or the signal. None of its processes outlives the call. */
export async function runProcess(
  program: Program,
  args: readonly string[],
  options: ProcessOptions,
): Promise<Finished> {
  const { cwd, env, input, seconds, signal } = options;
  const output = { stdout: '', stderr: '' };
  if (signal?.aborted) return { how: 'stopped', code: null, ...output };
  const [file, ...first] = program;
  // A process group of its own, so that the terminal's Ctrl-C reaches only us, and one kill reaches all of it.
  const child = spawn(file, [...first, ...args], {
    cwd,
    env,
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      if (output[name].length < OUTPUT_CHARACTERS) output[name] += text;
    });
  }
  // A program may exit without reading its input.
  child.stdin?.on('error', () => {}).end(input);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const { pid } = child;
  if (pid) running.add(pid);

  const done = new AbortController();
  const how = await new Promise<Finished['how']>((resolve) => {
    child.once('exit', () => resolve('exited'));
    child.on('error', (error) => {
      output.stderr += error.message;
      resolve('not-started');
    });
    signal?.addEventListener('abort', () => resolve('stopped'), { signal: done.signal });
    sleep(seconds * 1000, 'timed-out' as const, { signal: done.signal }).then(resolve, () => {});
  });
  done.abort();

  if (pid) {
    const descendants = how === 'exited' ? [] : descendantsOf(pid);
    const closedInTime = () => Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
    for (const step of ['SIGTERM', 'SIGKILL'] as const) {
      if (how !== 'exited' || process.platform !== 'win32') kill(pid, descendants, step);
      await closedInTime();
    }
    running.delete(pid);
  }
  child.stdout?.destroy();
  child.stderr?.destroy();
  return { how, code: child.exitCode, ...output };
}

function kill(pid: number, descendants: readonly number[], signal: NodeJS.Signals): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  for (const target of [-pid, ...descendants]) {
    try {
      process.kill(target, signal);
    } catch {
      // It has ended already.
    }
  }
}

/** Clients start their commands in new process groups, which only the chain of parents leads to. */
function descendantsOf(pid: number): number[] {
  const parents = parentsOfAll();
  const family = new Set([pid]);
  for (const member of family) for (const [child, parent] of parents) if (parent === member) family.add(child);
  return [...family].slice(1);
}

function parentsOfAll(): [pid: number, parent: number][] {
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') {
    const table = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
    return [...table.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]);
  }
  // Small Linux images have no `ps`.
  return readdirSync('/proc').flatMap((name): [number, number][] => {
    try {
      const status = /^\d+$/.test(name) ? readFileSync(`/proc/${name}/status`, 'utf8') : '';
      return status ? [[Number(name), Number(/^PPid:\s*(\d+)/m.exec(status)?.[1])]] : [];
    } catch {
      return [];
    }
  });
}
