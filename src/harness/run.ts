import { randomUUID } from 'node:crypto';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Allowed } from '../clients/client.js';
import { observe } from '../clients/transcript/observe.js';
import { inWorkspace, THIS_OS } from '../exec/workspace.js';
import { CannotRunError } from '../format/errors.js';
import { reportIdFor } from '../format/layout.js';
import type { Report } from '../format/types.js';
import type { Answer } from '../journal/journal.js';
import { askVersion, type ClientProgram, startClient } from './client-program.js';
import type { Installer } from './installer.js';
import { ListingProbe } from './listing-probe.js';
import { timeNow } from './probe.js';
import { isLoopback, type SignIn } from './sign-in.js';
import type { Subject } from './subject.js';
import { readRun } from './transcript.js';
import type { Trial } from './trials.js';

const LISTING_SECONDS = 120;
/** What the installer, git and the clients keep in a project. */
const NOT_OUTPUT = /^(?:\.(?:git|agents|claude|codex|gemini|opencode)|skills-lock\.json|node_modules)$/;

export interface RunSetUp {
  client: ClientProgram;
  subject: Subject;
  installer: Installer;
  signIn: SignIn;
  allow: Allowed;
  model: string | undefined;
  seconds: number;
  signal: AbortSignal;
}

/** Layers 1 and 2, which cost nothing: the report that the runs are then added to. */
export function openReport(setUp: RunSetUp): Promise<Report> {
  const { client, subject, installer, signIn, allow, model, seconds, signal } = setUp;
  return inWorkspace(async (workspace) => {
    const project = workspace.newProject();
    const answer = await askVersion(client, workspace, signal);
    const discovery = await installer.discover(subject, workspace);
    const install = await installer.install(subject, discovery.status === 'found', client, project, workspace);
    // Beside a person's own skills the listing may be another than in an empty home.
    const canList = 'version' in answer && install.status !== 'missing' && !signIn.otherSkills;
    const probe = new ListingProbe(client, workspace, { seconds: Math.min(seconds, LISTING_SECONDS), signal, model });
    const { settings } = client.driver.launch({ allow, model, ...signIn });

    const report: Omit<Report, 'id'> = {
      schemaVersion: 1,
      testedAt: timeNow(),
      origin: { kind: 'recorded', tool: 'skill-compat run' },
      skill: subject.identity,
      client: {
        name: client.name,
        version: 'version' in answer ? answer.version : client.version,
        os: THIS_OS,
        model,
        surface: 'headless',
        settings: [
          ...settings,
          ...(signIn.otherSkills ? ["The tester's own login and settings"] : []),
          ...(signIn.endpoint ? ["A model endpoint other than the vendor's"] : []),
        ],
        otherSkills: signIn.otherSkills,
      },
      installer: installer.name,
      block: 'failure' in answer ? { kind: 'local', message: answer.failure } : undefined,
      discovery,
      install,
      listing: canList ? (await probe.observe(subject, project)).listing : undefined,
      limits: [
        `Each task was sent to a new, empty project, with a time limit of ${seconds} seconds.`,
        ...(signIn.endpoint && isLoopback(signIn.endpoint)
          ? ["The model answered from the tester's own machine, so it may not be the one that the client names."]
          : []),
      ],
    };
    return { ...report, id: reportIdFor(report, randomUUID()) };
  });
}

/** Sends one task, in a home and a project of its own. Files that the model writes are copied under `keepIn`. */
export function runTrial(setUp: RunSetUp, opened: Report, trial: Trial, keepIn: string): Promise<Answer> {
  const { client, subject, installer, signIn, allow, model, seconds, signal } = setUp;
  const { task, baseline, label, checks } = trial;
  return inWorkspace(async (workspace) => {
    const project = workspace.newProject();
    if (!baseline) {
      const install = await installer.install(
        subject,
        opened.discovery?.status === 'found',
        client,
        project,
        workspace,
      );
      if (install.digest !== opened.install?.digest)
        throw new CannotRunError("The skill's files changed during the run. Start it again.");
    }
    const launch = client.driver.launch({
      allow,
      model,
      ...signIn,
      home: signIn.otherSkills ? undefined : workspace.home,
    });
    const started = performance.now();
    const options = { cwd: project, env: signIn.env, input: task.text, seconds, signal };
    const finished = await startClient(client, launch, workspace, options);
    const elapsed = performance.now() - started;

    // No scrubber knows every shape of key, but this one is known.
    const clean = (text: string) => workspace.withoutPaths(signIn.secrets.reduce(withoutKey, text));
    const session = readRun({ client, finished, env: { ...workspace.env, ...signIn.env }, seconds, clean });
    const { turn } = session;
    if (finished.how === 'stopped' && turn.ending?.how !== 'finished') signal.throwIfAborted();
    session.took(elapsed);
    const observed = observe({ session, turn, skill: subject.name, task: task.text, folder: opened.install?.path });
    return {
      label,
      checks,
      run: { task, ...observed, ...(baseline && { baseline, selection: undefined }) },
      text: turn.answer,
      model: turn.model,
      files: allow.write ? keepFiles(project, keepIn) : undefined,
    };
  });
}

/** A stand-in for a key, such as "x" for a local model, is no secret and would match everywhere. */
const withoutKey = (text: string, key = '') => (key.length < 12 ? text : text.replaceAll(key, '[redacted:api-key]'));

/** The folder's name is random, so that it does not tell a judge which answer had the skill. */
function keepFiles(project: string, keepIn: string): string | undefined {
  const written = readdirSync(project).filter((name) => !NOT_OUTPUT.test(name));
  if (written.length === 0) return undefined;
  const folder = join(keepIn, randomUUID().slice(0, 8));
  try {
    for (const name of written)
      cpSync(join(project, name), join(folder, name), { recursive: true, verbatimSymlinks: true });
  } catch {
    // A socket or a pipe cannot be copied. The answer is worth more than that.
  }
  return folder;
}
