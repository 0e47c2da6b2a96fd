import * as core from '@actions/core';
import { CannotRunError } from '../format/errors.js';
import { quote } from '../format/problem.js';

/** An input's items, which commas, spaces or lines separate. Nothing, if it is empty. */
export const listInput = (name: string): string[] | undefined => core.getInput(name).match(/[^\s,]+/g) ?? undefined;

export function choiceInput<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
  const typed = core.getInput(name);
  const choice = choices.find((each) => each === typed);
  if (choice) return choice;
  throw new CannotRunError(`The input \`${name}\` is ${quote(typed)}, but must be one of: ${choices.join(', ')}.`);
}

export function countInput(name: string): number {
  const typed = core.getInput(name);
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new CannotRunError(`The input \`${name}\` is ${quote(typed)}, but must be a whole number above 0.`);
}
