import pLimit from 'p-limit';
import type { Job } from '../../exec/job.js';
import { CannotRunError } from '../../format/errors.js';
import type { Run } from '../../format/types.js';
import { waitOutRateLimit } from '../../harness/rate-limit.js';
import { runTrial } from '../../harness/run.js';
import { openingReport } from '../../harness/run-setup.js';
import { roundOf, type Trial } from '../../harness/trials.js';
import { type Answer, awaitsJudging, type Batch, runsFolder } from '../../journal/batch.js';
import { plural } from '../../messages/en/words.js';
import type { ModelJudge } from '../judge/by-model.js';
import { applyResults } from '../judge/outcome.js';
import { Blocked } from './blocked.js';
import type { Setting } from './matrix.js';
import type { TrialOptions } from './options.js';
import { describeAnswer, timeLeft } from './progress.js';

export interface Scheduled {
  setting: Setting;
  trial: Trial;
}

/** Each setting's trials, up to its number of repeats. Every task comes once, everywhere, before any is repeated. */
export function trialsUpTo(repeats: ReadonlyMap<Setting, number>): Scheduled[] {
  return Array.from({ length: Math.max(...repeats.values()) }).flatMap((_, index) =>
    [...repeats].flatMap(([setting, count]) =>
      index < count ? roundOf(setting.plan, setting.isPublished, index + 1).map((trial) => ({ setting, trial })) : [],
    ),
  );
}

/** Those that were blocked come last: two that always are would stop every command before it reached the rest. */
export function missingAmong(trials: readonly Scheduled[]): Scheduled[] {
  const wasBlocked = ({ setting, trial }: Scheduled) => Number(setting.journal.answerTo(trial.key) !== undefined);
  return trials
    .filter(({ setting, trial }) => !setting.journal.isDone(trial.key))
    .sort((a, b) => wasBlocked(a) - wasBlocked(b));
}

/** Sends trials, several at once and within the spending limits, and records each in its journal as it ends. */
export class Schedule {
  /** Every task that was sent, also one that was then sent again after a rate limit. */
  runs = 0;
  /** The flag whose limit kept a trial from being started. */
  limitReached: '--max-runs' | '--max-tokens' | undefined;
  /** Called once a batch has a new answer, or has been started without one. */
  onRecorded: (setting: Setting, batch: Batch) => void = () => {};
  private runTokens = 0;
  private readonly stops = new Map<string, unknown>();
  private readonly lastWasBlocked = new Set<string>();

  constructor(
    private readonly options: Pick<TrialOptions, 'jobs' | 'maxRuns' | 'maxTokens'>,
    private readonly job: Job,
    private readonly judge?: ModelJudge,
  ) {}

  get tokens(): number {
    return this.runTokens + (this.judge?.model.tokens ?? 0);
  }

  /** What stopped a client, or the command. */
  get problems(): unknown[] {
    return [...new Set([...this.stops.values(), this.judge?.blocked ?? []].flat())];
  }

  /** The answers on which the judge left a check open. */
  get unclear(): number {
    return this.judge?.unclear ?? 0;
  }

  isStopped = ({ where }: Setting): boolean => this.job.signal.aborted || this.stops.has(where);

  /** A few runs go one by one, so that a wrong key or a broken skill costs one of them. */
  jobsFor = (count: number): number => this.options.jobs ?? Math.max(1, Math.min(4, Math.ceil(count / 6)));

  hasTokensLeft(): boolean {
    if (this.tokens < (this.options.maxTokens ?? Number.POSITIVE_INFINITY)) return true;
    this.limitReached ??= '--max-tokens';
    return false;
  }

  /** Sends those of the trials that their journals lack. */
  async run(all: readonly Scheduled[]): Promise<void> {
    for (const { setting } of all) setting.journal.saveFreshStart();
    const missing = missingAmong(all);
    const isOneSetting = new Set(missing.map(({ setting }) => setting)).size === 1;
    const total = Math.min(missing.length, (this.options.maxRuns ?? missing.length + this.runs) - this.runs);
    const jobs = this.jobsFor(missing.length);
    let [done, seconds] = [0, 0];
    await pLimit(jobs).map(missing, async ({ setting, trial }) => {
      try {
        const answer = await this.send(setting, trial);
        if (!answer) return;
        seconds += answer.run.usage?.seconds ?? 0;
        const left = ++done < total ? timeLeft((seconds / done) * Math.ceil((total - done) / jobs)) : '';
        const place = isOneSetting ? '' : `${setting.revision ?? setting.plan.id} in ${setting.where}: `;
        this.job.progress(
          `[${done}/${total}] ${place}${trial.label}${trial.baseline ? ', without the skill' : ''}: ${describeAnswer(answer)}${left}`,
        );
      } catch (error) {
        if (!this.stops.has(setting.where)) this.stops.set(setting.where, error);
      }
    });
    if (this.job.signal.aborted) this.stops.set('', this.job.signal.reason);
  }

  /** Has the model judge what earlier commands left open. */
  async judgeRest(batches: readonly Batch[]): Promise<void> {
    const waiting = batches.flatMap((batch) =>
      batch.answers.filter(awaitsJudging).map((answer) => ({ answer, batch })),
    );
    await pLimit(this.jobsFor(waiting.length)).map(waiting, async ({ answer, batch }) => {
      if (this.judge && !this.job.signal.aborted && this.hasTokensLeft())
        await this.judge.judge(answer, batch).catch((error) => this.stops.set('', error));
    });
    if (this.unclear > 0) this.job.progress(`The judge gave no clear verdict on ${plural(this.unclear, 'answer')}.`);
  }

  /** Counts the run at once, so that the limit holds with any number of jobs. */
  private mayStart(setting: Setting): boolean {
    if (this.isStopped(setting) || !this.hasTokensLeft()) return false;
    if (this.runs >= (this.options.maxRuns ?? Number.POSITIVE_INFINITY)) {
      this.limitReached ??= '--max-runs';
      return false;
    }
    this.runs++;
    return true;
  }

  private async send(setting: Setting, trial: Trial): Promise<Answer | undefined> {
    const { setUp, journal, plan, where } = setting;
    if (this.isStopped(setting)) return undefined;
    setting.opening ??= this.open(setting);
    const opening = await setting.opening;
    if (!this.mayStart(setting)) return undefined;

    for (let attempt = 1; ; attempt++) {
      const { answer, tokens } = await runTrial(setUp, trial, `${runsFolder(journal.key)}/files`);
      const { run } = answer;
      this.runTokens += tokens ?? 0;
      const mayRetry = run.block && !this.isStopped(setting) && this.runs !== this.options.maxRuns;
      if (mayRetry && (await waitOutRateLimit(run.block?.message ?? '', attempt, this.job)) && this.mayStart(setting))
        continue;

      applyResults(answer);
      const batch = journal.record(answer, () => journal.begin(plan.id, opening, setting.isEvidence));
      const stop = this.reasonToStop(where, run, tokens);
      if (stop && !this.stops.has(where)) this.stops.set(where, stop);
      this.onRecorded(setting, batch);
      await this.judge?.judge(answer, batch);
      return answer;
    }
  }

  private async open(setting: Setting) {
    const opening = await openingReport(setting.setUp);
    const { block, install } = opening;
    if (!block && install?.status !== 'missing') return opening;
    const batch = setting.journal.begin(setting.plan.id, opening, setting.isEvidence);
    setting.journal.retire(batch);
    setting.failedStart = batch;
    this.onRecorded(setting, batch);
    throw new Blocked(
      block
        ? `${setting.where} would not start, so no task was sent. ${block.message}`
        : `The installer left no files for ${setting.where}, so no task was sent.`,
    );
  }

  private reasonToStop(where: string, { block }: Run, tokens: number | undefined): Error | undefined {
    const isSecond = this.lastWasBlocked.has(where);
    this.lastWasBlocked[block ? 'add' : 'delete'](where);
    if (block?.kind === 'account')
      return new Blocked(`Stopped ${where}, because the account is blocked: ${block.message}`);
    if (block && isSecond) return new Blocked(`Stopped ${where} after two blocked runs in a row: ${block.message}`);
    const { maxTokens, maxRuns } = this.options;
    if (!block && tokens === undefined && maxTokens !== undefined && maxRuns === undefined)
      return new CannotRunError(
        `Stopped ${where}, because it does not say how many tokens it spent. Limit it with --max-runs.`,
      );
  }
}
