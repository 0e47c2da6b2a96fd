import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Allowed, PERMISSIONS } from '../../clients/client.js';
import type { Job } from '../../exec/job.js';
import { fromHome } from '../../exec/user-folders.js';
import { acceptsSkill } from '../../format/config.js';
import { CannotRunError, InputError } from '../../format/errors.js';
import { clientLabel } from '../../format/known-clients.js';
import { CONFIG_FILE, FOLDERS } from '../../format/layout.js';
import { isError, quote } from '../../format/problem.js';
import { readStored } from '../../format/read.js';
import type { Plan, Run } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { locateClient, wantedClient } from '../../harness/client-program.js';
import { Installer } from '../../harness/installer.js';
import { openReport, type RunSetUp, runTrial } from '../../harness/run.js';
import { isLoopback, signInAsSelf, signInWithKey } from '../../harness/sign-in.js';
import { plannedSubject } from '../../harness/subjects.js';
import { allowedBy, type Trial, trialsOf } from '../../harness/trials.js';
import { type Batch, folderOf, newBatch } from '../../journal/journal.js';
import { plural } from '../../messages/en/words.js';
import { DiskFile } from '../../registry/files.js';
import { type LoadedRegistry, loadRegistry } from '../../registry/load.js';
import { terminalLine } from '../../render/terminal.js';
import { hasErrors } from '../../rules/validate.js';
import { type Effects, jobOf } from '../effects.js';
import { type Judged, judgeAndStore } from '../judge.js';
import { Cancelled, confirm, type Respondent } from '../questions.js';
import { storeBatch } from './store.js';

export interface RunOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** The plan's id or file. */
  plan: string;
  /** `NAME` from the PATH, or `NAME@VERSION` or `NAME@latest` from npm. */
  client: string;
  /** Grants what the plan asks for: `write`, `network`, `commands`. */
  allow?: readonly string[];
  /** The variable that holds the key. Default: the client's usual one. */
  keyEnv?: string;
  /** Sign in as the user does, with their own settings and skills. */
  ownLogin?: boolean;
  model?: string;
  skillDir?: string;
  /** The time limit of each run, in seconds. Default: 600. */
  timeout?: number;
  /** Start without asking the person. */
  yes?: boolean;
}

const MEANINGS: Record<keyof Allowed, string> = {
  write: 'write files in a throw-away project',
  network: 'use the network',
  commands: 'run commands on this machine, as you',
};

/** Sends a plan's tasks to a real client, and stores a report of all four layers. */
export async function run(options: RunOptions, effects: Effects = {}): Promise<Judged> {
  const { root = '.', model, timeout: seconds = 600 } = options;
  const job = jobOf(effects);
  const { person } = effects;
  const { client, version } = wantedClient(options.client);
  const { driver } = client;
  const label = clientLabel(client.name);
  if (!driver)
    throw new CannotRunError(
      `${label} cannot be started by this command. Run the tasks there yourself, and report them with \`skill-compat new\`.`,
    );

  const registry = await loadRegistry(root);
  const { plan, isPublished } = findPlan(options.plan, root, registry);
  const trials = trialsOf(plan, isPublished);
  const allow = allowedBy(plan);
  const baselines = trials.filter((each) => each.baseline).length;
  job.progress(
    `This makes ${plural(trials.length, 'run')} in ${label}${baselines > 0 ? `, ${baselines} of them without the skill` : ''}, each of at most ${seconds} seconds.`,
  );
  if (!isPublished) job.progress('The plan is not in this registry, so the runs will not cite it.');

  await grant(allow, options.allow ?? [], person);
  const driven = { ...client, driver };
  const signIn = options.ownLogin ? signInAsSelf(driven, plan.skill.name) : signInWithKey(driven, options.keyEnv);
  const { settings } = driver.launch({ allow, model, ...signIn });
  const subject = await plannedSubject(plan.skill, { root, config: registry.config, folder: options.skillDir }, job);
  const reason = driver.cannotEnforce(allow, subject);
  if (reason)
    throw new CannotRunError(
      `${label} cannot enforce this plan's permissions: ${reason}. Nothing was run. Choose another client.`,
    );
  const programs = { client: await locateClient(driven, version, job), installer: await Installer.fetch(job) };

  job.progress(
    `The skill is ${fromHome(subject.folder)}.\n${settings.join('. ')}.\nIt signs in with ${signIn.description}.`,
  );
  if (signIn.endpoint && isLoopback(signIn.endpoint))
    job.progress(
      'The endpoint is on this machine. If its model is a script, the report is no evidence: do not publish it.',
    );
  if (person && !options.yes) {
    for (const { id, text } of plan.tasks) job.progress(`  ${id}: ${terminalLine(text)}`);
    if (!(await confirm(person, 'send', 'Send these tasks? They use your account.', 'yes'))) throw new Cancelled();
  }

  const setUp = { ...programs, subject, signIn, allow, model, seconds, signal: job.signal };
  const batch = newBatch(root, plan.id, await openReport(setUp));
  const stopped = await runAll(setUp, trials, batch, job).catch((error: unknown) => error);
  if (batch.answers.length > 0 && batch.answers.length < trials.length)
    batch.report.limits.push(`Stopped after ${batch.answers.length} of ${trials.length} planned runs.`);
  // After Ctrl-C the person wants their prompt back, not questions.
  const judged = await judgeAndStore(batch, {
    ...effects,
    person: !stopped || stopped instanceof Blocked ? person : undefined,
  });
  return { ...judged, problems: [stopped ?? [], judged.problems].flat() };
}

function findPlan(
  named: string,
  root: string,
  { plans, config }: LoadedRegistry,
): { plan: Plan; isPublished: boolean } {
  const plan = plans.find(({ id }) => id === named) ?? readPlan(named, root);
  if (plan.withdrawn) throw new InputError(`The plan "${plan.id}" is withdrawn: ${plan.withdrawn.reason}`);
  if (!acceptsSkill(config, plan.skill))
    throw new InputError(`The plan's skill is not among those in ${CONFIG_FILE}, so its report would be refused.`);
  return { plan, isPublished: plans.some((each) => canonical(each) === canonical(plan)) };
}

function readPlan(named: string, root: string): Plan {
  const location = [resolve(named), resolve(root, named)].find((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
  if (!location)
    throw new InputError(
      `${quote(named)} is no file, and no readable plan in ${FOLDERS.plan}/. \`skill-compat queue\` lists the plans.`,
    );
  const { stored, problems } = readStored(new DiskFile(named, location, false, true));
  if (stored?.kind === 'plan') return stored.value;
  const why = stored ? 'It is a report.' : `It breaks the rule ${problems.find(isError)?.rule}.`;
  throw new InputError(`${named} is not a plan. ${why} Check it with \`skill-compat validate\`.`);
}

/** A plan only asks. What it does not ask for stays off, even if it is granted. */
async function grant(allow: Allowed, granted: readonly string[], person: Respondent | undefined): Promise<void> {
  const unknown = granted.find((word) => !(PERMISSIONS as readonly string[]).includes(word));
  if (unknown) throw new CannotRunError(`--allow has ${quote(unknown)}, but takes only ${PERMISSIONS.join(', ')}.`);
  const asked = PERMISSIONS.filter((permission) => allow[permission]);
  const missing = asked.filter((permission) => !granted.includes(permission));
  if (missing.length === 0) return;
  const request = `The plan asks that the model may ${missing.map((permission) => MEANINGS[permission]).join(', and ')}.`;
  if (await confirm(person, 'allow', `${request} Do you trust the plan and the skill with that?`, 'no')) return;
  throw new CannotRunError(
    `${request} Nothing was run. Read the plan and the skill, and grant it with --allow ${asked.join()}.`,
  );
}

class Blocked extends CannotRunError {}

async function runAll(setUp: RunSetUp, trials: readonly Trial[], batch: Batch, job: Job): Promise<undefined> {
  const { block, install } = batch.report;
  if (block) throw new Blocked(`The client would not start, so no task was sent. ${block.message}`);
  if (install?.status === 'missing') throw new Blocked('The installer left no files, so no task was sent.');
  for (const [index, trial] of trials.entries()) {
    job.signal.throwIfAborted();
    const answer = await runTrial(setUp, batch.report, trial, folderOf(batch));
    const previous = batch.answers.at(-1);
    batch.answers.push(answer);
    job.progress(
      `[${index + 1}/${trials.length}] ${trial.label}${trial.baseline ? ', without the skill' : ''}: ${describe(answer.run)}`,
    );
    if (hasErrors((await storeBatch(batch)).findings))
      throw new CannotRunError('No more tasks were sent, because the report cannot be stored.');
    const { block } = answer.run;
    if (block?.kind === 'account') throw new Blocked(`Stopped, because the account is blocked: ${block.message}`);
    if (block && previous?.run.block) throw new Blocked(`Stopped after two blocked runs in a row: ${block.message}`);
  }
}

function describe({ block, selection, outcome }: Run): string {
  const parts = [selection?.status, outcome?.status, block && `blocked (${block.kind})`];
  return parts.filter(Boolean).join(', ') || 'answered';
}
