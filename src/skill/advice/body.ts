import type { AdviceRule } from './rule.js';
import { estimateTokens, linesOf } from './text.js';

/** The count of tokens is an estimate, so a near miss is no finding. */
const ESTIMATE_MARGIN = 1.05;

export const longBody: AdviceRule = {
  id: 'long-body',
  weight: 10,
  check({ skill: { header }, thresholds: { bodyLines, bodyTokens } }) {
    const lines = linesOf(header.body.trim()).length;
    const tokens = estimateTokens(header.body);
    const line = header.bodyLine;
    if (lines > bodyLines) return [{ code: 'many-lines', line, count: lines, limit: bodyLines }];
    return tokens > bodyTokens * ESTIMATE_MARGIN
      ? [{ code: 'many-tokens', line, count: tokens, limit: bodyTokens }]
      : [];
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
    return [{ code: 'emphatic-wall', line: prose[start]?.number, words: wallFrom(start), lines: WALL_LINES }];
  },
};

export const repeatedBlock: AdviceRule = {
  id: 'repeated-block',
  weight: 5,
  check: ({ skill, siblings, thresholds }) =>
    siblings
      .sharedBlocksOf(skill)
      .filter(({ tokens }) => tokens > thresholds.repeatedTokens)
      .map(({ line, lines, names }) => ({ code: 'repeated-block', line, lines, siblings: names })),
};
