import { compareDates, instantOf } from '../format/dates.js';
import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';

/** One state of a skill's folder. */
export interface Revision {
  /** Null if its reports state only a commit. */
  digest: string | null;
}

/** What the registry knows of the current revision, apart from the reports. */
export interface CurrentRevision {
  /** Those of the skill's folder in the registry's own repository. */
  digests?: readonly string[] | undefined;
  /** The commit that the configuration pins. */
  commit?: string | undefined;
}

/** A commit may be written short or long. */
const commitKey = (commit: string) => commit.slice(0, 7);

const namesOf = ({ skill: { digest, rawDigest, commit } }: Report) =>
  [digest, rawDigest, commit && commitKey(commit)].filter((name) => name !== undefined);

/** Which revision each of one skill's reports is of, and which revision is the current one. */
export class Revisions {
  readonly #byName = new Map<string, Revision>();
  /** The reports that say which revision they are of, oldest first. */
  readonly #stated = new Map<Report, Revision>();
  readonly #onDay = new Map<string, Revision | undefined>();
  /** Several if they were last tested on one day. None if the skill has changed since its last report. */
  readonly #current: Revision[];

  /** Takes the reports oldest first. */
  constructor(reports: readonly Report[], { digests, commit }: CurrentRevision) {
    this.#joinNames(reports);
    const pinned = commit === undefined ? undefined : this.#byName.get(commitKey(commit));
    // Among digests, a bare commit shows no change: most commits leave a skill's folder as it was.
    const hasDigests = reports.some(({ skill }) => skill.digest);
    for (const report of reports) {
      const revision = this.#byName.get(namesOf(report)[0] ?? '');
      if (revision && (revision.digest || revision === pinned || report.skill.committedAt || !hasDigests))
        this.#stated.set(report, revision);
    }
    if (digests && hasDigests) this.#current = digests.flatMap((digest) => this.#byName.get(digest) ?? []);
    else this.#current = pinned ? [pinned] : newestAmong([...this.#stated]);
  }

  /** Reports that share a digest or a commit are of one revision. */
  #joinNames(reports: readonly Report[]): void {
    const linked = groupBy(
      reports.flatMap((report) => namesOf(report).map((name) => ({ name, report }))),
      ({ name }) => name,
    );
    for (const start of linked.keys()) {
      if (this.#byName.has(start)) continue;
      const revision: Revision = { digest: null };
      const names = new Set([start]);
      for (const name of names) {
        this.#byName.set(name, revision);
        for (const { report } of linked.get(name) ?? []) {
          if (report.skill.rawDigest || !revision.digest) revision.digest = report.skill.digest ?? null;
          for (const other of namesOf(report)) names.add(other);
        }
      }
    }
  }

  /** The report's own, or else the one that was current on its day. Nothing if that cannot be known. */
  of(report: Report): Revision | undefined {
    const stated = this.#stated.get(report);
    if (stated || this.#stated.size === 0) return stated;
    if (!this.#onDay.has(report.testedAt)) this.#onDay.set(report.testedAt, this.#currentOn(report.testedAt));
    return this.#onDay.get(report.testedAt);
  }

  #currentOn(date: string): Revision | undefined {
    const all = [...this.#stated];
    const known = all.filter(([{ skill, testedAt }]) => compareDates(skill.committedAt ?? testedAt, date) <= 0);
    if (known.length === all.length) return this.#current.at(-1) ?? newestAmong(all).at(-1);
    if (known.length > 0) return newestAmong(known).at(-1);
    const [report, first] = all[0] ?? [];
    return report?.skill.committedAt ? undefined : first;
  }

  isCurrent(revision: Revision | undefined): boolean {
    return revision ? this.#current.includes(revision) : this.#stated.size === 0;
  }

  /** Whether the report says that it is of a revision which is not the current one. */
  isOutdated(report: Report): boolean {
    const stated = this.#stated.get(report);
    return stated !== undefined && !this.isCurrent(stated);
  }
}

/** The newest by its commit's date, or else those that were tested last. */
function newestAmong(stated: readonly [Report, Revision][]): Revision[] {
  const dateOf = ([{ skill }]: [Report, Revision]) => instantOf(skill.committedAt ?? '');
  const dated = stated.filter(([{ skill }]) => skill.committedAt).sort((a, b) => dateOf(a) - dateOf(b));
  const newest = dated.at(-1)?.[1];
  // A revision with no date can still be newer: it was first seen after the last test of that one.
  const end = stated.findLastIndex(([, revision]) => revision === newest) + 1;
  const earlier = new Set([...stated.slice(0, end), ...dated].map(([, revision]) => revision));
  const later = stated.slice(end).filter(([, revision]) => !earlier.has(revision));
  const last = later.at(-1)?.[0];
  if (!last) return newest ? [newest] : [];
  return later.filter(([{ testedAt }]) => compareDates(testedAt, last.testedAt) === 0).map(([, revision]) => revision);
}
