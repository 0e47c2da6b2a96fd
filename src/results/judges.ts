import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';
import type { ValueOf } from '../format/vocabulary.js';

/** Who judged some checks. `by` is null where the reports do not say, and `model` unless they name one. */
export interface Judge {
  by: ValueOf<'judgedBy'> | null;
  model: string | null;
  checks: number;
}

/** Over all runs, baselines too. The one that judged most comes first. */
export function judgesOf(reports: readonly Report[]): Judge[] {
  const outcomes = reports.flatMap(({ runs = [] }) => runs.flatMap(({ outcome }) => outcome ?? []));
  const judged = outcomes.flatMap(({ checks = [], judge = null }) =>
    checks.map(({ by = null }) => ({ by, model: by === 'model' ? judge : null })),
  );
  if (judged.every(({ by }) => by === null)) return [];
  return [...groupBy(judged, ({ by, model }) => `${by} ${model}`).values()]
    .flatMap((own) => (own[0] ? { ...own[0], checks: own.length } : []))
    .sort((a, b) => b.checks - a.checks);
}
