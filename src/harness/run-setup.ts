import type { Allowed } from '../clients/client.js';
import type { Job } from '../exec/job.js';
import type { Sandbox } from '../exec/sandbox.js';
import { inWorkspace, THIS_OS, type Workspace } from '../exec/workspace.js';
import type { Report } from '../format/types.js';
import type { ClientProgram } from './client-program.js';
import { CompanyListing } from './company-listing.js';
import {
  copyProjects,
  type InstalledCompany,
  type InstalledProjects,
  type InstalledSkill,
} from './installed-projects.js';
import { type Listing, ListingProbe } from './listing-probe.js';
import { timeNow } from './probe.js';
import type { Files } from './project-files.js';
import { isLoopback, type SignIn } from './sign-in.js';
import { companyOf, type Subject } from './subject.js';

const LISTING_SECONDS = 120;

/** All that the trials of one plan, revision, client and model share. */
export interface RunSetUp {
  client: ClientProgram;
  /** What the client said when it was asked for its version. */
  started: { version: string } | { failure: string };
  subject: Subject;
  /** The other skills, which baseline runs have too. */
  company: readonly Subject[];
  projects: InstalledProjects;
  /** Each task's input files, by its id. */
  inputs: Map<string, Files>;
  signIn: SignIn;
  allow: Allowed;
  /** For `command` checks, and for the client if it is `confined`. */
  sandbox: Sandbox | undefined;
  confined: boolean;
  model: string | undefined;
  seconds: number;
  job: Job;
}

export function settingsOf({ client, allow, model, signIn, confined }: RunSetUp): string[] {
  return [
    ...client.driver.launch({ allow, model, confined, ...signIn }).settings,
    ...(confined
      ? [
          `Confined: the project is ${allow.write ? 'writable' : 'read-only'}, and the network ${allow.network ? 'on' : 'off'}`,
        ]
      : []),
    ...(signIn.otherSkills ? ["The tester's own login and settings"] : []),
    ...(signIn.endpoint ? ["A model endpoint other than the vendor's"] : []),
  ];
}

/** Layers 1 and 2, which cost nothing: the report that the runs are then added to. */
export async function openingReport(setUp: RunSetUp): Promise<Omit<Report, 'id'>> {
  const { client, started, subject, projects, signIn, model, seconds } = setUp;
  const skill = await projects.withSkill(client, subject);
  const company = await projects.withCompany(client, setUp.company);
  const { discovery, install } = skill;
  // Beside a person's own skills the listing may be another than in an empty home.
  const canList = 'version' in started && install.status !== 'missing' && !signIn.otherSkills;
  const { otherSkills = [], beside } = companyOf(
    subject,
    company.members.map((member) => member.subject),
  );
  const others = [...new Set([...otherSkills, ...(signIn.otherSkills ?? [])])];
  const isUnaided = install.method === 'installer' && install.status !== 'missing';
  return {
    schemaVersion: 1,
    testedAt: timeNow(),
    origin: { kind: 'recorded', tool: 'skill-compat run' },
    skill: subject.identity,
    client: {
      name: client.name,
      version: 'version' in started ? started.version : client.version,
      os: THIS_OS,
      model,
      surface: 'headless',
      settings: settingsOf(setUp),
      otherSkills: others.length > 0 ? others : signIn.otherSkills,
      beside,
    },
    installer: projects.installer.name,
    block: 'failure' in started ? { kind: 'local', message: started.failure } : undefined,
    discovery,
    install: isUnaided ? { ...install, extraSetup: [] } : install,
    listing: canList ? await inWorkspace((workspace) => listingIn(workspace, setUp, skill, company)) : undefined,
    limits: [
      `Each task was sent to a new project with only its input files, with a time limit of ${seconds} seconds.`,
      ...(signIn.endpoint && isLoopback(signIn.endpoint)
        ? ["The model answered from the tester's own machine, so it may not be the one that the client names."]
        : []),
    ],
  };
}

async function listingIn(
  workspace: Workspace,
  { client, subject, seconds, model, job }: RunSetUp,
  skill: InstalledSkill,
  company: InstalledCompany,
): Promise<Listing | undefined> {
  const probe = new ListingProbe(client, workspace, {
    seconds: Math.min(seconds, LISTING_SECONDS),
    signal: job.signal,
    model,
  });
  const tryAlone = async () => (await probe.observe(subject, copyProjects(workspace, [skill]))).listing;
  if (company.members.length === 0) return tryAlone();

  const offer = await probe.offerIn(copyProjects(workspace, [company, skill]));
  const builtIn = await probe.builtInSkills();
  if ('block' in offer || 'block' in builtIn) return undefined;
  const member = { subject, install: skill.install };
  const together = new CompanyListing(client, [...company.members, member], offer, builtIn);
  const settled = together.settled(member);
  const alone = settled ? undefined : await tryAlone();
  return settled ?? (alone && together.explained(member, alone));
}
