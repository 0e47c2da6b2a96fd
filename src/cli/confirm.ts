import { CannotRunError } from '../format/errors.js';
import { isInteractive, printable } from './output.js';

/** Asks yes or no. With nobody to ask, the answer is no. */
export async function confirm(question: string, suggested: boolean): Promise<boolean> {
  if (!isInteractive()) return false;
  const prompts = await import('@clack/prompts');
  const answer = await prompts.confirm({
    message: printable(question),
    initialValue: suggested,
    output: process.stderr,
  });
  if (typeof answer !== 'boolean') throw new CannotRunError('Cancelled.');
  return answer;
}
