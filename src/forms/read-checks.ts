import type { Outcome } from '../format/types.js';
import type { Answers } from './answers.js';

const VERDICTS: [RegExp, boolean | undefined][] = [
  [/^(?:(?:yes|met|是) ?[:：]|\[x\])/i, true],
  [/^(?:(?:no|not met|否) ?[:：]|\[ ?\])/i, false],
  // How a pre-filled link leaves a plan's checks: an unticked box would read as a judgement.
  [/^[?？] ?[:：]/, undefined],
];

const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');

/** The checks that were judged. One of the plan's, given by its number or its words, gets the plan's exact text. */
export function readChecks(answers: Answers, planned: readonly string[] = []): Outcome['checks'] {
  const checks = answers.lines('checks').map((line) => {
    const [verdict, met] = VERDICTS.find(([pattern]) => pattern.test(line)) ?? [];
    const typed = line.replace(verdict ?? '', '').trim();
    const number = /^\d{1,3}$/.test(typed) ? Number(typed) : undefined;
    const text =
      number === undefined
        ? (planned.find((check) => oneLine(check) === oneLine(typed)) ?? typed)
        : planned[number - 1];
    if (!verdict) answers.remark('checks', { code: 'check-without-verdict', typed: line });
    else if (!text) answers.remark('checks', { code: 'no-such-check', typed: line });
    return { text: text || line, met };
  });
  const unjudged = checks.filter(({ met }) => met === undefined);
  if (unjudged.length === checks.length) return undefined;
  if (unjudged[0]) answers.remark('checks', { code: 'check-left-open', typed: unjudged[0].text });
  return checks.map(({ text, met = true }) => ({ text, met }));
}
