import { Option } from 'commander';
import { judge } from '../../app/judge.js';
import { type RunOptions, run } from '../../app/run/index.js';
import { CannotRunError } from '../../format/errors.js';
import { showAdmission } from '../admission.js';
import { command, listed, type RootOption, timeoutOption } from '../command.js';
import { interruptibleEffects } from '../effects.js';
import { print, showError } from '../output.js';

export default command('run', "send a plan's tasks to a real client, and judge the answers", [
  'skill-compat run release-notes-basics --client claude-code',
  'skill-compat run release-notes-basics --client codex@0.177.3 --own-login --allow write,commands',
  'skill-compat run --judge',
])
  .argument('[plan]', "the plan's id or file")
  .option('--client <name>', 'the client: NAME from the PATH, or NAME@VERSION or NAME@latest from npm')
  .option('--allow <permissions...>', 'grant what the plan asks for: write, network, commands')
  .option('--key-env <variable>', "the variable that holds the key (default: the client's usual one)")
  .addOption(
    new Option('--own-login', 'sign in as you usually do, with your own settings and skills').conflicts('keyEnv'),
  )
  .option('--model <model>', "the model (default: the client's)")
  .option('--skill-dir <folder>', "the skill's folder (default: in this repository, or fetched from its source)")
  .addOption(timeoutOption('the time limit of each run', 600))
  .option('--yes', 'start without asking; this grants no permission')
  .addOption(new Option('--judge', 'run nothing, and judge the answers that were kept').conflicts('client'))
  .action(async (plan: string | undefined, flags: RootOption & Partial<RunOptions> & { judge?: boolean }) => {
    const { root, client } = flags;
    if (!flags.judge && (!plan || !client))
      throw new CannotRunError('Name a plan and a client: skill-compat run <plan> --client NAME.');
    const effects = await interruptibleEffects();
    const result =
      plan && client
        ? await run({ ...flags, plan, client, allow: listed(flags.allow) }, effects)
        : await judge({ root, plan }, effects);
    if (flags.judge && result.admitted.length === 0) print('No answers wait to be judged.');
    showAdmission(result);
    result.problems.forEach(showError);
  });
