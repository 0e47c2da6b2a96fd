import { objectIn, requestWithData } from '../../checks/judge.js';
import { excerpt } from '../../clients/transcript/excerpt.js';
import { isRecord } from '../../format/values.js';
import type { Criterion } from '../../rules/skill-findings.js';
import { estimateTokens, linesOf } from '../advice/text.js';
import { CRITERIA, CRITERION_NAMES } from './criteria.js';

/** One finding of a judge, at a place that is really in the file. */
export interface Opinion {
  criterion: Criterion;
  line: number;
  quote: string;
  reason: string;
}

export interface Opinions {
  kept: Opinion[];
  /** Those that quote what is not in the file, or name no criterion. */
  discarded: number;
}

export type Answer = (Opinions & { model: string }) | { error: string };

/** Almost any file holds a word or two, so a shorter quote shows nothing. */
const SHORTEST_QUOTE_TOKENS = 3;

/** `today` is a date, by which to tell what is stale. */
export const opinionsRequest = (skillFile: string, today: string): string =>
  requestWithData(
    [
      'You review the SKILL.md of an Agent Skill: instructions that a model loads when their description fits a task. Report only clear cases of these criteria. A good skill has none.',
      ...CRITERION_NAMES.map((name) => `- ${name}: ${CRITERIA[name]}`),
    ].join('\n'),
    { today, lines: Object.fromEntries(linesOf(skillFile).map(({ number, text }) => [number, text])) },
    '{"findings": [{"criterion": "<its name>", "line": <number>, "quote": "<the sentence, copied exactly>", "reason": "<one short sentence>"}]}',
  );

/** Nothing if the reply has no list of findings, which is not the same as an empty one. */
export function readOpinions(reply: string, skillFile: string): Opinions | undefined {
  const { findings } = objectIn(reply);
  if (!Array.isArray(findings)) return undefined;
  const lines = linesOf(skillFile).map(({ text }) => spaced(text));
  const sound = findings.flatMap((finding: unknown): Opinion | [] => {
    if (!isRecord(finding) || typeof finding.quote !== 'string') return [];
    const criterion = CRITERION_NAMES.find((name) => name === finding.criterion);
    const quote = spaced(finding.quote);
    const starts = estimateTokens(quote) < SHORTEST_QUOTE_TOKENS ? [] : linesWith(quote, lines);
    const line = starts.find((each) => each === Number(finding.line)) ?? starts[0];
    const reason = typeof finding.reason === 'string' ? excerpt(finding.reason, 200) : '';
    return criterion && line ? { criterion, line, quote, reason } : [];
  });
  const distinct = new Map(sound.map((each) => [`${each.criterion} ${each.line}`, each]));
  return { kept: [...distinct.values()].sort((a, b) => a.line - b.line), discarded: findings.length - sound.length };
}

const spaced = (text: string) => text.normalize('NFC').replace(/\s+/g, ' ').trim();

/** The numbers of the lines on which a quote starts. It may run on over the next ones, as wrapped text does. */
function linesWith(quote: string, lines: readonly string[]): number[] {
  const text = lines.join(' ');
  let start = 0;
  return lines.flatMap((line, index) => {
    const at = text.slice(start, start + line.length + quote.length).indexOf(quote);
    start += line.length + 1;
    return at >= 0 && at < line.length ? index + 1 : [];
  });
}
