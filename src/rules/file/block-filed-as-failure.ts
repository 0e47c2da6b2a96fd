import type { FileRule, Violation } from '../rule.js';
import { eachRun } from './each-run.js';

const SIGNS_OF_A_BLOCK = new RegExp(
  [
    /\b(?:usage|rate|weekly|daily|session|spend(?:ing)?)[ _-]limit(?:s|ed|_\w+)?\b/,
    /\b(?:hit|reached) (?:your|my) limit\b|\btoo many requests\b|\bcredit balance\b|\bout of credits?\b/,
    /\binsufficient_quota\b|\bquota\b.{0,20}\b(?:exceeded|exhausted|reached|limit|error|used up|ran out)|\b(?:exceeded|out of|over|no)\b.{0,20}\bquota\b/,
    // A bare number is a status code unless it counts something.
    /(?<![\w.,:#$-]|\b(?:line|page|row) )(?:401|429|529)(?![\w(%]|[.,]\d| ?(?:char|word|line|token|byte|row|file|item|test|ms\b|个|字|行))/,
    /(?:http|status|error|code)["':= ]{1,4}(?:401|429|50[0234]|529)\b|\bservice unavailable\b|\boutage\b|\boverloaded(?:_error)?\b/,
    /\bunauthori[sz]ed\b|\binvalid[ _](?:x-)?api[ _-]key\b|\bnot (?:logged|signed) in\b/,
    /额度|配额|限流|余额不足|(?:用量|使用|速率|频率)(?:上限|限制|限额)|未登录|宕机|服务(?:不可用|中断)/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);

export const blockFiledAsFailure: FileRule = {
  id: 'block-filed-as-failure',
  report: (report) =>
    eachRun(report, ({ block, selection, outcome }) => {
      if (block) return undefined;
      if (outcome?.status === 'failed' && SIGNS_OF_A_BLOCK.test(outcome.summary)) return violation('outcome', 'failed');
      const missExplained = selection?.status === 'not-selected' && SIGNS_OF_A_BLOCK.test(selection.evidence);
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
