import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';

/** Signals a program's process group, and the processes that `descendantsOf` found while it still ran. */
export function killTree(pid: number, descendants: readonly number[], signal: NodeJS.Signals): void {
  if (process.platform === 'win32') {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    execaSync(taskkill, ['/pid', String(pid), '/t', '/f'], { reject: false });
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
export function descendantsOf(pid: number): number[] {
  const parents = parentsOfAll();
  const family = new Set([pid]);
  for (const member of family) for (const [child, parent] of parents) if (parent === member) family.add(child);
  return [...family].slice(1);
}

function parentsOfAll(): [pid: number, parent: number][] {
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') {
    const table = execaSync('/bin/ps', ['-A', '-o', 'pid=,ppid='], { reject: false }).stdout;
    return [...table.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]);
  }
  // Small Linux images have no `ps`, which the libraries for this need.
  return readdirSync('/proc').flatMap((name): [number, number][] => {
    try {
      const status = /^\d+$/.test(name) ? readFileSync(`/proc/${name}/status`, 'utf8') : '';
      return status ? [[Number(name), Number(/^PPid:\s*(\d+)/m.exec(status)?.[1])]] : [];
    } catch {
      return [];
    }
  });
}
