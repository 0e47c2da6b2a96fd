import { randomInt, randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from '../exec/job.js';
import { fromHome } from '../exec/user-folders.js';
import { isRunning } from '../registry/write.js';
import { namesIn } from './batch.js';

/** In a container a killed command had this process's id, so its own locks are known by their names. */
const PROCESS = `${process.pid}-${randomUUID()}-`;

function isHeld(lock: string): boolean {
  const pid = Number.parseInt(lock, 10);
  return pid === process.pid ? lock.startsWith(PROCESS) : isRunning(pid);
}

/**
 * Waits until no other command holds a folder, and gives the function that frees it. Each command writes a file of its
 * own and then looks for others, so one that was killed frees the folder at once. Libraries wait for a lock to age.
 */
export async function lockFolder(folder: string, job: Job): Promise<() => void> {
  const own = `${PROCESS}${randomUUID()}.lock`;
  const release = () => rmSync(join(folder, own), { force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let attempt = 1; ; attempt++) {
    writeFileSync(join(folder, own), '');
    const others = namesIn(folder).filter((name) => name.endsWith('.lock') && name !== own);
    const holder = others.find(isHeld);
    if (!holder) {
      for (const name of others) rmSync(join(folder, name), { force: true });
      return release;
    }
    release();
    if (attempt === 3)
      job.progress(
        `Waiting for another command that has the same trials. If there is none, delete ${fromHome(join(folder, holder))}.`,
      );
    await sleep(randomInt(100, 400));
    job.signal.throwIfAborted();
  }
}
