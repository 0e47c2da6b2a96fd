import type { Client } from '../clients/client.js';
import { inWorkspace, removeFolder, THIS_OS } from '../exec/workspace.js';
import { staleAfterDays } from '../format/config.js';
import { DAY_MS, instantOf } from '../format/dates.js';
import { clientLabel } from '../format/known-clients.js';
import { reportIdFor, skillKey } from '../format/layout.js';
import type { Registry } from '../format/registry.js';
import type { Report } from '../format/types.js';
import { canonical } from '../format/values.js';
import { askVersion, type ClientProgram } from './client-program.js';
import type { Installer } from './installer.js';
import { ListingProbe, type ListingResult } from './listing-probe.js';
import type { Subject } from './subject.js';

const TOOL = 'skill-compat probe';

export interface ProbeOptions {
  installer: Installer;
  seconds: number;
  signal: AbortSignal;
  /** Called as each skill is finished, so that an interruption loses none. */
  onReport(report: Report): void;
}

export const timeNow = (): string => new Date().toISOString().replace(/\.\d+Z$/, 'Z');

/** Layers 1 and 2 of some skills in one client. Each skill has a project of its own, so none crowds another out. */
export function probeClient(
  client: Client | ClientProgram,
  subjects: readonly Subject[],
  { installer, seconds, signal, onReport }: ProbeOptions,
): Promise<void> {
  return inWorkspace(async (workspace) => {
    const program = 'program' in client ? client : undefined;
    const answer = program && (await askVersion(program, workspace, signal));
    const version = answer && 'version' in answer ? answer.version : program?.version;
    const listings = program && new ListingProbe(program, workspace, { seconds, signal });

    for (const subject of subjects) {
      const project = workspace.newProject();
      const discovery = await installer.discover(subject, workspace);
      const found = discovery.status === 'found';
      // With no client to start, a copy made by hand would show nothing.
      const install =
        found || program ? await installer.install(subject, found, client, project, workspace) : undefined;
      let seen: ListingResult = {};
      if (answer && 'failure' in answer) seen = { block: { kind: 'local', message: answer.failure } };
      else if (listings && install?.status !== 'missing') seen = await listings.observe(subject, project);
      removeFolder(project);

      const report: Omit<Report, 'id'> = {
        schemaVersion: 1,
        testedAt: timeNow(),
        origin: { kind: 'recorded', tool: TOOL },
        skill: subject.identity,
        client: { name: client.name, version, os: THIS_OS, surface: program && 'headless' },
        installer: installer.name,
        discovery,
        install,
        ...seen,
        limits: limitsOf(client, seen),
      };
      onReport({ ...report, id: reportIdFor(report, observationOf(report)) });
    }
  });
}

function limitsOf(client: Client, { listing }: ListingResult): string[] {
  return [
    'No model was asked, so this does not show whether the skill is selected or works.',
    'Installed from a local copy into an empty project.',
    ...(listing ? ['Beside many other skills, or with another model, the client may shorten the listing.'] : []),
    ...(client.driver
      ? []
      : [`${clientLabel(client.name)} was not started. Its folders are known from its documentation.`]),
  ];
}

/** What was probed where. Probes of two set-ups say nothing about each other. */
const setUpOf = ({ skill, client, installer }: Omit<Report, 'id'>) =>
  canonical([skillKey(skill), client.name, client.version, client.os, installer]);

/** A new commit that leaves the skill's folder as it was is no change, and nor is other wording. */
function observationOf(report: Omit<Report, 'id'>): string {
  const { skill, discovery, install, listing, block } = report;
  const files = install && { ...install, extraSetup: undefined };
  return canonical([setUpOf(report), skill.digest, discovery?.status, files, listing?.status, block?.kind]);
}

/** Tells whether the last probe of the same set-up is fresh and saw the same, so that there is nothing to write. */
export function unchangedProbeTest({ reports, config }: Registry, now: number): (report: Report) => boolean {
  const probes = reports.filter((report) => report.origin?.tool === TOOL && !report.withdrawn);
  probes.sort((a, b) => instantOf(a.testedAt) - instantOf(b.testedAt));
  const newest = new Map(probes.map((report) => [setUpOf(report), report]));
  return (report) => {
    const last = newest.get(setUpOf(report));
    if (!last || now - instantOf(last.testedAt) > staleAfterDays(config) * DAY_MS) return false;
    return observationOf(last) === observationOf(report);
  };
}
