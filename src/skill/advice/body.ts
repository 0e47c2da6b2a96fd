import { quote } from '../../format/problem.js';
import { plural } from '../../messages/en/words.js';
import { figure } from '../defects/defect.js';
import type { AdviceRule } from './rule.js';
import { estimateTokens, linesOf, someOf } from './text.js';

/** The count of tokens is an estimate, so a near miss is no finding. */
const ESTIMATE_MARGIN = 1.05;

export const longBody: AdviceRule = {
  id: 'long-body',
  weight: 10,
  check({ skill: { header }, thresholds: { bodyLines, bodyTokens } }) {
    const lines = linesOf(header.body.trim()).length;
    const tokens = estimateTokens(header.body);
    const excess = [
      ...(lines > bodyLines ? [`${figure(lines)} lines (over ${figure(bodyLines)})`] : []),
      ...(tokens > bodyTokens * ESTIMATE_MARGIN ? [`about ${figure(tokens)} tokens (over ${figure(bodyTokens)})`] : []),
    ];
    if (excess.length === 0) return [];
    return [
      {
        line: header.bodyLine,
        message: `The body has ${excess.join(' and ')}. All of it is loaded whenever the skill is selected.`,
        fix: 'Keep the steps that every use needs, and move the rest to references that the body links to.',
      },
    ];
  },
};

// Chinese has no capitals, so only its strongest words count: 必须 and 不要 are plain "must" and "do not".
const EMPHATIC =
  /\b(?:ALWAYS|NEVER|MUST|CRITICAL|DO NOT|DON'T)\b|严禁|嚴禁|务必|務必|切勿|绝不|絕不|[绝絕][对對](?:不|禁止)|永[远遠]不/g;
const WALL_LINES = 10;

export const emphaticWall: AdviceRule = {
  id: 'emphatic-wall',
  weight: 5,
  check({ skill: { header }, thresholds: { emphaticWords } }) {
    const prose = linesOf(header.body, header.bodyLine).filter(({ text, isCode }) => !isCode && text.trim() !== '');
    const counts = prose.map(({ text }) => text.match(EMPHATIC)?.length ?? 0);
    const wallFrom = (start: number) => counts.slice(start, start + WALL_LINES).reduce((sum, count) => sum + count, 0);
    const start = counts.findIndex((count, index) => count > 0 && wallFrom(index) > emphaticWords);
    if (start < 0) return [];
    return [
      {
        line: prose[start]?.number,
        message: `${wallFrom(start)} words such as ALWAYS and NEVER stand within ${WALL_LINES} lines. Where everything is stressed, nothing is.`,
        fix: 'Stress the one or two rules that matter most, and give the reason for the others.',
      },
    ];
  },
};

export const repeatedBlock: AdviceRule = {
  id: 'repeated-block',
  weight: 5,
  check: ({ skill, siblings, thresholds }) =>
    siblings
      .sharedBlocksOf(skill)
      .filter(({ tokens }) => tokens > thresholds.repeatedTokens)
      .map(({ line, lines, names }) => ({
        line,
        message: `A block of ${plural(lines, 'line')} is also in ${someOf(names.map(quote))}. Copies drift apart, and are paid for twice when both skills load.`,
        fix: "Keep it in one skill, or in the project's own instructions if it holds for all of them.",
      })),
};
