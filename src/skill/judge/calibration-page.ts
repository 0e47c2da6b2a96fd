import { allOf, plural } from '../../messages/en/words.js';
import { type Block, paragraph, section } from '../../render/page.js';
import { type Agreement, type Calibration, LEAST } from './calibration.js';

const percent = (share: number) => `${Math.round(share * 100)}%`;

const cellsOf = ({ labelled, found, wrong, precision, recall }: Agreement) => [
  precision === null ? 'no findings' : `${percent(precision)} (${found} of ${found + wrong})`,
  recall === null ? 'no labels' : `${percent(recall)} (${found} of ${labelled})`,
];

export function calibrationPage({ model, skills, unanswered, criteria, overall }: Calibration): Block[] {
  const rows = [...Object.entries(criteria), ['all', overall] as const].map(([name, agreement]) => ({
    cells: [name, ...cellsOf(agreement)],
  }));
  const counted = Object.keys(criteria).filter((name) => criteria[name]?.countsTowardsScore);
  const outcome =
    unanswered > 0
      ? `The judge gave no answer for ${plural(unanswered, 'skill')}, so nothing counts towards the score.`
      : `With ${percent(LEAST.precision)} precision and ${percent(LEAST.recall)} recall, a criterion counts towards the score in this run: ${allOf(counted) || 'none does'}.`;
  return section(2, `The judge${model ? `, ${model},` : ''} on the gold set of ${skills} model-labelled skills`, [
    { kind: 'table', header: ['Criterion', 'Precision', 'Recall'], rows },
    paragraph(`${outcome} The set is small, so these figures are rough.`),
  ]);
}
