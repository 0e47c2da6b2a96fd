import { staleAfterDays } from '../format/config.js';
import { DAY_MS, instantOf } from '../format/dates.js';
import { reportIdFor, skillKey, sourceKey } from '../format/layout.js';
import type { Registry } from '../format/registry.js';
import type { Report } from '../format/types.js';
import { canonical } from '../format/values.js';

export const PROBE_TOOL = 'skill-compat probe';

/** What was probed where, and how, at any version. Probes of two settings say nothing about each other. */
export function probeSettingOf({ skill, client, install }: Omit<Report, 'id'>): string {
  const company = client.otherSkills && (client.beside ?? []).map(({ source }) => sourceKey(source)).sort();
  const route = [install?.method === 'plugin', install?.scope ?? 'project'];
  return canonical([skillKey(skill), client.name, client.os, client.model, route, company]);
}

const setUpOf = (report: Omit<Report, 'id'>) =>
  canonical([probeSettingOf(report), report.client.version, report.installer]);

/** What a probe saw, apart from its wording. */
export function layersSeenIn({ discovery, install, listing }: Omit<Report, 'id'>): unknown[] {
  const files = install && [install.status, install.method, install.symlink, install.path, install.leftOut];
  return [discovery?.status, files, listing?.status];
}

/** A new commit that leaves the skill's folder as it was is no change. */
function observationOf(report: Omit<Report, 'id'>): string {
  const { skill, block } = report;
  // Older reports have only the digest of the exact bytes.
  return canonical([setUpOf(report), skill.rawDigest ?? skill.digest, ...layersSeenIn(report), block?.kind]);
}

export const withProbeId = (report: Omit<Report, 'id'>): Report => ({
  ...report,
  id: reportIdFor(report, observationOf(report)),
});

/** Tells whether the last probe of the same set-up is fresh and saw the same, so that there is nothing to write. */
export function unchangedProbeTest({ reports, config }: Registry, now: number): (report: Report) => boolean {
  const probes = reports.filter((report) => report.origin?.tool === PROBE_TOOL && !report.withdrawn);
  probes.sort((a, b) => instantOf(a.testedAt) - instantOf(b.testedAt));
  const newest = new Map(probes.map((report) => [setUpOf(report), report]));
  return (report) => {
    const last = newest.get(setUpOf(report));
    if (!last || now - instantOf(last.testedAt) > staleAfterDays(config) * DAY_MS) return false;
    return observationOf(last) === observationOf(report);
  };
}
