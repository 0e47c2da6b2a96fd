import type { Report, SkillIdentity } from '../format/types.js';
import { type Baseline, baselineOf } from './baseline.js';
import { type Battery, batteryOf } from './battery.js';
import { type Counts, countsOf, type Observation, observe } from './counts.js';
import { type Disagreement, disagreementsOf } from './disagreements.js';
import type { History, StaleReason } from './history.js';
import { type Judged, judgedIn } from './judged.js';
import { type Failure, failuresOf } from './retests.js';
import { type Score, scoreOf } from './scores.js';
import { canBeDecided, type Verdict, verdictOf } from './verdict.js';

/** One skill × client × version. Each getter derives its value when asked, so keep what you use twice. */
export class Result {
  readonly observations: Observation[];
  #verdict: Verdict | undefined;

  constructor(
    readonly skill: SkillIdentity,
    readonly client: { name: string; version: string | null },
    /** Oldest first, and none that is withdrawn. */
    readonly reports: Report[],
    readonly history: History,
  ) {
    this.observations = observe(reports, history);
  }

  get #judged(): Judged {
    return judgedIn(this.reports, this.observations, this.history);
  }

  get counts(): Counts {
    return countsOf(this.observations);
  }

  /** The part of `counts` that comes from narrowed retests, and so is no evidence on the full task. */
  get narrowed(): Counts | undefined {
    const seen = this.observations.filter((each) => each.narrowed);
    return seen.length > 0 ? countsOf(seen) : undefined;
  }

  get stale(): StaleReason[] {
    return this.history.stale(this.reports);
  }

  get lastTestedAt(): string {
    return this.reports.at(-1)?.testedAt ?? '';
  }

  get verdict(): Verdict {
    this.#verdict ??= verdictOf(this.reports, this.#judged, this.history);
    return this.#verdict;
  }

  /** Whether its verdict is more than "in the queue". */
  get isDecided(): boolean {
    return canBeDecided(this.reports, this.observations) && this.verdict.status !== 'in-queue';
  }

  /** This and the baseline are those that the verdict rests on. */
  get battery(): Battery | undefined {
    return batteryOf(this.#judged.seen);
  }

  get baseline(): Baseline | undefined {
    return baselineOf(this.reports, this.#judged.takes);
  }

  get scores(): Score[] {
    return this.reports.flatMap((report) => scoreOf(report) ?? []);
  }

  /** A narrowed retest does not disagree with the failure before it. It stands beside it, in `failures`. */
  get disagreements(): Disagreement[] {
    return disagreementsOf(this.observations.filter((each) => !each.narrowed));
  }

  /** Each report in which something fell short, with its retests in any client and version. */
  get failures(): Failure[] {
    return failuresOf(this.observations, this.history);
  }
}
