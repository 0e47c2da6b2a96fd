import { Option } from 'commander';
import { type ProbeOptions, probe } from '../../app/probe.js';
import { plural } from '../../messages/en/words.js';
import { scrubValue } from '../../privacy/index.js';
import { listingsPage } from '../../render/listings-page.js';
import { showAdmission } from '../admission.js';
import { command, listed, positiveInteger, repeatable, timeoutOption } from '../command.js';
import { interruptibleEffects } from '../effects.js';
import { print, showError } from '../output.js';
import { printPage } from '../reading.js';

export default command('probe', 'observe whether a skill installs and is offered to the model, with no account', [
  'skill-compat probe skills/release-notes --client claude-code codex',
  'skill-compat probe skills --source example-org/skills --client gemini-cli@0.72.0 cursor',
  'skill-compat probe --beside anthropics/skills --beside obra/superpowers --client claude-code@latest',
  'skill-compat probe --configured --client codex@latest --out new-reports',
])
  .argument('[folder]', "a skill's folder, or a folder of skills")
  .requiredOption('--client <names...>', 'the clients: NAME from the PATH, or NAME@VERSION or NAME@latest from npm')
  .option('--source <source>', "where the skill is published (default: the folder's git remote)")
  .option('--configured', 'in place of a folder, fetch the skills that skill-compat.yml names')
  .option('--alone', "install each skill in a project of its own, and not with its folder's other skills")
  .option('--beside <source|folder>', 'install these skills too, with no reports on them; repeatable', repeatable)
  .option('--model <model>', 'the model to name to the client, whose budget for the listing then applies')
  .addOption(
    new Option('--scope <scope>', 'install into a project, or into the home (default: project)').choices([
      'project',
      'global',
    ]),
  )
  .addOption(
    new Option('--route <route>', "the `skills` installer, or the client's plugins (default: installer)").choices([
      'installer',
      'plugin',
    ]),
  )
  .option('--jobs <n>', 'how many programs to run at once (default: one for each processor)', positiveInteger)
  .option('--out <dir>', 'write the new reports under this folder, and leave the registry as it is')
  .option('--fetch-only', 'fetch the installer, clients and skills, so that the probe can then run offline')
  .addOption(timeoutOption('how long a client may take to send its first request', 120))
  .action(async (folder: string | undefined, { client, ...flags }: ProbeOptions & { client: string[] }) => {
    const result = await probe({ ...flags, folder, clients: listed(client) }, await interruptibleEffects());
    const { fetched, unchanged, listings, problems } = result;
    if (fetched) print(`Fetched ${fetched.join(', ')}.`);
    showAdmission(result);
    if (unchanged > 0) print(`${plural(unchanged, 'result')} unchanged since the last probe, and not written again.`);
    if (listings.length > 0) printPage(listingsPage(scrubValue(listings).value, 'What the model sees'), 'table');
    problems.forEach(showError);
  });
