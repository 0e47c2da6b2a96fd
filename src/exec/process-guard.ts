import { execa } from 'execa';

/** Set for each program, and inherited by what it starts. It finds a process that has left its group and its parent. */
export const MARK_VARIABLE = 'SKILL_COMPAT_PROCESS';

const KILL_WHEN_RELEASED = `read _; kill -s KILL -- "-$0" $(grep -lsF "$1" /proc/[0-9]*/environ | cut -d/ -f3)`;

/**
 * Starts a shell that kills a program's process group, and on Linux all that carries its mark, as soon as its input
 * closes. That happens when the returned function is called, and also when this process is killed.
 */
export function guard(pid: number, mark: string): () => Promise<unknown> {
  if (process.platform === 'win32') return async () => {};
  const shell = execa('/bin/sh', ['-c', KILL_WHEN_RELEASED, String(pid), mark], {
    env: { PATH: '/usr/bin:/bin' },
    extendEnv: false,
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    reject: false,
  });
  return () => {
    shell.stdin.end();
    return shell;
  };
}
