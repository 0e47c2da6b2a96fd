import { readFileSync } from 'node:fs';
import { decode } from '../../format/encoding.js';
import { InputError } from '../../format/errors.js';
import { compareText, isRecord } from '../../format/values.js';
import { type Answer, saveBatch } from '../../journal/batch.js';
import { Journal, settingKeys } from '../../journal/journal.js';
import { plural } from '../../messages/en/words.js';
import { loadConfig, loadRegistry } from '../../registry/load.js';
import { type Effects, jobOf } from '../effects.js';
import { applyResults, checksSummary } from '../judge/outcome.js';
import type { RunOptions } from '../run/options.js';
import { Reports, waitingNotes } from '../run/reports.js';
import { type RunResult, resultsOfEach } from '../run/results.js';
import { readBack } from '../run/store.js';
import { checkId, resultsOf, settingIn } from './check-ids.js';

export interface CorrectOptions extends Pick<RunOptions, 'root'> {
  /** The file that a page of answers saved. */
  corrections: string;
}

/** Takes a person's corrections of checks into the journal and the reports. It applies all of them, or none. */
export async function correct(options: CorrectOptions, effects: Effects = {}): Promise<RunResult> {
  const { root = '.' } = options;
  const job = jobOf(effects);
  const corrections = readCorrections(options.corrections);
  const named = new Set([...corrections.keys()].map(settingIn));
  const reports = new Reports(await loadConfig(root));
  const journals: Journal[] = [];
  try {
    for (const key of settingKeys(root).sort(compareText))
      if (named.has(key)) journals.push(await Journal.open(root, key, job));
    const found = journals
      .flatMap(({ batches }) => batches)
      .filter((batch) => !readBack(batch)?.report.withdrawn)
      .flatMap((batch) =>
        batch.answers.flatMap((answer) =>
          answer.checks.flatMap((_, index) => {
            const met = answer.run.block ? undefined : corrections.get(checkId(batch, answer, index));
            return met === undefined ? [] : [{ batch, answer, index, met }];
          }),
        ),
      );
    if (found.length < corrections.size)
      throw new InputError(
        `${plural(corrections.size - found.length, 'correction')} in ${options.corrections} matched no run of this registry, so nothing was changed. Give the registry that made the page as --root. If its report was withdrawn, run the plan again.`,
      );

    for (const { answer, index, met } of found) correctCheck(answer, index, met);
    const batches = [...new Set(found.map(({ batch }) => batch))];
    const stored = batches.filter(({ storedAs }) => storedAs);
    batches.forEach(saveBatch);
    for (const batch of stored) reports.write(batch);
    job.progress(`Took in ${plural(found.length, 'correction')}.`);
    if (stored.length < batches.length) job.progress('`compare` now counts them, and makes no new runs for that.');
    for (const note of waitingNotes(stored)) job.progress(note);
    const results = resultsOfEach(await loadRegistry(root), stored);
    return { ...reports.admission, results, runs: 0, tokens: 0, problems: [] };
  } finally {
    for (const journal of journals) journal.close();
  }
}

function readCorrections(file: string): Map<string, boolean> {
  const { text } = decode(readFileSync(file));
  try {
    const { corrections } = JSON.parse(text);
    const entries = isRecord(corrections) ? Object.entries(corrections) : [];
    if (entries.length > 0 && entries.every(([, met]) => typeof met === 'boolean'))
      return new Map(entries as [string, boolean][]);
  } catch {
    throw new InputError(`${file} is not a JSON object. Give the file as a page of answers saved it.`);
  }
  throw new InputError(`${file} holds no corrections. Give the file that a page of answers saved.`);
}

/** The status follows from the checks again. What a person had said beyond them stays. */
function correctCheck(answer: Answer, index: number, met: boolean): void {
  const results = resultsOf(answer);
  if (results[index]?.met === met) return;
  results[index] = { text: answer.checks[index] as string, met, by: 'person' };
  const earlier = answer.run.outcome;
  answer.results = results;
  if (!results.some((each) => each?.by === 'model')) answer.judge = undefined;
  applyResults(answer);
  const { outcome } = answer.run;
  if (!earlier || !outcome) return;
  if (earlier.status === 'awaiting-input') outcome.status = earlier.status;
  if (earlier.summary !== checksSummary(earlier.checks ?? [])) outcome.summary = earlier.summary;
  answer.run.outcome = { ...earlier, ...outcome };
}
