import type { ReadingCause } from './causes.js';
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

export interface Located {
  /** Default: `error`. */
  severity?: Severity;
  /** Only a warning, or with `silent` nothing, in a merged file, which may be older than the rule and cannot be changed. */
  lenientOnceMerged?: boolean | 'silent';
  /** Default: the value at `offset`, or else the whole file. */
  pointer?: string;
  /** An exact place in the text, where a pointer cannot name it. */
  offset?: number;
  /** The key is what is wrong, not its value. */
  atKey?: boolean;
  fix?: Fix | undefined;
  /** The file has more problems of this rule than are shown. */
  hasMore?: boolean;
}

/** Something wrong in one file, before it is given words, a line and a column. */
export type Problem<Cause = ReadingCause> = Cause & Located & { rule: string };

export const isError = (problem: { severity?: Severity }): boolean => problem.severity !== 'warning';

/**
 * A user's value, for a message. A long one is left out rather than cut, because half a secret
 * would get past the masking that every message goes through.
 */
export function quote(value: string): string {
  return value.length > 140 ? 'a long text' : JSON.stringify(value);
}

/** The problems of one rule in one file, up to the limit. The last says if there are more. */
export function firstProblems<Item, Found extends Located>(
  items: readonly Item[],
  toProblem: (item: Item) => Found,
): Found[] {
  const problems = items.slice(0, LIMITS.findings).map(toProblem);
  return items.length > LIMITS.findings
    ? problems.with(-1, { ...(problems.at(-1) as Found), hasMore: true })
    : problems;
}
