import { cpSync } from 'node:fs';
import type { Client } from '../clients/client.js';
import { removeFolder, Workspace } from '../exec/workspace.js';
import type { Member } from './company-listing.js';
import type { Install } from './installed.js';
import type { Discovery, Installer } from './installer.js';
import type { Subject } from './subject.js';

export interface InstalledSkill {
  discovery: Discovery;
  install: Install;
  project: string;
}

export interface InstalledCompany {
  /** Those whose files landed. */
  members: Member[];
  project: string;
}

/** Runs the installer once for each client and revision. Each trial then gets a copy, which costs almost nothing. */
export class InstalledProjects {
  private readonly workspace = new Workspace();
  private readonly skills = new Map<string, Promise<InstalledSkill>>();
  private readonly companies = new Map<string, Promise<InstalledCompany>>();

  constructor(readonly installer: Installer) {}

  withSkill(client: Client, subject: Subject): Promise<InstalledSkill> {
    return once(this.skills, client, [subject], async () => {
      const { installer, workspace } = this;
      const project = workspace.newProject();
      const discovery = await installer.discover(subject, workspace);
      const install = await installer.install(subject, discovery.status === 'found', client, project, workspace);
      return { discovery, install, project };
    });
  }

  withCompany(client: Client, company: readonly Subject[]): Promise<InstalledCompany> {
    return once(this.companies, client, company, async () => {
      const { installer, workspace } = this;
      const project = workspace.newProject();
      const installs = await installer.installAll(company, client, { workspace, project });
      const members = installs.map((install, index) => ({ subject: company[index] as Subject, install }));
      return { members: members.filter(({ install }) => install.status !== 'missing'), project };
    });
  }

  remove(): void {
    removeFolder(this.workspace.root);
  }
}

function once<Value>(made: Map<string, Value>, client: Client, subjects: readonly Subject[], make: () => Value): Value {
  const key = JSON.stringify([client.name, subjects.map(({ folder, identity }) => [folder, identity.digest])]);
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Value;
}

/** A new project that has all that these have. */
export function copyProjects(workspace: Workspace, originals: readonly { project: string }[]): string {
  const copy = workspace.newProject();
  for (const { project } of originals) cpSync(project, copy, { recursive: true, verbatimSymlinks: true });
  return copy;
}
