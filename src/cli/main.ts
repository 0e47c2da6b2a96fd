import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { errorCode } from '../format/errors.js';
import { loadCommands } from './commands.js';
import { showError, tell } from './output.js';

async function main(args: string[]): Promise<void> {
  const program = new Command('skill-compat')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help for the options and an example.')
    .configureOutput({ outputError: (message) => tell(message.trimEnd()) })
    .addHelpText(
      'after',
      '\nExample:\n  skill-compat validate\n\nExit codes: 0 fine, 1 the input has errors, 2 could not run.',
    );
  for (const each of await loadCommands(args[0])) program.addCommand(each.copyInheritedSettings(program));
  await program.parseAsync(args, { from: 'user' });
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else showError(error);
}

process.stdout.on('error', (error) => {
  // A reader such as `head` closes the pipe when it has seen enough.
  if (errorCode(error) !== 'EPIPE') fail(error);
  process.exit();
});
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

await main(process.argv.slice(2)).catch(fail);
