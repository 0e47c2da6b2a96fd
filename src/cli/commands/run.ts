import { Option } from 'commander';
import { correct } from '../../app/answers/correct.js';
import { judge } from '../../app/judge/index.js';
import { Blocked } from '../../app/run/blocked.js';
import { run } from '../../app/run/index.js';
import type { RunOptions } from '../../app/run/options.js';
import type { RunResult, SettingResult } from '../../app/run/results.js';
import { withFiles } from '../../app/written.js';
import { clientLabel } from '../../format/known-clients.js';
import { hasErrors } from '../../rules/validate.js';
import { showAdmission } from '../admission.js';
import { command } from '../command.js';
import { interruptibleEffects } from '../effects.js';
import { print, printable, showError, tell } from '../output.js';
import {
  printSpending,
  printTrialJson,
  sameCommand,
  type TrialFlags,
  trialOptionsOf,
  withTrialOptions,
} from '../trial-options.js';

type Flags = TrialFlags &
  Pick<RunOptions, 'untilDecided' | 'require' | 'fetchOnly'> & { judge?: boolean; corrections?: string };

export default withTrialOptions(
  command('run', "send the plans' tasks to real clients, and judge the answers", [
    'skill-compat run release-notes-battery --client claude-code --allow write',
    'skill-compat run basics tables --client claude-code --client codex@latest --judge-client codex --max-runs 100',
    'skill-compat run release-notes-battery --client codex --own-login --until-decided --require pass',
    'skill-compat run --judge --judge-client claude-code',
  ]),
)
  .argument('[plans...]', "each plan's id or file")
  .option('--until-decided', 'add repeats until each verdict is decided, or a limit is reached')
  .addOption(new Option('--require <verdict>', 'exit with 1 unless every verdict is this').choices(['pass', 'no-fail']))
  .option('--fetch-only', 'fetch the clients, the installer, the sandbox and the skills, and run nothing')
  .addOption(
    new Option('--judge', 'run nothing, and judge the answers that wait').conflicts([
      'client',
      'fresh',
      'untilDecided',
      'fetchOnly',
      'require',
    ]),
  )
  .addOption(
    new Option(
      '--corrections <file>',
      'run nothing, and take in the checks that you corrected on a page of answers',
    ).conflicts(['client', 'judge', 'fresh', 'untilDecided', 'fetchOnly', 'require']),
  )
  .action(async (plans: string[], flags: Flags) => {
    const [options, effects] = [{ ...trialOptionsOf(flags), plans }, await interruptibleEffects()];
    const result = flags.corrections
      ? await correct({ ...options, corrections: flags.corrections }, effects)
      : await (flags.judge ? judge : run)(options, effects);
    const { files, ...rest } = withFiles(result);
    const json = { ...rest, files: files.map(({ path }) => path) };
    if (flags.format === 'json') printTrialJson(json);
    else if (result.fetched) print(`Fetched ${result.fetched.join(', ')}.`);
    else if (flags.judge && result.results.length === 0) print('No answers wait to be judged.');
    else showResult(result, flags);
    result.problems.forEach(showError);
    setExitCode(result, flags);
  });

function showResult(result: RunResult, flags: Flags): void {
  showAdmission(result);
  for (const each of result.results) print(printable(`\n${describe(each)}`));
  printSpending(result, sameCommand(flags));
}

function describe({ plan, client, verdict, trials }: SettingResult): string {
  const where = [clientLabel(client.name), client.version].filter(Boolean).join(' ');
  const open = Object.entries({ blocked: trials.blocked, 'not run': trials.notRun, 'not judged': trials.notJudged });
  const counts = [`${trials.done} done`, ...open.flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []))];
  return `${plan} in ${where} (${counts.join(', ')})\n  ${verdict?.sentence ?? 'No verdict: nothing was observed.'}`;
}

function setExitCode({ requirement, findings, problems }: RunResult, flags: Flags): void {
  if (hasErrors(findings)) process.exitCode ||= 1;
  if (requirement === 'not-met') tell(`--require ${flags.require} is not met.`);
  if (requirement === 'unknown')
    tell(`Whether --require ${flags.require} is met is not known, because of a block or a judge with no verdict.`);
  // A block that came too late to change any verdict is no reason to fail.
  const isOnlyBlocked = !hasErrors(findings) && problems.every((problem) => problem instanceof Blocked);
  if (requirement === 'unknown') process.exitCode = 2;
  else if (requirement && isOnlyBlocked) process.exitCode = requirement === 'met' ? 0 : 1;
}
