import { basename, join } from 'node:path';
import type { LimitFunction } from 'p-limit';
import type { Client } from '../clients/client.js';
import type { ListingSummary } from '../clients/listing-summary.js';
import { inWorkspace, removeFolder, THIS_OS, Workspace } from '../exec/workspace.js';
import { clientLabel } from '../format/known-clients.js';
import { skillKey } from '../format/layout.js';
import type { Report } from '../format/types.js';
import { isInternal } from '../skill/hidden.js';
import { askVersion, type ClientProgram } from './client-program.js';
import { CompanyListing, type Member } from './company-listing.js';
import { copyByHand, type Place, type Scope, skillFoldersOf } from './installed.js';
import type { Installer } from './installer.js';
import { type Blocked, type BuiltIn, ListingProbe, type ListingResult } from './listing-probe.js';
import { installPlugins } from './plugin-install.js';
import { PROBE_TOOL, withProbeId } from './probe-changes.js';
import { companyOf, type Subject } from './subject.js';

export interface ProbeSettings {
  installer: Installer;
  seconds: number;
  signal: AbortSignal;
  model?: string | undefined;
  scope?: Scope | undefined;
  /** Install through the client's plugin system, and not with the installer. */
  plugins?: boolean | undefined;
  /** Holds the number of programs that run at once. */
  limit: LimitFunction;
  /** Called as each skill is finished, so that an interruption loses none. */
  onReport(report: Report): void;
}

type Observed = Pick<Report, 'discovery' | 'install' | 'listing' | 'block' | 'attachments'>;

export const timeNow = (): string => new Date().toISOString().replace(/\.\d+Z$/, 'Z');

/** Observes layers 1 and 2 in one client. */
export class ClientProbe {
  private readonly program: ClientProgram | undefined;
  /** A client's first start in a home is its slowest, so a home that nothing was installed in is used again. */
  private readonly idle: Workspace[] = [];
  private version: string | undefined;
  private failure: Blocked | undefined;
  private control: Promise<BuiltIn | Blocked> | undefined;

  constructor(
    private readonly client: Client | ClientProgram,
    private readonly settings: ProbeSettings,
  ) {
    this.program = 'program' in client ? client : undefined;
    this.version = this.program?.version;
  }

  async open(): Promise<void> {
    const { program, settings } = this;
    if (!program) return;
    const answer = await this.inPlace('project', ({ workspace }) => askVersion(program, workspace, settings.signal));
    if ('version' in answer) this.version = answer.version;
    else this.failure = { block: { kind: 'local', message: answer.failure } };
  }

  close(): void {
    for (const { root } of this.idle.splice(0)) removeFolder(root);
  }

  async probeAlone(subject: Subject): Promise<void> {
    this.report(subject, [], await this.observeAlone(subject));
  }

  /** Installs the skills together, and after those `beside` them, which get no report. */
  async probeTogether(subjects: readonly Subject[], beside: readonly Subject[]): Promise<ListingSummary | undefined> {
    const { client, program, settings } = this;
    const { members, offer } = await this.inPlace(settings.scope, async (place) => {
      const members = await this.installAll([...beside, ...subjects], place);
      const canStart = members.some(({ install }) => install.status !== 'missing');
      return {
        members,
        offer: this.failure ?? (canStart ? await this.listingProbe(place)?.offerIn(place.project) : undefined),
      };
    });
    const builtIn = offer && !('block' in offer) ? await settings.limit(() => this.builtIn()) : offer;
    const listing =
      program && offer && builtIn && !('block' in offer) && !('block' in builtIn)
        ? new CompanyListing(program, members, offer, builtIn)
        : undefined;
    const blocked = builtIn && 'block' in builtIn ? builtIn : {};

    const company = members.map(({ subject }) => subject);
    await settleAll(
      subjects.map(async (subject) => {
        const member = members.findLast((each) => skillKey(each.subject.identity) === skillKey(subject.identity));
        if (!member) return settings.plugins ? undefined : this.probeAlone(subject);
        const seen = await this.observeMember(member, members.length > 1, listing);
        this.report(member.subject, company, { discovery: member.discovery, ...blocked, ...seen });
      }),
    );
    return listing && { client: client.name, version: this.version, model: settings.model, ...listing.summary() };
  }

  /** What people get when they install whole sets. */
  private async installAll(subjects: readonly Subject[], place: Place): Promise<Member[]> {
    const { installer, plugins, signal } = this.settings;
    if (plugins) return this.program ? installPlugins(subjects, this.program, place, signal) : [];
    const offered: Omit<Member, 'install'>[] = [];
    for (const subject of subjects.filter((each) => !isInternal(each))) {
      const discovery = await installer.discover(subject, place.workspace);
      if (discovery.status === 'found') offered.push({ subject, discovery });
    }
    const installs = await installer.installAll(
      offered.map(({ subject }) => subject),
      this.client,
      place,
    );
    return offered.map((each, at) => ({ ...each, install: installs[at] ?? { status: 'missing' } }));
  }

  /** A skill that fell short among others is tried alone, which tells whether they are the cause. */
  private async observeMember(
    member: Member,
    hasOthers: boolean,
    company: CompanyListing | undefined,
  ): Promise<Observed> {
    const { subject, install, plugin, refusal } = member;
    if (install.status === 'missing' && plugin)
      return refusal
        ? { install: { ...install, cause: 'plugin-refused' }, attachments: [{ kind: 'log', value: refusal }] }
        : { install };
    if (install.status === 'missing') {
      const landsAlone = hasOthers && (await this.observeAlone(subject, false)).install?.status !== 'missing';
      return { install: landsAlone ? { ...install, cause: 'name-collision' } : install };
    }
    const listing = company?.settled(member);
    if (listing || !company) return { install, listing };
    const alone = await this.inPlace(install.scope, async (place) => {
      const [folder = place.project] = skillFoldersOf(this.client, place);
      // A misplaced skill is not moved to where it would be found.
      if (install.status !== 'misplaced') copyByHand(subject, join(folder, basename(install.path ?? subject.folder)));
      return this.listingProbe(place)?.observe(subject, place.project);
    });
    return { install, ...(alone?.listing ? { listing: company.explained(member, alone.listing) } : alone) };
  }

  private observeAlone(subject: Subject, withListing = true): Promise<Observed> {
    const { installer, scope } = this.settings;
    return this.inPlace(scope, async (place) => {
      const { workspace, project } = place;
      const discovery = await installer.discover(subject, workspace);
      const found = discovery.status === 'found';
      // With no client to start, a copy made by hand would show nothing.
      if (!found && !this.program) return { discovery };
      const install = await installer.install(subject, found, this.client, project, workspace, scope);
      const canStart = withListing && install.status !== 'missing';
      const seen: ListingResult | undefined =
        this.failure ?? (canStart ? await this.listingProbe(place)?.observe(subject, project) : {});
      return { discovery, install, ...seen };
    });
  }

  private listingProbe({ workspace, scope }: Place): ListingProbe | undefined {
    return (
      this.program &&
      new ListingProbe(this.program, workspace, {
        ...this.settings,
        homeSkills: scope === 'global',
        builtIn: () => this.builtIn(),
      })
    );
  }

  /** It takes no place among the jobs, because a job waits for it. */
  private builtIn(): Promise<BuiltIn | Blocked> {
    const { program, settings } = this;
    if (!program) throw new Error('Only a client that is started has skills of its own.');
    this.control ??= this.inCleanHome((workspace) => new ListingProbe(program, workspace, settings).builtInSkills());
    return this.control;
  }

  private inPlace<Result>(scope: Scope | undefined, work: (place: Place) => Promise<Result>): Promise<Result> {
    const inProject = async (workspace: Workspace) => {
      this.settings.signal.throwIfAborted();
      const project = workspace.newProject();
      return work({ workspace, project, scope }).finally(() => removeFolder(project));
    };
    return this.settings.limit(() => (scope === 'global' ? inWorkspace(inProject) : this.inCleanHome(inProject)));
  }

  private inCleanHome<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const workspace = this.idle.pop() ?? new Workspace();
    return work(workspace).finally(() => this.idle.push(workspace));
  }

  private report(subject: Subject, company: readonly Subject[], observed: Observed): void {
    const { client, program, version, settings } = this;
    const others = companyOf(subject, company);
    settings.onReport(
      withProbeId({
        schemaVersion: 1,
        testedAt: timeNow(),
        origin: { kind: 'recorded', tool: PROBE_TOOL },
        skill: subject.identity,
        client: {
          name: client.name,
          version,
          os: THIS_OS,
          model: program && settings.model,
          surface: program && 'headless',
          ...others,
        },
        installer: observed.discovery && settings.installer.name,
        ...observed,
        limits: [
          'No model was asked, so this does not show whether the skill is selected or works.',
          `Installed from a local copy into an empty ${settings.scope === 'global' ? 'home' : 'project'}.`,
          ...(settings.plugins
            ? ["Only the plugin's manifests and skills were installed, so none of its hooks, commands or servers."]
            : []),
          ...(observed.listing
            ? ['Beside more skills, or with another model, the client may shorten the listing.']
            : []),
          ...(program
            ? []
            : [`${clientLabel(client.name)} was not started. Its folders are known from its documentation.`]),
        ],
      }),
    );
  }
}

/** Waits for all before it throws, so that nothing still runs when its folders are removed. */
export async function settleAll(work: readonly Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((each) => each.status === 'rejected');
  if (failed) throw failed.reason;
}
