import { jsonPlaces, Locator, type Place } from '../format/positions.js';
import { firstProblems, type Severity } from '../format/problem.js';
import { groupBy } from '../format/values.js';
import { findLeaks, type Leak, type PrivacyOptions, scrub } from '../privacy/index.js';
import type { AnyProblem } from './causes.js';

/** A problem with its place. No field of it holds a secret. */
export interface Finding {
  rule: string;
  severity: Severity;
  file: string;
  /** A JSON Pointer. It is empty for the whole file. */
  pointer: string;
  line: number;
  column: number;
  message: string;
  remedy: string;
  /** Whether `validate --fix` fixes it. */
  fixable: boolean;
}

/** The lines up to a finding, with leaks masked, and the index in the last line at which it stands. */
export interface Frame {
  lines: string[];
  caret: number;
}

export type FramedFinding = Finding & { code: AnyProblem['code']; frame: Frame };

export type Explanation = Pick<Finding, 'message' | 'remedy'>;

/** The part of a language's messages that words findings. The rules hold no sentences, so they are handed it. */
export interface FindingMessages {
  finding(problem: AnyProblem): Explanation;
}

export interface ProblemFile {
  path: string;
  text: string;
  /** Default: those of a JSON text. */
  places?: readonly Place[];
  problems: readonly AnyProblem[];
  /** If they have been looked for already. */
  leaks?: readonly Leak[] | undefined;
}

/** The one way from a problem to anything that is shown, so that masking cannot be forgotten. */
export function toFindings(
  { path, text, places, problems, leaks: known }: ProblemFile,
  privacy: PrivacyOptions | undefined,
  messages: FindingMessages,
): FramedFinding[] {
  if (problems.length === 0) return [];
  const leaks = known ?? findLeaks(text, privacy);
  const locator = new Locator(text, places ?? jsonPlaces(text));
  const leaking = new Set(leaks.map((leak) => locator.pointerAt(leak.start)).filter(Boolean));
  const lines = mask(text, leaks).split(/\r\n?|\n/);
  const safe = remembering((words) => scrub(words, privacy).text);

  const shown = [...groupBy(problems, (problem) => problem.rule).values()].flatMap((ofRule) =>
    firstProblems(ofRule, (problem) => problem),
  );
  const findings = shown.map((problem): FramedFinding => {
    const offset = problem.offset ?? locator.offsetOf(problem.pointer ?? '', problem.atKey);
    const pointer = problem.pointer ?? (problem.offset === undefined ? '' : locator.pointerAt(offset));
    const { line, column } = locator.positionOf(offset);
    // Out of its context, or respelled, a secret may no longer look like one.
    const quotesLeak = leaking.has(pointer);
    const say = (words: string) => safe(quotesLeak ? words.replace(/"(?:[^"\\]|\\.)*"/g, '"…"') : words);
    const { message, remedy } = messages.finding(problem);
    return {
      rule: problem.rule,
      code: problem.code,
      severity: problem.severity ?? 'error',
      file: safe(path),
      pointer: safe(pointer),
      line,
      column,
      message: say(message),
      remedy: say(remedy),
      fixable: problem.fix !== undefined && !quotesLeak,
      frame: frameAt(lines, line, column),
    };
  });
  return findings.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** A finding as the JSON output has it. */
export function withoutFrame({ code: _code, frame: _frame, ...finding }: FramedFinding): Finding {
  return finding;
}

function remembering(compute: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    const result = known.get(text) ?? compute(text);
    known.set(text, result);
    return result;
  };
}

/** Keeps every line and column where it is. */
function mask(text: string, leaks: readonly Leak[]): string {
  let masked = '';
  for (const { start, end } of leaks)
    masked += text.slice(masked.length, start) + text.slice(start, end).replace(/[^\r\n]/g, '*');
  return masked + text.slice(masked.length);
}

const FRAME_WIDTH = 100;

function frameAt(lines: readonly string[], line: number, column: number): Frame {
  const start = column > FRAME_WIDTH * 0.75 ? column - FRAME_WIDTH / 2 : 0;
  const cut = (text: string, from: number) =>
    `${from > 0 ? '…' : ''}${text.slice(from, from + FRAME_WIDTH)}${text.length > from + FRAME_WIDTH ? '…' : ''}`;
  const above = lines.slice(Math.max(0, line - 2), line - 1).map((text) => cut(text, 0));
  return { lines: [...above, cut(lines[line - 1] ?? '', start)], caret: column - 1 - start + (start > 0 ? 1 : 0) };
}
