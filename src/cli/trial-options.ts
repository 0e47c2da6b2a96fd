import { type Command, Option } from 'commander';
import type { TrialOptions } from '../app/run/options.js';
import { fromHome } from '../exec/user-folders.js';
import { describeError } from '../format/errors.js';
import { plural } from '../messages/en/words.js';
import { scrubValue } from '../privacy/index.js';
import { formatOption, listed, positiveInteger, type RootOption, repeatable, timeoutOption } from './command.js';
import { print, printable, printJson } from './output.js';

export type TrialFlags = RootOption &
  Omit<TrialOptions, 'clients' | 'models'> & { client?: string[]; model?: string[]; format: 'text' | 'json' };

/** The flags of a command that sends tasks to clients. */
export const withTrialOptions = (
  command: Command,
  judgeHelp = "have this client's model judge the checks that are sentences",
): Command =>
  command
    .option(
      '--client <name>',
      'NAME from the PATH, or NAME@VERSION or NAME@latest from npm; may be repeated',
      repeatable,
    )
    .option('--model <model>', "MODEL or CLIENT=MODEL; may be repeated (default: the client's)", repeatable)
    .option('--allow <permissions...>', 'grant what the plan asks for: write, network, commands')
    .option(
      '--key-env <variable>',
      "VARIABLE or CLIENT=VARIABLE, which holds the key (default: the client's usual one)",
      repeatable,
    )
    .addOption(
      new Option('--own-login', 'sign in as you usually do, with your own settings and skills').conflicts('keyEnv'),
    )
    .option('--judge-client <name>', judgeHelp)
    .option('--judge-model <model>', "the judge's model (default: that client's)")
    .option('--skill-dir <folder>', "the skill's folder (default: in this repository, or fetched from its source)")
    .option('--jobs <count>', 'how many runs at once (default: one for every six runs, at most 4)', positiveInteger)
    .option('--max-runs <count>', 'start no more runs than this', positiveInteger)
    .option('--max-tokens <count>', 'start no run once this many tokens are spent', positiveInteger)
    .addOption(timeoutOption('the time limit of each run', 600))
    .option('--fresh', 'run the trials that the journal holds again')
    .option('--yes', 'start without asking; this grants no permission')
    .addOption(formatOption('text', 'json'));

export const trialOptionsOf = <Flags extends TrialFlags>({ client, model, allow, ...flags }: Flags) => ({
  ...flags,
  clients: listed(client),
  models: [...new Set(model)],
  allow: listed(allow),
});

interface Spending {
  runs: number;
  tokens: number;
  limitReached?: string | undefined;
  page?: string | undefined;
}

/** What goes on from where this command ended. */
export const sameCommand = ({ fresh }: Pick<TrialFlags, 'fresh'>): string =>
  fresh ? 'The same command without --fresh' : 'The same command';

/** `again` is the command that goes on after a limit, if one does. */
export function printSpending({ runs, tokens, limitReached, page }: Spending, again: string | undefined): void {
  const stop = limitReached ? ` It stopped at ${limitReached}.${again ? ` ${again} goes on from there.` : ''}` : '';
  print(`\nMade ${plural(runs, 'run')}, and spent ${tokens.toLocaleString('en')} tokens.${stop}`);
  if (page) print(printable(`The answers are side by side in ${fromHome(page)}`));
}

export function printTrialJson(result: Spending & { problems: unknown[] }): void {
  const { page, problems } = result;
  // Scrubbing would take the user's name out of the path, and a program could not open it.
  printJson({ ...scrubValue({ ...result, problems: problems.map(describeError) }).value, page });
}
