import { Argument } from 'commander';
import { command, type RootOption } from '../command.js';
import { writeNew } from '../interview/index.js';
import { KINDS, type Kind, type NewOptions } from '../interview/options.js';
import { PERMISSIONS } from '../interview/plan.js';
import { Terminal } from '../interview/terminal.js';
import { isInteractive } from '../output.js';

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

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
  .option('--near-miss <text>', 'battery: a request that the skill should stay out of; give two', collect)
  .option('--check <text>', 'battery: something that a good answer shows; may be repeated', collect)
  .option('--repeats <count>', 'battery or plan: how many times to run each task (default: 3)')
  .option('--allow <list>', `battery or plan: what the tasks need, out of ${PERMISSIONS.join(', ')}`)
  .action((kind: Kind | undefined, { root, ...options }: RootOption & NewOptions) =>
    writeNew(root, kind, options, isInteractive() ? new Terminal() : undefined),
  );
