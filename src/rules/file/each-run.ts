import type { Report, Run } from '../../format/types.js';
import type { Violation } from '../rule.js';

/** Applies a check to every run. The check gives its pointer from the run, such as `/outcome`. */
export function eachRun(report: Report, check: (run: Run) => Violation | undefined): Violation[] {
  const violations: Violation[] = [];
  report.runs?.forEach((run, index) => {
    const violation = check(run);
    if (violation) violations.push({ ...violation, pointer: `/runs/${index}${violation.pointer ?? ''}` });
  });
  return violations;
}
