import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from '../exec/job.js';
import { isTemporary } from '../format/blocks.js';

/** Together they outlast a limit per minute. */
const WAIT_SECONDS = [3, 15, 45];

/** Waits before another attempt. False, at once, if the error will not pass by itself or the attempts are used up. */
export async function waitOutRateLimit(error: string, attempt: number, { progress, signal }: Job): Promise<boolean> {
  const seconds = WAIT_SECONDS[attempt - 1];
  if (seconds === undefined || !isTemporary(error)) return false;
  progress(`Waiting ${seconds} seconds to try again after: ${error}`);
  await sleep(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
  return true;
}
