import { Command, Option } from 'commander';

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
