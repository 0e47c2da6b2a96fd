import type { Problem } from '../format/problem.js';
import type { SourceFile } from '../format/source-file.js';
import type { Plan, Report, Stored } from '../format/types.js';

/** What a rule says about one place. The runner adds the rule's id, the line and the column. */
export type Violation = Omit<Problem, 'rule'>;

/** A report or plan that could be read, and the file that it came from. */
export type Entry = Stored & {
  file: SourceFile;
  /** False for a file that is only there for the judged ones to be compared with. */
  judged: boolean;
};
export type ReportEntry = Extract<Entry, { kind: 'report' }>;

/** A rule that needs nothing but the file itself and the time. */
export interface FileRule {
  id: string;
  report?(report: Report, now: number): Violation[];
  plan?(plan: Plan): Violation[];
}

export interface Flagged extends Violation {
  file: SourceFile;
}

/** A rule about many files at once. It must take time in proportion to their number. */
export interface CrossFileRule<Context> {
  id: string;
  check(context: Context): Iterable<Flagged>;
}
