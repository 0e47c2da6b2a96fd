import { setFlagsFromString } from 'node:v8';

/**
 * For a command that keeps all it reads and ends within seconds. Node's defaults suit a server: here, inlining and
 * collecting in parallel from a small nursery cost more than they save.
 */
export function tuneForShortRun(): void {
  setFlagsFromString('--no-turbo-inlining --no-parallel-scavenge --semi-space-growth-factor=16');
}

/** For what is done once the reports are read. Below this many, it is over before optimised code would be ready. */
export function tuneForReports(count: number): void {
  if (count < 20_000) setFlagsFromString('--no-turbofan');
}
