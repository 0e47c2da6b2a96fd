import { Option } from 'commander';
import { type InitOptions, init } from '../../app/init.js';
import { CONFIG_FILE } from '../../format/layout.js';
import { MESSAGES } from '../../messages/languages.js';
import { REQUIRED_CHECK } from '../../scaffold/workflows/gate.js';
import { RUN_ENVIRONMENT, secretFor } from '../../scaffold/workflows/scheduled.js';
import { command } from '../command.js';
import { terminalEffects } from '../effects.js';
import { print, printable, tell } from '../output.js';

const SETTINGS = `
Commit these files. Then, in the repository's settings on GitHub:
  1. General: allow squash merges only, so that a leak in an early commit never reaches the default branch.
  2. Rules: make "${REQUIRED_CHECK}" a required check on the default branch.
  3. Actions > General: turn on "Allow GitHub Actions to create and approve pull requests".
  4. Pages: set the source to "GitHub Actions".
  5. Name a code owner for /.github/ and ${CONFIG_FILE} in CODEOWNERS, and require their review.`;

const KEYS = `  6. Environments: create "${RUN_ENVIRONMENT}", limit it to the default branch, and give it a secret for each
     client to run, such as ${secretFor('claude-code')}.`;

export default command('init', 'make a repository a registry: folders, configuration, issue forms and workflows', [
  'skill-compat init',
  'skill-compat init --own-skills --weekly --action example-org/skill-compat@v0.1.0',
])
  .option(
    '--action <owner/repo@ref>',
    'where the workflows get the Action; default: this release, or a copy of this build',
  )
  .option('--own-skills', 'accept only the skills in this repository')
  .option('--source <source>', "where this repository's skills are published; default: its git remote")
  .option('--weekly', "add the workflow that probes the configured skills in each client's newest release")
  .option('--runs', 'add the workflow that runs the planned tasks, with keys from secrets and a spending limit')
  .addOption(
    new Option('--language <code>', "the language of the issue forms, and so of the bot's answers to them").choices(
      Object.keys(MESSAGES),
    ),
  )
  .option('--force', 'replace forms, workflows and a copy of the Action that differ; the configuration is kept')
  .action(async (options: InitOptions) => {
    const { written, kept, uses, runs } = await init(options, await terminalEffects());
    for (const name of written) print(printable(`Wrote ${name}`));
    for (const name of kept) print(printable(`Kept ${name}, which differs. Add --force to replace it.`));
    if (written.length === 0) print('Nothing was written.');
    if (uses.startsWith('./'))
      tell(`The workflows run the copy of the Action in ${uses}. Give --action to use a published one.`);
    else if (!/@[0-9a-f]{40}$/.test(uses))
      tell(`A tag can be moved. To pin the Action, give --action ${uses.replace(/@.*/, '@<commit>')}.`);
    print(SETTINGS);
    if (runs) print(KEYS);
  });
