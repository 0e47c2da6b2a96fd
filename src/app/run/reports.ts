import { fromHome } from '../../exec/user-folders.js';
import { CannotRunError } from '../../format/errors.js';
import type { Config } from '../../format/types.js';
import { awaitsJudging, type Batch, fileOf } from '../../journal/batch.js';
import type { Journal } from '../../journal/journal.js';
import { plural } from '../../messages/en/words.js';
import type { Admission } from '../../rules/admit.js';
import { hasErrors } from '../../rules/validate.js';
import { readBack, storeBatch } from './store.js';

/** Writing a report reads the whole registry, so it is not done after every quick run. The journal has them all. */
const WRITE_EVERY_MS = 10_000;

/** The reports that one command writes from its journals. */
export class Reports {
  private readonly written = new Map<Batch, { admission: Admission; at: number }>();

  constructor(private readonly config: Config) {}

  /** Takes in what has happened to a journal's reports since they were written. */
  reopen(journal: Journal): void {
    for (const batch of journal.current) {
      const stored = readBack(batch);
      if (stored?.report.withdrawn) journal.retire(batch);
      // New trials go into a new report.
      else if (stored?.isCommitted) journal.growing.delete(batch);
    }
  }

  write(batch: Batch): void {
    const admission = storeBatch(batch, this.config);
    const isUnchanged = admission.admitted[0]?.isNew === false;
    const earlier = isUnchanged ? this.written.get(batch)?.admission : undefined;
    this.written.set(batch, { admission: earlier ?? admission, at: performance.now() });
  }

  /** During a run, so that a report which cannot be stored stops the spending. */
  writeIfDue(batch: Batch): void {
    const last = this.written.get(batch);
    if (last && performance.now() - last.at < WRITE_EVERY_MS) return;
    this.write(batch);
    if (hasErrors(this.written.get(batch)?.admission.findings ?? []))
      throw new CannotRunError('No more tasks were sent, because the report cannot be stored.');
  }

  get admission(): Admission {
    const all = [...this.written.values()].map(({ admission }) => admission);
    return {
      admitted: all.flatMap(({ admitted, findings }) => (hasErrors(findings) ? [] : admitted)),
      findings: all.flatMap(({ findings }) => findings),
    };
  }
}

export const waitingNotes = (batches: readonly Batch[]): string[] =>
  batches.flatMap((batch) => {
    const count = batch.answers.filter(awaitsJudging).length;
    return count > 0
      ? `${plural(count, 'answer')} kept for \`skill-compat run --judge\` in ${fromHome(fileOf(batch))}`
      : [];
  });
