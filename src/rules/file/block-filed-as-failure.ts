import { readsLikeBlock } from '../../format/blocks.js';
import type { FileRule, Violation } from '../rule.js';
import { eachRun } from './each-run.js';

export const blockFiledAsFailure: FileRule = {
  id: 'block-filed-as-failure',
  report: (report) =>
    eachRun(report, ({ block, selection, outcome }) => {
      if (block) return undefined;
      if (outcome?.status === 'failed' && readsLikeBlock(outcome.summary)) return violation('outcome', 'failed');
      const missExplained = selection?.status === 'not-selected' && readsLikeBlock(selection.evidence);
      return missExplained ? violation('selection', 'not-selected') : undefined;
    }),
};

function violation(layer: string, status: string): Violation {
  return {
    severity: 'warning',
    pointer: `/${layer}`,
    message: `The ${layer} is "${status}", but its explanation reads like a usage limit, a sign-in error or an outage.`,
    remedy: `If that is what ended the run, record it as the run's \`block\` and delete the ${layer}. It is not the skill's failure.`,
  };
}
