import { basename } from 'node:path';
import { fromHome } from '../../exec/user-folders.js';
import { CannotRunError } from '../../format/errors.js';
import { clientLabel } from '../../format/known-clients.js';
import { awaitsJudging, fileOf } from '../../journal/batch.js';
import { Journal, settingKeys } from '../../journal/journal.js';
import { loadRegistry } from '../../registry/load.js';
import { type Effects, jobOf } from '../effects.js';
import { openModel } from '../model.js';
import type { RunOptions } from '../run/options.js';
import { findPlan } from '../run/plans.js';
import { Reports, waitingNotes } from '../run/reports.js';
import { type RunResult, resultsOfEach } from '../run/results.js';
import { Schedule } from '../run/schedule.js';
import { readBack } from '../run/store.js';
import { ModelJudge } from './by-model.js';
import { judgeAnswers } from './by-person.js';

/** Has a model, or else the person, judge the answers that earlier runs left open. It sends no task. */
export async function judge(
  options: Omit<RunOptions, 'clients' | 'require'>,
  effects: Effects = {},
): Promise<RunResult> {
  const { root = '.' } = options;
  const job = jobOf(effects);
  const registry = await loadRegistry(root);
  const reports = new Reports(registry.config);
  const model = await openModel(options, job);
  const schedule = new Schedule(options, job, model && new ModelJudge(model));
  const journals: Journal[] = [];
  try {
    for (const key of [undefined, ...settingKeys(root)]) journals.push(await Journal.open(root, key, job));
    const all = journals.flatMap(({ batches }) => batches);
    // The journal comes first, since a plan's file may be gone.
    const plans = options.plans.map(
      (named) =>
        all.find(({ plan }) => plan === basename(named, '.json'))?.plan ?? findPlan(named, root, registry).plan.id,
    );
    const waiting = all
      .filter(
        ({ isEvidence, plan, answers }) =>
          isEvidence !== false && (plans.length === 0 || plans.includes(plan)) && answers.some(awaitsJudging),
      )
      .filter((batch) => !readBack(batch)?.report.withdrawn);
    if (waiting.length > 0 && !model && !effects.person)
      throw new CannotRunError(
        `Judging needs a terminal, or a model: add --judge-client NAME. The answers are in:\n${waiting.map(fileOf).map(fromHome).join('\n')}`,
      );

    await schedule.judgeRest(waiting);
    const problems = schedule.problems;
    try {
      for (const batch of waiting) {
        if (model || !effects.person) break;
        job.progress(`${batch.plan} in ${clientLabel(batch.report.client.name)}, run at ${batch.report.testedAt}:`);
        await judgeAnswers(batch, effects.person);
      }
    } catch (error) {
      problems.push(error);
    }
    for (const batch of waiting) reports.write(batch);
    for (const note of waitingNotes(waiting)) job.progress(note);
    const results = resultsOfEach(await loadRegistry(root), waiting);
    const { tokens, limitReached } = schedule;
    return { ...reports.admission, results, runs: 0, tokens, limitReached, problems };
  } finally {
    for (const journal of journals) journal.close();
  }
}
