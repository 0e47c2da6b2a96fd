import { staleAfterDays } from '../format/config.js';
import { DAY_MS, instantOf } from '../format/dates.js';
import type { Config, Report, Run } from '../format/types.js';
import { compareText, groupBy } from '../format/values.js';
import { compareVersions, normaliseVersion } from '../format/versions.js';
import { narrowedRunsIn } from './narrowed.js';
import type { Revisions } from './revisions.js';

export const STALE_REASONS = ['age', 'client', 'skill'] as const;
export type StaleReason = (typeof STALE_REASONS)[number];

export const versionOf = ({ client }: Report): string | null =>
  client.version === undefined ? null : normaliseVersion(client.version).replace(/^v(?=\d)/i, '');

/** Oldest first. It is a total order, so that nothing derived depends on the order of the files. */
export function inTestOrder(reports: readonly Report[]): Report[] {
  return reports
    .map((report) => ({ report, instant: instantOf(report.testedAt) }))
    .sort((a, b) => a.instant - b.instant || compareText(a.report.id, b.report.id))
    .map(({ report }) => report);
}

/** What one skill's reports say about each other. It sees all of them, so that a filter changes no staleness. */
export class History {
  readonly #reasons = new Map<Report, readonly StaleReason[]>();
  #followers: Map<string | undefined, Report[]> | undefined;
  #narrowed: Set<Run> | undefined;

  constructor(
    /** Those that are not withdrawn, oldest first. */
    readonly reports: readonly Report[],
    /** They count nowhere, but a retest of one is still the retest that it was. */
    private readonly withdrawn: readonly Report[],
    private readonly config: Config,
    private readonly now: number,
    readonly revisions: Revisions,
  ) {}

  /** The reasons that hold for all of these reports. */
  stale(reports: readonly Report[]): StaleReason[] {
    const holdsForAll = (reason: StaleReason) => reports.every((each) => this.#reasonsOf(each).includes(reason));
    return reports.length > 0 ? STALE_REASONS.filter(holdsForAll) : [];
  }

  /** Every reason that holds for all the reports of at least one of these groups. */
  staleAny(groups: readonly (readonly Report[])[]): StaleReason[] {
    const found = groups.map((group) => this.stale(group));
    return STALE_REASONS.filter((reason) => found.some((reasons) => reasons.includes(reason)));
  }

  /** Every reason that any of these reports has, provided that each has one. */
  staleEach(reports: readonly Report[]): StaleReason[] {
    const isAllStale = reports.every((report) => this.#reasonsOf(report).length > 0);
    return isAllStale ? this.staleAny(reports.map((report) => [report])) : [];
  }

  /** The reports that retest this one directly, oldest first. */
  followersOf(report: Report): Report[] {
    this.#followers ??= groupBy(
      this.reports.filter((each) => each.follows),
      (each) => each.follows?.report,
    );
    return this.#followers.get(report.id) ?? [];
  }

  wasRetested(report: Report, as: 'narrowed' | 'after-fix'): boolean {
    return this.followersOf(report).some(({ follows }) => follows?.as === as);
  }

  /** Whether a run's task, or with no run every task of a report, is smaller than the one that was first asked. */
  isNarrowed(report: Report, run?: Run): boolean {
    if (!report.follows) return false;
    this.#narrowed ??= narrowedRunsIn([...this.reports, ...this.withdrawn]);
    const narrowed = this.#narrowed;
    if (run) return narrowed.has(run);
    return (
      report.follows.as === 'narrowed' ||
      Boolean(report.runs?.length && report.runs.every((each) => narrowed.has(each)))
    );
  }

  #reasonsOf(report: Report): readonly StaleReason[] {
    const known = this.#reasons.get(report);
    if (known) return known;
    const reasons: StaleReason[] = [];
    if (this.#isOld(report)) reasons.push('age');
    if (this.#isFromOlderClient(report)) reasons.push('client');
    if (this.revisions.isOutdated(report)) reasons.push('skill');
    this.#reasons.set(report, reasons);
    return reasons;
  }

  #isOld({ testedAt }: Report): boolean {
    const days = (this.now - instantOf(testedAt)) / DAY_MS;
    // With no time, the test may have been at the end of its day.
    return (testedAt.length > 10 ? days : Math.floor(days)) > staleAfterDays(this.config);
  }

  #isFromOlderClient(report: Report): boolean {
    const bar = this.config.clients?.find((client) => client.name === report.client.name)?.retestBefore;
    const version = bar && versionOf(report);
    return Boolean(bar && version && compareVersions(version, normaliseVersion(bar)) < 0);
  }
}
