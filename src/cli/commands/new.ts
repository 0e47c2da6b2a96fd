import { Argument } from 'commander';
import { writeNew } from '../../app/new/index.js';
import { KINDS, type Kind, type NewOptions } from '../../app/new/options.js';
import { PERMISSIONS } from '../../clients/client.js';
import type { Plan } from '../../format/types.js';
import { permissions, planSize } from '../../messages/en/plans.js';
import { showAdmission } from '../admission.js';
import { command, type RootOption, repeatable } from '../command.js';
import { interruptibleEffects, terminalEffects } from '../effects.js';
import { tell } from '../output.js';

const MACHINE_CHECKS = `
Checks for the machine, as [not] KIND [in FILE]: VALUE:
  contains: CSV                     file-exists: notes.md
  not contains in notes.md: eslint  tool-used: write
  matches: v\\d+                     command: npm test
  valid-json in out.json`;

/** What was understood, so that a check that was meant for the machine is not left as a sentence unseen. */
function describe(plan: Plan): string[] {
  const checks = plan.tasks.flatMap(({ checks = [] }) => checks);
  const lines = checks.map((check) =>
    typeof check === 'string' ? `  To be judged: ${check}` : `  By machine:   ${check.text}`,
  );
  return [`It has ${planSize(plan)}.${plan.allow ? ` ${permissions(plan.allow)}` : ''}`, ...new Set(lines)];
}

function runCommand({ id, allow = {} }: Plan): string {
  const needs = Object.keys(allow);
  return `skill-compat run ${id} --client <name>${needs.length > 0 ? ` --allow ${needs.join(' ')}` : ''}`;
}

export default command('new', 'write a report or a plan by answering questions, or have a model draft wordings', [
  'skill-compat new',
  'skill-compat new report --plan release-notes-battery#example',
  `skill-compat new battery --skill release-notes --source example-org/skills \\
    --example "Write the release notes for 2.0, which adds CSV export." \\
    --reworded "Draft a changelog entry: 2.0 adds CSV export." \\
    --indirect "Tell our customers that they can now download their data as CSV." \\
    --near-miss "Bump the version to 2.0." --near-miss "Tidy my meeting notes." \\
    --file changes.txt --check "contains: CSV" --check "Invents no other change."`,
  'skill-compat new wordings --folder skills/release-notes --judge-client claude-code',
])
  .addArgument(new Argument('[kind]', 'what to write').choices([...KINDS.map(({ value }) => value), 'wordings']))
  .option('--skill <name>', "the skill's name, as in its SKILL.md")
  .option('--source <source>', 'where the skill is published: owner/repo, npm:package or an https address')
  .option('--folder <dir>', "the skill's folder, for its name, a report's digest and a plan's large files")
  .option('--plan <plan[#task]>', 'report: start from this plan, or this task of it')
  .option('--example <text>', "battery: the README's own example of a request")
  .option('--reworded <text>', 'battery: the same intent, in other words')
  .option('--indirect <text>', "battery: the same intent, with none of the description's keywords")
  .option('--near-miss <text>', 'battery: a request that the skill should stay out of; give two', repeatable)
  .option('--file <[name=]path>', 'battery: a file to put into the project first; may be repeated', repeatable)
  .option('--check <text>', 'battery: a sentence to judge, or a check for the machine; may be repeated', repeatable)
  .option('--repeats <count>', 'battery or plan: how many times to run each task (default: 3)')
  .option('--allow <list>', `battery or plan: what the tasks need, out of ${PERMISSIONS.join(', ')}`)
  .option('--judge-client <name>', "wordings: have this client's model draft twenty, with your account")
  .option('--judge-model <model>', "wordings: the model (default: that client's)")
  .option('--key-env <variable>', "wordings: the variable that holds the key (default: the client's usual one)")
  .option('--own-login', 'wordings: sign in as you usually do, even if a key is set')
  .addHelpText('after', MACHINE_CHECKS)
  .action(async (kind: Kind | undefined, { root, ...options }: RootOption & NewOptions) => {
    const admission = await writeNew(
      root,
      kind,
      options,
      await (kind === 'wordings' ? interruptibleEffects() : terminalEffects()),
    );
    const stored = showAdmission(admission) && admission.admitted[0]?.stored;
    if (!stored) return;
    if (kind === 'wordings')
      return tell(
        `These are a model's drafts. Reword what your users would not say, and check each near miss. Then: skill-compat tune ${stored.value.id} --client <name> --judge-client ${options.judgeClient}`,
      );
    if (stored.kind === 'plan') for (const line of describe(stored.value)) tell(line);
    if (stored.kind === 'plan' && !stored.value.baseline)
      tell('The plan has no baseline with checks, so it can show selection but cannot lead to a pass.');
    const then = stored.kind === 'plan' ? ` To run it: ${runCommand(stored.value)}` : '';
    tell(`Read it, then commit it or send it with \`skill-compat submit\`.${then}`);
  });
