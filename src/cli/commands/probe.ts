import { type ProbeOptions, probe } from '../../app/probe.js';
import { plural } from '../../messages/en/words.js';
import { showAdmission } from '../admission.js';
import { command, listed, timeoutOption } from '../command.js';
import { interruptibleEffects } from '../effects.js';
import { print, showError } from '../output.js';

export default command('probe', 'observe whether a skill installs and is offered to the model, with no account', [
  'skill-compat probe skills/release-notes --client claude-code codex',
  'skill-compat probe skills --source example-org/skills --client gemini-cli@0.72.0 cursor',
  'skill-compat probe --configured --client codex@latest --out new-reports',
])
  .argument('[folder]', "a skill's folder, or a folder of skills")
  .requiredOption('--client <names...>', 'the clients: NAME from the PATH, or NAME@VERSION or NAME@latest from npm')
  .option('--source <source>', "where the skill is published (default: the folder's git remote)")
  .option('--configured', 'in place of a folder, fetch the skills that skill-compat.yml names')
  .option('--out <dir>', 'write the new reports under this folder, and leave the registry as it is')
  .option('--fetch-only', 'fetch the installer, clients and skills, so that the probe can then run offline')
  .addOption(timeoutOption('how long a client may take to send its first request', 120))
  .action(async (folder: string | undefined, { client, ...flags }: ProbeOptions & { client: string[] }) => {
    const result = await probe({ ...flags, folder, clients: listed(client) }, await interruptibleEffects());
    const { fetched, unchanged, problems } = result;
    if (fetched) print(`Fetched ${fetched.join(', ')}.`);
    showAdmission(result);
    if (unchanged > 0) print(`${plural(unchanged, 'result')} unchanged since the last probe, and not written again.`);
    problems.forEach(showError);
  });
