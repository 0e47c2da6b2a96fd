import type { Effects } from '../app/effects.js';
import { CannotRunError } from '../format/errors.js';
import { tell } from './output.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Progress goes to stderr, and questions to the person if there is one. */
export async function terminalEffects(signal?: AbortSignal): Promise<Effects> {
  const hasPerson = process.stdin.isTTY && process.stderr.isTTY;
  const terminal = hasPerson ? await import('./terminal.js') : undefined;
  return { onProgress: tell, signal, person: terminal && new terminal.Terminal(process.stdin, process.stderr, signal) };
}

/** For work that starts other programs. Ctrl-C aborts its signal, so that it can stop them and keep its results. */
export async function interruptibleEffects(): Promise<Effects> {
  const controller = new AbortController();
  for (const name of SIGNALS) process.on(name, () => controller.abort(new CannotRunError('Interrupted.')));
  return terminalEffects(controller.signal);
}
