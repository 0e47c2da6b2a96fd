import { resolve } from 'node:path';
import type { Job } from '../../exec/job.js';
import { inWorkspace, THIS_OS } from '../../exec/workspace.js';
import { clientLabel } from '../../format/known-clients.js';
import type { Report } from '../../format/types.js';
import { compareText } from '../../format/values.js';
import { askVersion, type ClientProgram, locateClient } from '../../harness/client-program.js';
import { InstalledProjects } from '../../harness/installed-projects.js';
import { Installer } from '../../harness/installer.js';
import { inputFilesOf } from '../../harness/project-files.js';
import type { RunSetUp } from '../../harness/run-setup.js';
import { signInAsSelf, signInWithKey } from '../../harness/sign-in.js';
import type { Subject } from '../../harness/subject.js';
import { allowedBy } from '../../harness/trials.js';
import type { Batch } from '../../journal/batch.js';
import { Journal, settingKey } from '../../journal/journal.js';
import { assertClientsInUse, modelsFor } from '../client-values.js';
import { Confinement } from './confinement.js';
import type { TrialOptions } from './options.js';
import type { FoundPlan } from './plans.js';
import { assertOneServicePerKey, drivenClient, keyVariableFor, type Use, type Wanted } from './sign-ins.js';

/** One plan, with one revision of its skill, in one client and model. */
export interface Setting extends FoundPlan {
  /** The client and the model, for people. A block stops every setting of that name. */
  where: string;
  /** What people call its revision, where a command has several. */
  revision?: string | undefined;
  setUp: RunSetUp;
  journal: Journal;
  /** Whether its trials make a report. */
  isEvidence: boolean;
  /** Layers 1 and 2, once a trial has needed them. */
  opening?: Promise<Omit<Report, 'id'>>;
  /** Holds those layers if they kept every task from being sent. */
  failedStart?: Batch;
}

export interface Entry extends FoundPlan {
  subject: Subject;
  company: readonly Subject[];
  revision?: string;
  /** The revision that holds the tasks' input files. Default: `subject`. */
  inputsFrom?: Subject;
  /** `run` stores trials, `compare` only shares them with it, and those of `tune` never become evidence. */
  purpose: 'run' | 'compare' | 'tune';
}

/** The clients and models of one command. Close it to free its journals and delete what it installed. */
export class Matrix {
  /** Each client with each of its models. */
  readonly uses: (Wanted & Use)[];
  readonly root: string;
  private readonly clients = new Map<string, Pick<RunSetUp, 'client' | 'started'>>();
  private readonly journals = new Map<string, Journal>();
  private projects: InstalledProjects | undefined;
  private confinement: Confinement | undefined;

  constructor(
    private readonly options: TrialOptions,
    private readonly job: Job,
  ) {
    this.root = options.root ?? '.';
    const wanted = options.clients.map(drivenClient);
    const names = wanted.map(({ client }) => client.name);
    const judges = options.judgeClient ? [drivenClient(options.judgeClient).client.name] : [];
    assertClientsInUse('--model', options.models ?? [], names);
    assertClientsInUse('--key-env', [options.keyEnv ?? []].flat(), [...names, ...judges]);
    this.uses = wanted.flatMap((each) =>
      modelsFor(each.client.name, options.models).map((model) => ({ ...each, model })),
    );
    assertOneServicePerKey(this.uses, options);
  }

  get warnings(): string[] {
    return [...(this.confinement?.warnings ?? [])];
  }

  /** Each entry in each client and model, with its journal open. No task is sent. */
  async open(entries: readonly Entry[]): Promise<Setting[]> {
    const { options, job } = this;
    const combinations = entries.flatMap((entry) =>
      this.uses.map((use) => {
        const { client, model } = use;
        const signIn = options.ownLogin
          ? signInAsSelf(client, entry.subject.name, model)
          : signInWithKey(client, keyVariableFor(use, options), model);
        return { entry, use, model, signIn };
      }),
    );
    this.confinement ??= new Confinement([resolve(this.root), ...entries.map(({ subject }) => subject.within)], job);

    const unopened = new Map<string, Omit<Setting, 'journal'>>();
    for (const { entry, use, model, signIn } of combinations) {
      const { plan, isPublished, subject, company, revision, inputsFrom = subject, purpose } = entry;
      const inputs = new Map(plan.tasks.map((task) => [task.id, inputFilesOf(task, inputsFrom)]));
      const { client, started } = await this.locate(use);
      const confinement = await this.confinement.decide(plan, subject, client, signIn);
      this.projects ??= new InstalledProjects(await Installer.fetch(job));
      const setUp = {
        client,
        started,
        subject,
        company,
        projects: this.projects,
        inputs,
        signIn,
        allow: allowedBy(plan),
        ...confinement,
        model,
        seconds: options.timeout ?? 600,
        job,
      };
      const where = [
        clientLabel(client.name),
        this.uses.some((each) => each.client.name === client.name && each.version !== use.version) && client.version,
        model && `with ${model}`,
      ]
        .filter(Boolean)
        .join(' ');
      unopened.set(this.keyOf(entry, setUp), {
        plan,
        isPublished,
        where,
        revision,
        setUp,
        isEvidence: purpose === 'run',
      });
    }
    // In one order, so that two commands never wait for each other.
    for (const key of [...unopened.keys()].sort(compareText)) {
      if (this.journals.has(key)) continue;
      const journal = await Journal.open(this.root, key, job);
      this.journals.set(key, journal);
      if (options.fresh) journal.startFresh();
      // Only `run` adds trials to a report.
      for (const batch of journal.current)
        if (unopened.get(key)?.isEvidence || batch.isEvidence === false) journal.growing.add(batch);
    }
    return [...unopened].map(([key, setting]) => ({ ...setting, journal: this.journals.get(key) as Journal }));
  }

  /** More repeats of a plan are more trials of the same setting, and any other change makes another. */
  private keyOf(
    { plan, isPublished, purpose }: Entry,
    { client, started, subject, company, model, signIn, seconds, confined }: RunSetUp,
  ): string {
    return settingKey(this.root, {
      plan: { ...plan, repeats: undefined },
      isPublished,
      isDraft: purpose === 'tune',
      digest: subject.identity.digest,
      company: company.map(({ identity }) => identity.digest),
      client: [client.name, 'version' in started && started.version, model, THIS_OS],
      signIn: [signIn.endpoint && new URL(signIn.endpoint).hostname, signIn.otherSkills],
      // A report states these of all its runs.
      limits: [seconds, confined],
    });
  }

  private async locate(wanted: Wanted): Promise<{ client: ClientProgram; started: RunSetUp['started'] }> {
    const key = `${wanted.client.name}@${wanted.version}`;
    const known = this.clients.get(key);
    if (known) return known;
    const client = await locateClient(wanted.client, wanted.version, this.job);
    const located = {
      client,
      started: await inWorkspace((workspace) => askVersion(client, workspace, this.job.signal)),
    };
    this.clients.set(key, located);
    return located;
  }

  close(): void {
    for (const journal of this.journals.values()) journal.close();
    this.projects?.remove();
  }
}
