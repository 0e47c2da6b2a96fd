import type { CheckResult } from '../../format/types.js';
import type { Answer, Batch } from '../../journal/batch.js';

/** Names one check of one trial. It starts with the key of the journal that holds it. */
export const checkId = ({ setting, report }: Batch, { key }: Answer, index: number): string =>
  [setting, report.id, key, index + 1].join('/');

export const settingIn = (id: string): string => id.slice(0, id.indexOf('/'));

/** What stands for each of the plan's checks: the outcome's result, which a person may have edited, or else the judge's. */
export const resultsOf = ({ checks, results, run }: Answer): (CheckResult | null)[] =>
  checks.map(
    (text, index) =>
      (run.outcome?.checks?.length === checks.length
        ? run.outcome.checks[index]
        : run.outcome?.checks?.find((each) => each.text === text)) ??
      results?.[index] ??
      null,
  );
