import { statusOf } from '../../checks/outcome.js';
import type { CheckResult } from '../../format/types.js';
import type { Answer } from '../../journal/batch.js';
import { plural } from '../../messages/en/words.js';

export const checksSummary = (checks: readonly CheckResult[]): string =>
  `Met ${checks.filter(({ met }) => met).length} of ${plural(checks.length, 'check')}.`;

/** Gives the run its outcome, once every check is judged. */
export function applyResults({ run, checks, results = [], judge }: Answer): void {
  const judged = results.filter((result) => result !== null);
  if (checks.length === 0 || judged.length < checks.length) return;
  run.outcome = { status: statusOf(judged), summary: checksSummary(judged), checks: judged, judge };
}
