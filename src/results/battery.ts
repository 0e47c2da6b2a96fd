import { wordingKey } from '../format/spelling.js';
import { groupBy } from '../format/values.js';
import { isGood, isUnprompted, type Observation, reportsOf } from './counts.js';
import { type Share, shareOf } from './statistics.js';

/** The fewest wordings of each kind that a verdict needs. */
export const BATTERY_SIZE = { select: 3, ignore: 2 } as const;

export interface Wording extends Share {
  text: string;
  expect: 'select' | 'ignore';
  /** The runs that went as they should: selected, or for a near miss, stayed out. */
  hits: number;
  /** `missed` and `over-triggered` mean in at least one run. */
  finding: 'clean' | 'missed' | 'over-triggered';
  /** False for a near miss that was only summarised, hinted or a later turn. It does not fill a battery. */
  exact: boolean;
  reports: string[];
}

/** How the skill's selection went, wording by wording. */
export interface Battery {
  /** Those that should select the skill, then the near misses. */
  wordings: Wording[];
  /** Over all wordings that should select the skill. */
  selected: Share;
  /** Over all near misses. */
  stayedOut: Share;
  /** How many more wordings of each kind a verdict needs. */
  lacking: { select: number; ignore: number };
  /** Large enough, with no miss and no over-trigger. */
  clean: boolean;
}

export function batteryOf(observations: readonly Observation[]): Battery | undefined {
  const wanted = observations.filter((each) => each.count === 'selection');
  const unwanted = observations.filter((each) => each.count === 'unwanted');
  if (wanted.length + unwanted.length === 0) return undefined;
  const [select, ignore] = [wordingsOf(wanted, 'select'), wordingsOf(unwanted, 'ignore')];
  const wordings = [...select, ...ignore];
  const lacking = {
    select: Math.max(0, BATTERY_SIZE.select - select.length),
    ignore: Math.max(0, BATTERY_SIZE.ignore - ignore.filter((wording) => wording.exact).length),
  };
  const clean = lacking.select + lacking.ignore === 0 && wordings.every((wording) => wording.finding === 'clean');
  return { wordings, selected: goodShare(wanted), stayedOut: goodShare(unwanted), lacking, clean };
}

export const goodShare = (seen: readonly Observation[]) => shareOf(seen.filter(isGood).length, seen.length);

export function wordingsOf(observations: readonly Observation[], expect: Wording['expect']): Wording[] {
  const fault = expect === 'select' ? 'missed' : 'over-triggered';
  return [...groupBy(observations, ({ run }) => wordingKey(run?.task.text ?? '')).values()].map((seen) => {
    const share = goodShare(seen);
    return {
      text: seen[0]?.run?.task.text.trim() ?? '',
      expect,
      ...share,
      finding: share.hits === share.runs ? 'clean' : fault,
      exact: seen.some(({ run }) => run && isUnprompted(run)),
      reports: reportsOf(seen).map((report) => report.id),
    };
  });
}
