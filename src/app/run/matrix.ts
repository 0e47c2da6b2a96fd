import { resolve } from 'node:path';
import type { Job } from '../../exec/job.js';
import { inWorkspace, THIS_OS } from '../../exec/workspace.js';
import { CannotRunError } from '../../format/errors.js';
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
import { Journal, settingKey } from '../../journal/journal.js';
import { Confinement } from './confinement.js';
import type { TrialOptions } from './options.js';
import type { FoundPlan } from './plans.js';
import { assertClientsInUse, drivenClient, keyVariableFor, shareService, valuesFor, type Wanted } from './sign-ins.js';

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
  readonly wanted: Wanted[];
  readonly root: string;
  private readonly clients = new Map<Wanted, Pick<RunSetUp, 'client' | 'started'>>();
  private readonly journals = new Map<string, Journal>();
  private projects: InstalledProjects | undefined;
  private confinement: Confinement | undefined;

  constructor(
    private readonly options: TrialOptions,
    private readonly job: Job,
  ) {
    this.root = options.root ?? '.';
    this.wanted = options.clients.map(drivenClient);
    const clients = this.wanted.map(({ client }) => client);
    const judges = options.judgeClient ? [drivenClient(options.judgeClient).client] : [];
    const keys = [options.keyEnv ?? []].flat();
    assertClientsInUse('--model', options.models ?? [], clients);
    assertClientsInUse('--key-env', keys, [...clients, ...judges]);
    const sharing = clients.filter(
      (client) => !valuesFor(client, keys).isOwn && valuesFor(client, keys).values.length > 0,
    );
    if (sharing.some((client) => sharing.some((other) => !shareService(client, other))))
      throw new CannotRunError(
        '--key-env would send one key to several vendors. Say whose it is: --key-env CLIENT=VARIABLE.',
      );
  }

  get warnings(): string[] {
    return [...(this.confinement?.warnings ?? [])];
  }

  /** Each entry in each client and model, with its journal open. No task is sent. */
  async open(entries: readonly Entry[]): Promise<Setting[]> {
    const { options, job } = this;
    const combinations = entries.flatMap((entry) =>
      this.wanted.flatMap((wanted) => {
        const { client } = wanted;
        const { values } = valuesFor(client, options.models ?? []);
        return (values.length > 0 ? values : [undefined]).map((model) => {
          const signIn = options.ownLogin
            ? signInAsSelf(client, entry.subject.name, model)
            : signInWithKey(client, keyVariableFor(client, client, options), model);
          return { entry, wanted, model, signIn };
        });
      }),
    );
    this.confinement ??= new Confinement([resolve(this.root), ...entries.map(({ subject }) => subject.within)], job);

    const unopened = new Map<string, Omit<Setting, 'journal'>>();
    for (const { entry, wanted, model, signIn } of combinations) {
      const { plan, isPublished, subject, company, revision, inputsFrom = subject, purpose } = entry;
      const inputs = new Map(plan.tasks.map((task) => [task.id, inputFilesOf(task, inputsFrom)]));
      const { client, started } = await this.locate(wanted);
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
        this.wanted.filter((each) => each.client.name === client.name).length > 1 && client.version,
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
      if (options.fresh) for (const batch of journal.current) journal.retire(batch);
      // Only `run` adds trials to a report.
      for (const batch of journal.current)
        if (unopened.get(key)?.isEvidence || batch.isEvidence === false) journal.growing.add(batch);
    }
    return [...unopened].map(([key, setting]) => ({ ...setting, journal: this.journals.get(key) as Journal }));
  }

  /** More repeats of a plan are more trials of the same setting, and any other change makes another. */
  private keyOf(
    { plan, isPublished, purpose }: Entry,
    { client, started, subject, company, model, signIn }: RunSetUp,
  ): string {
    return settingKey(this.root, {
      plan: { ...plan, repeats: undefined },
      isPublished,
      isDraft: purpose === 'tune',
      digest: subject.identity.digest,
      company: company.map(({ identity }) => identity.digest),
      client: [client.name, 'version' in started && started.version, model, THIS_OS],
      signIn: [signIn.endpoint && new URL(signIn.endpoint).hostname, signIn.otherSkills],
    });
  }

  private async locate(wanted: Wanted): Promise<{ client: ClientProgram; started: RunSetUp['started'] }> {
    const known = this.clients.get(wanted);
    if (known) return known;
    const client = await locateClient(wanted.client, wanted.version, this.job);
    const located = {
      client,
      started: await inWorkspace((workspace) => askVersion(client, workspace, this.job.signal)),
    };
    this.clients.set(wanted, located);
    return located;
  }

  close(): void {
    for (const journal of this.journals.values()) journal.close();
    this.projects?.remove();
  }
}
