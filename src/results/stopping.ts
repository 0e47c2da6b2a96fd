import type { Report } from '../format/types.js';
import { derive } from './derive.js';
import type { Need } from './questions.js';
import { isDecided, type Verdict, verdictOf } from './verdict.js';

/** A test that is asked again and again would in the end say yes by chance, so later looks must be surer to stop. */
const LATER_SIGNIFICANCE = 0.005;

/** What is not decided by then is too close to a bar to be worth more runs. */
export const MOST_REPEATS = 30;

export interface Progress {
  /** Of the setting that the last report is in. */
  verdict: Verdict;
  /** How many more times to run each task before asking again. 0: stop. */
  repeats: number;
}

/** The other needs are for the plan's author, or for a judge. */
const isMetByRepeats = (need: Need) => need.code === 'good-runs' || (need.code === 'pairs' && need.more);

/**
 * The verdict on what one skill's runs have shown so far, and the stopping rule of `run --until-decided`.
 * `done` is how many repeats have been run, and `planned` how many had been at the first look.
 */
export function progressOf(
  reports: readonly Report[],
  { planned, done, now }: { planned: number; done: number; now: number },
): Progress | undefined {
  const last = reports.at(-1);
  const { results } = derive({ config: {}, reports: [...reports], plans: [] }, { now });
  const result = results.find((each) => last && each.reports.includes(last));
  const setting = result?.settings.find((each) => last && each.reports.includes(last));
  if (!result || !setting) return undefined;
  const verdict = verdictOf(setting, result.history);
  const { reason } =
    done > planned && isDecided(verdict) ? verdictOf(setting, result.history, LATER_SIGNIFICANCE) : verdict;
  const goesOn = reason.code === 'undecided' && reason.needs.some(isMetByRepeats);
  // Growing by half keeps the looks few.
  return { verdict, repeats: goesOn ? Math.max(0, Math.min(Math.ceil(done / 2), MOST_REPEATS - done)) : 0 };
}
