import { createHash, randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import type { Job } from '../exec/job.js';
import { reportIdFor, shortHash } from '../format/layout.js';
import { LIMITS } from '../format/limits.js';
import type { Report } from '../format/types.js';
import { canonical } from '../format/values.js';
import { type Answer, type Batch, modelOf, namesIn, readBatches, runsFolder, saveBatch } from './batch.js';
import { lockFolder } from './lock.js';

const prefixOf = (root: string) => `${shortHash(realpathSync(root))}_`;

/** A setting's key, from all that makes its trials what they are. */
export const settingKey = (root: string, setting: object): string =>
  prefixOf(root) + createHash('sha256').update(canonical(setting)).digest('hex').slice(0, 24);

/** The settings that a registry has a journal of. */
export const settingKeys = (root: string): string[] =>
  namesIn(runsFolder()).filter((name) => name.startsWith(prefixOf(root)));

/** The finished trials of one setting. While it is open, no other command can open it. */
export class Journal {
  /** The batches that may still grow: their reports are not committed. */
  readonly growing = new Set<Batch>();
  private readonly unsaved: Batch[] = [];

  private constructor(
    private readonly root: string,
    readonly key: string | undefined,
    readonly batches: Batch[],
    readonly close: () => void,
  ) {}

  /** With no key, it holds what the first release kept. */
  static async open(root: string, key: string | undefined, job: Job): Promise<Journal> {
    const release = await lockFolder(runsFolder(key), job);
    const all = readBatches(key, (file) => job.progress(`${file} cannot be read, and is left out.`));
    const real = realpathSync(root);
    return new Journal(
      real,
      key,
      all.filter((batch) => batch.root === real),
      release,
    );
  }

  get current(): Batch[] {
    return this.batches.filter(({ closed }) => !closed);
  }

  /** A trial's last answer, which may be a block. */
  answerTo(trial: string): Answer | undefined {
    const answers = this.current.flatMap((batch) => batch.answers.filter(({ key }) => key === trial));
    return answers.find(({ run }) => !run.block) ?? answers.at(-1);
  }

  isDone(trial: string): boolean {
    const answer = this.answerTo(trial);
    return answer !== undefined && !answer.run.block;
  }

  /** Its trials will be run again. It keeps its report, and can still be judged. */
  retire(batch: Batch): void {
    batch.closed = true;
    this.growing.delete(batch);
    saveBatch(batch);
  }

  /** Every trial will be run again. That is undone unless `saveFreshStart` follows, since the person may still say no. */
  startFresh(): void {
    for (const batch of this.current) this.unsaved.push(Object.assign(batch, { closed: true }));
  }

  saveFreshStart(): void {
    for (const batch of this.unsaved.splice(0)) saveBatch(batch);
  }

  /** Starts a batch from layers 1 and 2. */
  begin(plan: string, opening: Omit<Report, 'id'>, isEvidence: boolean): Batch {
    const report = { ...structuredClone(opening), id: reportIdFor(opening, randomUUID()) };
    const batch: Batch = { version: 1, root: this.root, plan, setting: this.key, isEvidence, report, answers: [] };
    this.batches.push(batch);
    this.growing.add(batch);
    return batch;
  }

  /** Saves an answer, in place of a block of the same trial. A report has one model, so another starts a new batch. */
  record(answer: Answer, begin: () => Batch): Batch {
    const model = answer.run.block ? undefined : answer.model;
    const fits = (each: Batch) => each.answers.length < LIMITS.runs && (!model || (modelOf(each) ?? model) === model);
    const batch = [...this.growing].find(fits) ?? begin();
    if (model && !modelOf(batch)) batch.report.client.model = model;
    const blocked = batch.answers.findIndex(({ key }) => key === answer.key);
    // A person who deleted the block from the report did not delete this run.
    if (batch.answers[blocked]?.stored !== 'removed') answer.stored = batch.answers[blocked]?.stored;
    batch.answers[blocked === -1 ? batch.answers.length : blocked] = answer;
    saveBatch(batch);
    return batch;
  }
}
