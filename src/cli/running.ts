import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Allowed, PERMISSIONS } from '../clients/client.js';
import { acceptsSkill } from '../format/config.js';
import { CannotRunError, InputError } from '../format/errors.js';
import { clientLabel } from '../format/known-clients.js';
import { CONFIG_FILE, FOLDERS } from '../format/layout.js';
import { isError, quote } from '../format/problem.js';
import { readStored } from '../format/read.js';
import type { Plan, Run } from '../format/types.js';
import { canonical } from '../format/values.js';
import { type Attempt, allowedBy, attemptsOf } from '../harness/attempts.js';
import { fromHome, type Job } from '../harness/cache.js';
import { locateClient, wantedClient } from '../harness/client-program.js';
import { Installer } from '../harness/installer.js';
import { folderOf, type KeptRun, keep, newKeptRun } from '../harness/kept-run.js';
import { openReport, type RunSetUp, runAttempt } from '../harness/run.js';
import { isLoopback, signInAsSelf, signInWithKey } from '../harness/sign-in.js';
import { plannedSubject } from '../harness/subjects.js';
import { plural } from '../messages/en/words.js';
import { DiskFile } from '../registry/files.js';
import { type LoadedRegistry, loadRegistry } from '../registry/load.js';
import { terminalLine } from '../render/terminal.js';
import { hasErrors } from '../rules/validate.js';
import type { RootOption } from './command.js';
import { confirm } from './confirm.js';
import { asJob, listed } from './job.js';
import { judgeAndKeep } from './judging.js';
import { isInteractive, tell } from './output.js';

export interface RunFlags extends RootOption {
  client?: string;
  allow?: string[];
  keyEnv?: string;
  ownLogin?: boolean;
  model?: string;
  skillDir?: string;
  timeout: number;
  yes?: boolean;
}

const MEANINGS: Record<keyof Allowed, string> = {
  write: 'write files in a throw-away project',
  network: 'use the network',
  commands: 'run commands on this machine, as you',
};

export async function runPlan(named: string | undefined, flags: RunFlags): Promise<void> {
  if (named === undefined || flags.client === undefined)
    throw new CannotRunError('Name a plan and a client: skill-compat run <plan> --client NAME.');
  const { client, version } = wantedClient(flags.client);
  const { driver } = client;
  const label = clientLabel(client.name);
  if (!driver)
    throw new CannotRunError(
      `${label} cannot be started by this command. Run the tasks there yourself, and report them with \`skill-compat new\`.`,
    );

  const { root, model } = flags;
  const registry = await loadRegistry(root);
  const { plan, isPublished } = findPlan(named, root, registry);
  const attempts = attemptsOf(plan, isPublished);
  const allow = allowedBy(plan);
  const baselines = attempts.filter((each) => each.baseline).length;
  tell(
    `This makes ${plural(attempts.length, 'run')} in ${label}${baselines > 0 ? `, ${baselines} of them without the skill` : ''}, each of at most ${flags.timeout} seconds.`,
  );
  if (!isPublished) tell('The plan is not in this registry, so the runs will not cite it.');

  await grant(allow, listed(flags.allow));
  const driven = { ...client, driver };
  const signIn = flags.ownLogin ? signInAsSelf(driven, plan.skill.name) : signInWithKey(driven, flags.keyEnv);
  const { settings } = driver.launch({ allow, model, ...signIn });
  const parts = await asJob(async (job) => {
    const subject = await plannedSubject(plan.skill, { root, config: registry.config, folder: flags.skillDir }, job);
    const reason = driver.cannotEnforce(allow, subject);
    if (reason)
      throw new CannotRunError(
        `${label} cannot be held to this plan's permissions: ${reason}. Nothing was run. Choose another client.`,
      );
    return { subject, client: await locateClient(driven, version, job), installer: await Installer.fetch(job) };
  });

  tell(
    `The skill is ${fromHome(parts.subject.folder)}.\n${settings.join('. ')}.\nIt signs in with ${signIn.description}.`,
  );
  if (signIn.endpoint && isLoopback(signIn.endpoint))
    tell('The endpoint is on this machine. If its model is a script, the report is no evidence: do not publish it.');
  if (isInteractive() && !flags.yes) {
    for (const { id, text } of plan.tasks) tell(`  ${id}: ${terminalLine(text)}`);
    if (!(await confirm('Send these tasks? They use your account.', true))) throw new CannotRunError('Cancelled.');
  }

  const { kept, stopped } = await asJob(async (job) => {
    const setUp = { ...parts, signIn, allow, model, seconds: flags.timeout, signal: job.signal };
    const kept = newKeptRun(root, plan.id, await openReport(setUp));
    return { kept, stopped: await runAll(setUp, attempts, kept, job).catch((error: unknown) => error) };
  });
  const left = attempts.length - kept.answers.length;
  if (left > 0 && kept.answers.length > 0)
    kept.report.limits.push(`Stopped after ${kept.answers.length} of ${attempts.length} planned runs.`);
  // After Ctrl-C the person wants their prompt back, not questions.
  await judgeAndKeep(kept, isInteractive() && (stopped === undefined || stopped instanceof Blocked));
  if (stopped) throw stopped;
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
  throw new InputError(
    `${named} is not a plan. ${problems.find(isError)?.message ?? 'It is a report.'} Check it with \`skill-compat validate\`.`,
  );
}

/** A plan only asks. What it does not ask for stays off, even if it is granted. */
async function grant(allow: Allowed, granted: readonly string[]): Promise<void> {
  const unknown = granted.find((word) => !(PERMISSIONS as readonly string[]).includes(word));
  if (unknown) throw new CannotRunError(`--allow has ${quote(unknown)}, but takes only ${PERMISSIONS.join(', ')}.`);
  const asked = PERMISSIONS.filter((permission) => allow[permission]);
  const missing = asked.filter((permission) => !granted.includes(permission));
  if (missing.length === 0) return;
  const request = `The plan asks that the model may ${missing.map((permission) => MEANINGS[permission]).join(', and ')}.`;
  if (await confirm(`${request} Do you trust the plan and the skill with that?`, false)) return;
  throw new CannotRunError(
    `${request} Nothing was run. Read the plan and the skill, and grant it with --allow ${asked.join()}.`,
  );
}

class Blocked extends CannotRunError {}

async function runAll(setUp: RunSetUp, attempts: readonly Attempt[], kept: KeptRun, job: Job): Promise<undefined> {
  const { block, install } = kept.report;
  if (block) throw new Blocked(`The client would not start, so no task was sent. ${block.message}`);
  if (install?.status === 'missing') throw new Blocked('The installer left no files, so no task was sent.');
  for (const [index, attempt] of attempts.entries()) {
    job.signal.throwIfAborted();
    const answer = await runAttempt(setUp, kept.report, attempt, folderOf(kept));
    const previous = kept.answers.at(-1);
    kept.answers.push(answer);
    tell(
      `[${index + 1}/${attempts.length}] ${attempt.label}${attempt.baseline ? ', without the skill' : ''}: ${describe(answer.run)}`,
    );
    if (hasErrors((await keep(kept)).findings))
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
