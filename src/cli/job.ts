import { InvalidArgumentError, Option } from 'commander';
import { CannotRunError } from '../format/errors.js';
import type { Job } from '../harness/cache.js';
import { tell } from './output.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const DAY_SECONDS = 86_400;

/** Runs work that starts other programs. Ctrl-C aborts its signal, so that it can stop them and keep its results. */
export async function asJob<Result>(work: (job: Job) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = () => controller.abort(new CannotRunError('Interrupted.'));
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work({ progress: tell, signal: controller.signal });
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}

export function timeoutOption(about: string, seconds: number): Option {
  return new Option('--timeout <seconds>', about).default(seconds).argParser((typed) => {
    if (Number(typed) > 0 && Number(typed) <= DAY_SECONDS) return Number(typed);
    throw new InvalidArgumentError(`Give a number of seconds, up to ${DAY_SECONDS}.`);
  });
}

/** A flag's values, whether it was repeated or given a list with commas. */
export const listed = (values: readonly string[] = []): string[] => [
  ...new Set(values.flatMap((value) => value.split(',').map((each) => each.trim())).filter(Boolean)),
];
