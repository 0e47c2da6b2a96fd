import { skillKey } from '../../format/layout.js';
import type { Registry } from '../../format/registry.js';
import type { Report } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { layersSeenIn, PROBE_TOOL, probeSettingOf } from '../../harness/probe-changes.js';
import { inTestOrder } from '../../results/history.js';
import { derive } from '../../results/index.js';

/** A probe that is worth a report, and the last one of its setting. */
export type News = { report: Report } & ({ why: 'first' } | { why: 'changed' | 'edited' | 'stale'; last: Report });

/**
 * Clients are released every few days, so a new version alone is no news: a report for each would be one for every
 * skill and client each week.
 */
export function newsAmong(probes: readonly Report[], registry: Registry, now: number): News[] {
  const merged = registry.reports.filter(
    ({ origin, withdrawn, block }) => origin?.tool === PROBE_TOOL && !withdrawn && !block,
  );
  const newest = new Map(inTestOrder(merged).map((report) => [probeSettingOf(report), report]));
  const histories = new Map(derive(registry, { now }).skills.map(({ skill, history }) => [skillKey(skill), history]));
  const staleness = (report: Report) =>
    histories
      .get(skillKey(report.skill))
      ?.stale([report])
      .filter((reason) => reason !== 'skill') ?? [];
  const revisionOf = ({ skill }: Report) => skill.rawDigest ?? skill.digest;

  const newsIn = (report: Report, last: Report | undefined): News | undefined => {
    if (!last) return { report, why: 'first' };
    if (canonical(layersSeenIn(last)) !== canonical(layersSeenIn(report))) return { report, why: 'changed', last };
    if (revisionOf(last) !== revisionOf(report)) return { report, why: 'edited', last };
    const isRenewed = staleness(last).some((reason) => !staleness(report).includes(reason));
    return isRenewed ? { report, why: 'stale', last } : undefined;
  };
  return inTestOrder(probes).flatMap((report) => {
    const news = newsIn(report, newest.get(probeSettingOf(report)));
    if (news) newest.set(probeSettingOf(report), report);
    return news ?? [];
  });
}
