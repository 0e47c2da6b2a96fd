import { styleText } from 'node:util';
import { describeError, exitCodeFor } from '../format/errors.js';
import { scrub } from '../privacy/index.js';
import { noPaint, type Paint, terminalJson, terminalText } from '../render/terminal.js';

const wantsColour = process.stdout.isTTY && process.stdout.hasColors();

export const paint: Paint = wantsColour ? (style, text) => styleText(style, text) : noPaint;

/** A result, on stdout. The text must come from a renderer, which makes it safe to print. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(terminalJson(value));
}

/** Any text as something that may be printed: with no secret, and nothing that a terminal obeys. */
export function printable(text: string): string {
  return terminalText(scrub(text).text);
}

/** Progress, a note or an error, on stderr. It may quote anything. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function showError(error: unknown): void {
  tell(describeError(error));
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCodeFor(error));
}
