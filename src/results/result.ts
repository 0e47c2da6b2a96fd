import type { Report, SkillIdentity } from '../format/types.js';
import type { Baseline } from './baseline.js';
import type { Battery } from './battery.js';
import { type Counts, countsOf, isBad, type Observation, observe } from './counts.js';
import { type Disagreement, disagreementsOf } from './disagreements.js';
import type { History, StaleReason } from './history.js';
import { judgedIn } from './judged.js';
import { type Failure, failuresOf } from './retests.js';
import { type Score, scoreOf } from './scores.js';
import { type Setting, settingsOf } from './settings.js';
import { headlineOf, isDecided, type Verdict, verdictOf } from './verdict.js';

/** One skill × client × version. Each getter derives its value when asked, so keep what you use twice. */
export class Result {
  readonly observations: Observation[];
  #settings: Setting[] | undefined;
  #verdicts: Verdict[] | undefined;

  constructor(
    readonly skill: SkillIdentity,
    readonly client: { name: string; version: string | null },
    /** Oldest first, and none that is withdrawn. */
    readonly reports: Report[],
    readonly history: History,
  ) {
    this.observations = observe(reports, history);
  }

  /** Never empty. The headline's comes first. */
  get settings(): [Setting, ...Setting[]] {
    this.#settings ??= settingsOf(this.reports, this.observations, this.history);
    return this.#settings as [Setting];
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

  /** One for each setting, in their order. */
  get verdicts(): [Verdict, ...Verdict[]] {
    this.#verdicts ??= this.settings.map((setting) => verdictOf(setting, this.history));
    return this.#verdicts as [Verdict];
  }

  /** The headline. */
  get verdict(): Verdict {
    return headlineOf(this.verdicts);
  }

  /** Whether it has any verdict but "not decided". The first test spares most results the judging. */
  get isDecided(): boolean {
    return this.observations.some((each) => each.run || isBad(each)) && this.verdicts.some(isDecided);
  }

  /** This and the baseline are those that the headline rests on. */
  get battery(): Battery | undefined {
    return judgedIn(this.settings[0], this.history).battery;
  }

  get baseline(): Baseline | undefined {
    return judgedIn(this.settings[0], this.history).baseline;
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
