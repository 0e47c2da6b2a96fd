import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { type Company, companyOf, type Route, routeOf } from './causes.js';
import type { Observation } from './counts.js';
import type { History } from './history.js';
import type { Revision } from './revisions.js';

/** What one verdict is about: one revision, model, company and route, in one version of a client. */
export interface Setting {
  revision: Revision | undefined;
  isCurrent: boolean;
  model: string | null;
  company: Company;
  route: Route | undefined;
  /** Oldest first. */
  reports: Report[];
  /** What those reports saw, and the discovery and install of the revision's other settings, unless only one is a plugin. */
  observations: Observation[];
  /** Those with the skill that were neither blocked nor narrowed. */
  runs: number;
}

export const isShared = ({ count }: Pick<Observation, 'count'>): boolean =>
  count === 'discovery' || count === 'install';

export const modelKey = (model: string | null | undefined): string => model?.toLowerCase() ?? '';

/** Takes one result's reports, oldest first. The headline comes first. */
export function settingsOf(
  reports: readonly Report[],
  observations: readonly Observation[],
  history: History,
): Setting[] {
  const { revisions } = history;
  const seenIn = groupBy(observations, ({ report }) => revisions.of(report));
  const keyOf = (report: Report) => `${companyOf(report)} ${routeOf(report)} ${modelKey(report.client.model)}`;
  const isPlugin = (report: Report) => routeOf(report) === 'plugin';
  const settings = [...groupBy(reports, (report) => revisions.of(report))].flatMap(([revision, ofRevision]) =>
    [...groupBy(ofRevision, keyOf).values()].map((own): Setting => {
      const [first] = own as [Report];
      const seen = (seenIn.get(revision) ?? []).filter((each) =>
        isShared(each) ? isPlugin(each.report) === isPlugin(first) : keyOf(each.report) === keyOf(first),
      );
      const runs = new Set(seen.flatMap(({ run, narrowed }) => (run && !run.block && !narrowed ? run : [])));
      return {
        revision,
        isCurrent: revisions.isCurrent(revision),
        model: first.client.model ?? null,
        company: companyOf(first),
        route: routeOf(first),
        reports: own,
        observations: seen,
        runs: runs.size,
      };
    }),
  );
  const lastTest = (setting: Setting) => reports.indexOf(setting.reports.at(-1) as Report);
  const ranks = (setting: Setting) =>
    [
      // A test that was only blocked shows nothing of its setting.
      setting.observations.some(({ count }) => count !== 'blocked'),
      setting.isCurrent,
      setting.runs,
      !setting.route,
      setting.company === 'beside-others',
      // With no model named, a probe uses the client's default, which most people have.
      setting.runs === 0 && setting.model === null,
      lastTest(setting),
    ].map(Number);
  return settings.sort((a, b) => {
    const other = ranks(a);
    return (
      ranks(b)
        .map((rank, index) => rank - (other[index] ?? 0))
        .find(Boolean) ?? 0
    );
  });
}
