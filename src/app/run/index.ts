import { CannotRunError } from '../../format/errors.js';
import { roundOf } from '../../harness/trials.js';
import { plural } from '../../messages/en/words.js';
import { loadRegistry } from '../../registry/load.js';
import { isDecided } from '../../results/verdict.js';
import { writeAnswersPage } from '../answers/page.js';
import { runSection } from '../answers/sections.js';
import { type Effects, jobOf } from '../effects.js';
import { ModelJudge } from '../judge/by-model.js';
import { judgeAnswers } from '../judge/by-person.js';
import { openModel } from '../model.js';
import { announce } from './announce.js';
import { fetchPrograms } from './fetch.js';
import { type Entry, Matrix, type Setting } from './matrix.js';
import type { RunOptions } from './options.js';
import { findPlan, grant, withSkills } from './plans.js';
import { Reports, waitingNotes } from './reports.js';
import { progressIn, type RunResult, requirementOf, resultsIn } from './results.js';
import { Schedule, trialsUpTo } from './schedule.js';

/** Sends the plans' tasks to real clients, has the answers judged, and stores a report of all four layers for each. */
export async function run(options: RunOptions, effects: Effects = {}): Promise<RunResult> {
  const job = jobOf(effects);
  if (!options.fetchOnly && (options.plans.length === 0 || options.clients.length === 0))
    throw new CannotRunError('Name a plan and a client: skill-compat run <plan> --client NAME.');
  const matrix = new Matrix(options, job);
  const { root } = matrix;
  const registry = await loadRegistry(root);
  const plans = options.plans.map((named) => findPlan(named, root, registry));
  if (!options.fetchOnly)
    await grant(
      plans.map(({ plan }) => plan),
      options.allow ?? [],
      effects.person,
    );
  const entries: Entry[] = [];
  for (const found of plans)
    entries.push({ ...(await withSkills(found, options, registry.config, job)), purpose: 'run' });
  if (options.fetchOnly)
    return {
      admitted: [],
      findings: [],
      results: [],
      runs: 0,
      tokens: 0,
      problems: [],
      fetched: await fetchPrograms(options, job),
    };

  try {
    const model = await openModel(options, job, matrix.uses[0]);
    const settings = await matrix.open(entries);
    const reports = new Reports(registry.config);
    for (const { journal } of settings) reports.reopen(journal);
    const repeats = new Map(settings.map((setting) => [setting, firstRepeatsOf(setting, options)]));
    const next = options.untilDecided ? 'More repeats follow until each verdict is decided.' : undefined;
    await announce({ trials: trialsUpTo(repeats), judge: model, warnings: matrix.warnings, next }, options, effects);
    const schedule = new Schedule(options, job, model && new ModelJudge(model));
    return await runAll(repeats, schedule, reports, options, effects);
  } finally {
    matrix.close();
  }
}

/** The plan's repeats, or as many as an earlier `--until-decided` had begun. */
function firstRepeatsOf({ plan, isPublished, journal }: Setting, { untilDecided }: RunOptions): number {
  let repeats = plan.repeats ?? 1;
  while (untilDecided && roundOf(plan, isPublished, repeats + 1).some(({ key }) => journal.answerTo(key))) repeats++;
  return repeats;
}

async function runAll(
  repeats: Map<Setting, number>,
  schedule: Schedule,
  reports: Reports,
  options: RunOptions,
  effects: Effects,
): Promise<RunResult> {
  const { root = '.' } = options;
  const job = jobOf(effects);
  const settings = [...repeats.keys()];
  const batches = () => settings.flatMap(({ journal }) => journal.current);
  const notRunIn = (setting: Setting) =>
    trialsUpTo(new Map([[setting, repeats.get(setting) ?? 0]])).filter(
      ({ trial }) => !setting.journal.answerTo(trial.key),
    ).length;
  const writeAll = () => {
    for (const setting of settings) {
      for (const batch of setting.journal.growing) batch.notStarted = notRunIn(setting);
      for (const batch of setting.journal.current) reports.write(Object.assign(batch, { isEvidence: true }));
    }
  };
  schedule.onRecorded = (setting, batch) => reports.writeIfDue(Object.assign(batch, { notStarted: notRunIn(setting) }));

  const unjudged = new Set<Setting>();
  for (let goesOn = true; goesOn; ) {
    await schedule.run(trialsUpTo(repeats));
    await schedule.judgeRest(batches());
    writeAll();
    goesOn = false;
    if (!options.untilDecided || schedule.limitReached) break;
    const registry = await loadRegistry(root);
    for (const [setting, done] of repeats) {
      const { journal, plan } = setting;
      if (schedule.isStopped(setting)) continue;
      const { verdict, repeats: more = 0 } = progressIn(registry, journal.current, plan.repeats ?? 1, done) ?? {};
      if (more === 0 && verdict && isDecided(verdict)) continue;
      // More answers that nobody judges would decide nothing.
      if (waitingNotes(journal.current).length > 0) unjudged.add(setting);
      else if (more > 0) {
        job.progress(`${plan.id} in ${setting.where} is not decided after ${plural(done, 'repeat')}. Adding ${more}.`);
        repeats.set(setting, done + more);
        goesOn = true;
      }
    }
  }

  for (const { plan, where } of unjudged)
    job.progress(`${plan.id} in ${where} gets no more repeats while answers wait to be judged. Then run this again.`);

  const { problems } = schedule;
  // After Ctrl-C the person wants their prompt back, not questions.
  if (effects.person && !options.judgeClient && !job.signal.aborted) {
    try {
      for (const batch of batches()) await judgeAnswers(batch, effects.person);
    } catch (error) {
      problems.push(error);
    }
    writeAll();
  }
  for (const note of waitingNotes(batches())) job.progress(note);

  const registry = await loadRegistry(root);
  const ofSettings = settings.map((setting) => {
    const { subject, client, model } = setting.setUp;
    const about = {
      plan: setting.plan.id,
      skill: subject.identity,
      client: { name: client.name, version: client.version, model },
    };
    return resultsIn(registry, about, setting.journal.current.concat(setting.failedStart ?? []), notRunIn(setting));
  });
  const results = ofSettings.flat();
  const { runs, tokens, limitReached } = schedule;
  return {
    ...reports.admission,
    results,
    runs,
    tokens,
    limitReached,
    page: writeAnswersPage(settings.map((setting, index) => runSection(setting, ofSettings[index] ?? []))),
    problems,
    requirement: requirementOf(options, results, problems.length > 0 || schedule.unclear > 0),
  };
}
