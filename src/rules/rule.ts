import type { Located } from '../format/problem.js';
import type { SourceFile } from '../format/source-file.js';
import type { Plan, Report, Run, Stored } from '../format/types.js';
import type { Cause } from './causes.js';

/** What a rule says about one place. The runner adds the rule's id, the line and the column. */
export type Violation = Cause & Located;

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
  report?(report: Report, now: number): Iterable<Violation>;
  plan?(plan: Plan): Iterable<Violation>;
}

/** A rule about many files at once. It must take time in proportion to their number. */
export interface CrossFileRule<Context> {
  id: string;
  check(context: Context): Iterable<Violation & { file: SourceFile }>;
}

/** Applies a check to every run. The check gives its pointer from the run, such as `/outcome`. */
export function eachRun(report: Report, check: (run: Run) => Violation | undefined): Violation[] {
  const violations: Violation[] = [];
  report.runs?.forEach((run, index) => {
    const violation = check(run);
    if (violation) violations.push({ ...violation, pointer: `/runs/${index}${violation.pointer ?? ''}` });
  });
  return violations;
}
