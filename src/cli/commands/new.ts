import { Argument } from 'commander';
import { writeNew } from '../../app/new/index.js';
import { KINDS, type Kind, type NewOptions } from '../../app/new/options.js';
import { PERMISSIONS } from '../../clients/client.js';
import { showAdmission } from '../admission.js';
import { command, type RootOption, repeatable } from '../command.js';
import { terminalEffects } from '../effects.js';
import { tell } from '../output.js';

export default command('new', 'write a report, a trigger battery or another plan by answering questions', [
  'skill-compat new',
  'skill-compat new report --plan release-notes-battery#example',
  `skill-compat new battery --skill release-notes --source example-org/skills \\
    --example "Write the release notes for 2.0, which adds CSV export." \\
    --reworded "Draft a changelog entry: 2.0 adds CSV export." \\
    --indirect "Tell our customers that they can now download their data as CSV." \\
    --near-miss "Bump the version to 2.0." --near-miss "Tidy my meeting notes." \\
    --check "Mentions CSV export." --check "Invents no other change."`,
])
  .addArgument(new Argument('[kind]', 'what to write').choices(KINDS.map(({ value }) => value)))
  .option('--skill <name>', "the skill's name, as in its SKILL.md")
  .option('--source <source>', 'where the skill is published: owner/repo, npm:package or an https address')
  .option('--folder <dir>', "the skill's folder, for its name and a report's digest")
  .option('--plan <plan[#task]>', 'report: start from this plan, or this task of it')
  .option('--example <text>', "battery: the README's own example of a request")
  .option('--reworded <text>', 'battery: the same intent, in other words')
  .option('--indirect <text>', "battery: the same intent, with none of the description's keywords")
  .option('--near-miss <text>', 'battery: a request that the skill should stay out of; give two', repeatable)
  .option('--check <text>', 'battery: something that a good answer shows; may be repeated', repeatable)
  .option('--repeats <count>', 'battery or plan: how many times to run each task (default: 3)')
  .option('--allow <list>', `battery or plan: what the tasks need, out of ${PERMISSIONS.join(', ')}`)
  .action(async (kind: Kind | undefined, { root, ...options }: RootOption & NewOptions) => {
    const admission = await writeNew(root, kind, options, await terminalEffects());
    const stored = showAdmission(admission) && admission.admitted[0]?.stored;
    if (!stored) return;
    if (stored.kind === 'plan' && !stored.value.baseline)
      tell('The plan has no baseline with checks, so it can show selection but cannot lead to a pass.');
    const then = stored.kind === 'plan' ? ` To run it: skill-compat run ${stored.value.id} --client <name>` : '';
    tell(`Read it, then commit it or send it with \`skill-compat submit\`.${then}`);
  });
