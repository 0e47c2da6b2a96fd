import type { CheckResult, Outcome } from '../format/types.js';

/** A status that follows from the checks alone. */
export function statusOf(checks: readonly Pick<CheckResult, 'met'>[]): Outcome['status'] {
  if (checks.every(({ met }) => met)) return 'complete';
  return checks.some(({ met }) => met) ? 'partial' : 'failed';
}
