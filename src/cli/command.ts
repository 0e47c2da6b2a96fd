import { Command, InvalidArgumentError, Option } from 'commander';

export interface RootOption {
  root: string;
}

/** A command with what every command has: `--root`, and examples in its help. */
export function command(name: string, description: string, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  ${example}`);
  return new Command(name)
    .description(description)
    .option('--root <dir>', "the registry's folder", '.')
    .addHelpText('after', ['', examples.length === 1 ? 'Example:' : 'Examples:', ...lines].join('\n'));
}

/** `--format`, whose first choice is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);
}

/** For an option that may be given more than once. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A flag's values, whether it was repeated or given a list with commas. */
export const listed = (values: readonly string[] = []): string[] => [
  ...new Set(values.flatMap((value) => value.split(',').map((each) => each.trim())).filter(Boolean)),
];

const DAY_SECONDS = 86_400;

export function timeoutOption(about: string, seconds: number): Option {
  return new Option('--timeout <seconds>', about).default(seconds).argParser((typed) => {
    if (Number(typed) > 0 && Number(typed) <= DAY_SECONDS) return Number(typed);
    throw new InvalidArgumentError(`Give a number of seconds, up to ${DAY_SECONDS}.`);
  });
}

export function positiveInteger(typed: string): number {
  if (/^[1-9]\d{0,14}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}
