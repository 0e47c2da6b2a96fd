import { LIMITS } from './limits.js';

export type Severity = 'error' | 'warning';

/** A fix that can only mean one thing. It applies at its problem's pointer. */
export type Fix =
  | { kind: 'set'; value: unknown }
  | { kind: 'remove' }
  | { kind: 'rename-key'; to: string }
  /** Turns a number into text from its digits as typed, since `1.10` and `1.1` are one number. */
  | { kind: 'quote' }
  | { kind: 'strict-json' }
  | { kind: 'save-as-utf8' }
  | { kind: 'rename-file'; to: string };

/** Something wrong in one file, before it is given a line and a column. */
export interface Problem {
  rule: string;
  /** Default: `error`. */
  severity?: Severity;
  /** Default: the value at `offset`, or else the whole file. */
  pointer?: string;
  /** An exact place in the text, where a pointer cannot name it. */
  offset?: number;
  /** The key is what is wrong, not its value. */
  atKey?: boolean;
  message: string;
  remedy: string;
  fix?: Fix | undefined;
}

export const isError = (problem: { severity?: Severity }): boolean => problem.severity !== 'warning';

/**
 * A user's value, for a message. A long one is left out rather than cut, because half a secret
 * would get past the masking that every message goes through.
 */
export function quote(value: string): string {
  return value.length > 140 ? 'a long text' : JSON.stringify(value);
}

/** The problems of one rule in one file, up to the limit. The last says if there are more. */
export function firstProblems<Cause>(causes: readonly Cause[], explain: (cause: Cause) => Problem): Problem[] {
  const problems = causes.slice(0, LIMITS.findings).map(explain);
  const last = causes.length > LIMITS.findings ? problems.pop() : undefined;
  return last ? [...problems, { ...last, message: `${last.message} More like it follow in this file.` }] : problems;
}
