import { excerpt, withoutTerminalCodes } from '../clients/transcript/excerpt.js';
import type { Finished } from './process.js';

const NOISE = /^(?:warning\b|at \S|node\.js v|npm (?:warn|notice)|.*a complete log of this run)/i;

/** Why a program ended, as one short line: what it said last, or else how it ended. */
export function exitReason({ how, code, stdout, stderr }: Finished): string {
  const linesOf = (text: string) =>
    withoutTerminalCodes(text.slice(-100_000))
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line !== '' && !NOISE.test(line) && !line.startsWith('{'));
  const lines = linesOf(stderr).length > 0 ? linesOf(stderr) : linesOf(stdout);
  const from = lines.findIndex((line) => /error/i.test(line));
  const said = excerpt((from === -1 ? lines.slice(-3) : lines.slice(from, from + 3)).join('\n'));
  if (how === 'timed-out') return `It was stopped at the time limit. ${said}`.trim();
  return (
    said || (code === null ? 'It was killed, and said nothing.' : `It exited with code ${code}, and said nothing.`)
  );
}
