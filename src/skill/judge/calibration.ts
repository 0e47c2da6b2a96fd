import type { Criterion } from '../../rules/skill-findings.js';
import { CRITERION_NAMES } from './criteria.js';
import type { GoldSkill } from './gold-set.js';
import type { Answer, Opinion, Opinions } from './opinions.js';

/** How a judge's findings agree with the labels of the gold set. A share of nothing is null. */
export interface Agreement {
  labelled: number;
  /** The labels that the judge found. */
  found: number;
  /** The judge's findings that have no label. */
  wrong: number;
  precision: number | null;
  recall: number | null;
}

export interface Calibration {
  model: string | null;
  skills: number;
  /** The skills for which the judge gave no readable answer. They are in none of the figures. */
  unanswered: number;
  criteria: Record<string, Agreement & { countsTowardsScore: boolean }>;
  overall: Agreement;
}

/** What a judge must reach on a criterion for it to count. A false finding costs an author more than a missed one. */
export const LEAST = { precision: 0.8, recall: 0.5 };

function agreementOn(criteria: readonly Criterion[], answered: readonly (GoldSkill & Opinions)[]): Agreement {
  let [labelled, found, wrong] = [0, 0, 0];
  for (const gold of answered) {
    const labels = gold.labels.filter(({ criterion }) => criteria.includes(criterion));
    const given = gold.kept.filter(({ criterion }) => criteria.includes(criterion));
    const fits = ({ criterion, lines }: GoldSkill['labels'][number], opinion: Opinion) =>
      criterion === opinion.criterion && lines.includes(opinion.line);
    labelled += labels.length;
    found += labels.filter((label) => given.some((opinion) => fits(label, opinion))).length;
    wrong += given.filter((opinion) => !labels.some((label) => fits(label, opinion))).length;
  }
  const share = (whole: number) => (whole === 0 ? null : found / whole);
  return { labelled, found, wrong, precision: share(found + wrong), recall: share(labelled) };
}

export function calibrationOf(asked: readonly (GoldSkill & { answer: Answer })[]): Calibration {
  const answered = asked.flatMap(({ answer, ...gold }) => ('kept' in answer ? { ...gold, ...answer } : []));
  const [model, skills, unanswered] = [answered[0]?.model ?? null, asked.length, asked.length - answered.length];
  const criteria = CRITERION_NAMES.map((name) => {
    const agreement = agreementOn([name], answered);
    const isGood = (agreement.precision ?? 0) >= LEAST.precision && (agreement.recall ?? 0) >= LEAST.recall;
    return [name, { ...agreement, countsTowardsScore: isGood && unanswered === 0 }] as const;
  });
  const overall = agreementOn(CRITERION_NAMES, answered);
  return { model, skills, unanswered, criteria: Object.fromEntries(criteria), overall };
}
