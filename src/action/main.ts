import * as core from '@actions/core';
import { CannotRunError, describeError, InputError } from '../format/errors.js';
import { quote } from '../format/problem.js';
import { type ActionContext, readContext } from './context.js';
import { annotationText } from './log.js';

const COMMANDS = new Map<string, () => Promise<{ default(context: ActionContext): Promise<void> }>>([
  ['validate', () => import('./commands/validate.js')],
  ['intake', () => import('./commands/intake.js')],
  ['review', () => import('./commands/review.js')],
  ['site', () => import('./commands/site.js')],
  ['probe', () => import('./commands/probe.js')],
  ['refresh', () => import('./commands/refresh.js')],
  ['check', () => import('./commands/check.js')],
  ['readme', () => import('./commands/readme.js')],
  ['run', () => import('./commands/run.js')],
  ['propose', () => import('./commands/propose.js')],
]);

try {
  const name = core.getInput('command') || 'validate';
  const load = COMMANDS.get(name);
  if (!load)
    throw new CannotRunError(
      `The input \`command\` is ${quote(name)}, but must be one of: ${[...COMMANDS.keys()].join(', ')}.`,
    );
  const { default: run } = await load();
  await run(readContext());
} catch (error) {
  core.setOutput('valid', false);
  core.error(annotationText(describeError(error)));
  process.exitCode = error instanceof InputError ? 1 : 2;
}
