import { CannotRunError } from '../../format/errors.js';
import type { Report } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { awaitsJudging } from '../../journal/batch.js';
import { comparisonSentence } from '../../messages/en/comparison.js';
import { loadRegistry } from '../../registry/load.js';
import { type Comparison, compareRuns } from '../../results/comparison.js';
import { writeAnswersPage } from '../answers/page.js';
import { comparedSection } from '../answers/sections.js';
import { type Effects, jobOf } from '../effects.js';
import { ModelJudge } from '../judge/by-model.js';
import { openModel } from '../model.js';
import { announce } from '../run/announce.js';
import { type Entry, Matrix, type Setting } from '../run/matrix.js';
import type { TrialOptions } from '../run/options.js';
import { findPlan, grant, withSkills } from '../run/plans.js';
import { Reports } from '../run/reports.js';
import { Schedule, type Scheduled, trialsUpTo } from '../run/schedule.js';
import {
  findPreferred,
  hasAnswersToCompare,
  isBlocked,
  isComparable,
  isOfTwoModels,
  modelChooser,
  type Pair,
  personChooser,
} from './preference.js';
import { otherRevision } from './revision.js';

export interface CompareOptions extends TrialOptions {
  /** A plan's id or file. */
  plan: string;
  /** The other revision: a folder, or a branch, tag or commit of the skill's repository. */
  against: string;
  /** How often each task is sent to each revision. Default: as the plan says. */
  repeats?: number | undefined;
}

/** Two revisions in one client and model. In each difference, `before` is the other revision and `after` this one. */
export interface ComparedSetting {
  where: string;
  /** The model that answered. */
  model: string | null;
  differences: Comparison;
  sentence: string;
  /** Trials, counted once for both revisions. */
  pairs: Record<'done' | 'blocked' | 'ofTwoModels' | 'notRun' | 'checksNotJudged' | 'notCompared', number>;
}

export interface CompareResult {
  plan: string;
  before: Report['skill'];
  after: Report['skill'];
  results: ComparedSetting[];
  runs: number;
  tokens: number;
  limitReached?: string | undefined;
  /** The file of the page of answers. */
  page: string | undefined;
  problems: unknown[];
}

const THIS_REVISION = 'This revision';

/** What a table calls the two revisions. A long path would not fit. */
export const namesOfSides = (against: string) =>
  [against.length <= 20 ? against : 'Other revision', THIS_REVISION] as const;

/** Sends a plan's tasks to two revisions of its skill, and measures how they differ. It makes no report. */
export async function compare(options: CompareOptions, effects: Effects = {}): Promise<CompareResult> {
  const job = jobOf(effects);
  if (options.clients.length === 0) throw new CannotRunError('Name a client to compare in: --client NAME.');
  const matrix = new Matrix(options, job);
  const registry = await loadRegistry(matrix.root);
  const found = findPlan(options.plan, matrix.root, registry);
  await grant([found.plan], options.allow ?? [], effects.person);
  const planned = await withSkills(found, options, registry.config, job);
  const current: Entry = { ...planned, purpose: 'compare', revision: THIS_REVISION.toLowerCase() };
  const subject = await otherRevision(current.subject, options.against, registry.config, job);
  const names = namesOfSides(options.against);
  const other: Entry = { ...current, subject, revision: names[0], inputsFrom: current.subject };

  try {
    const model = await openModel(options, job, matrix.uses[0]);
    const settings = await matrix.open([other, current]);
    const reports = new Reports(registry.config);
    for (const { journal } of settings) reports.reopen(journal);
    const places = [...groupBy(settings, ({ where }) => where).values()] as [Setting, Setting][];
    const trials = trialsOfBoth(places, options.repeats ?? found.plan.repeats ?? 1);
    await announce({ trials, judge: model, warnings: matrix.warnings }, options, effects);

    const judge = model && new ModelJudge(model);
    const schedule = new Schedule(options, job, judge);
    const batches = () => settings.flatMap(({ journal }) => journal.current);
    const unjudgedReports = batches().filter(({ storedAs, answers }) => storedAs && answers.some(awaitsJudging));
    await schedule.run(trials);
    await schedule.judgeRest(batches());
    // `run` made some of these trials, and its reports gain what the judge has now said of them.
    for (const batch of judge ? unjudgedReports : []) reports.write(batch);
    for (const { path, isNew } of reports.admission.admitted)
      if (isNew) job.progress(`What the judge said of the trials that \`run\` made also went into ${path}`);

    const compared = places.map((sides) => ({ sides, pairs: pairsIn(sides, trials) }));
    const all = compared.flatMap(({ pairs }) => pairs);
    const { person } = effects;
    const chooser = judge ? modelChooser(judge, schedule, options, all.length) : person && personChooser(person);
    const errors: unknown[] = [];
    if (chooser && !job.signal.aborted) await findPreferred(all, chooser, options.fresh).catch((e) => errors.push(e));

    const results = compared.flatMap(({ sides, pairs }) =>
      resultsIn(sides[1].where, pairs, trials.length / settings.length).map((each) => ({ sides, ...each })),
    );
    return {
      plan: found.plan.id,
      before: other.subject.identity,
      after: current.subject.identity,
      results: results.map(({ result }) => result),
      runs: schedule.runs,
      tokens: schedule.tokens,
      limitReached: schedule.limitReached,
      page: writeAnswersPage(results.map(({ sides, pairs, result }) => comparedSection(sides, pairs, result, names))),
      problems: [...new Set([...schedule.problems, ...errors])],
    };
  } finally {
    matrix.close();
  }
}

/** A trial goes to both revisions before the next is sent, so that stopping early leaves whole pairs. */
function trialsOfBoth(places: readonly [Setting, Setting][], repeats: number): Scheduled[] {
  const otherOf = new Map(places);
  return trialsUpTo(new Map(places.map(([before]) => [before, repeats])))
    .filter(({ trial }) => !trial.baseline)
    .flatMap((each) => [each, { ...each, setting: otherOf.get(each.setting) as Setting }]);
}

function pairsIn(sides: readonly [Setting, Setting], trials: readonly Scheduled[]): Pair[] {
  return trials.flatMap(({ setting, trial }) => {
    const [before, after] = sides.map(({ journal }) => journal.answerTo(trial.key));
    return setting === sides[0] && before && after ? [{ before, after }] : [];
  });
}

/** One result for each model that answered. The pairs that are in no measure count in the first. */
function resultsIn(where: string, all: readonly Pair[], planned: number) {
  const modelOf = (pair: Pair) => (isComparable(pair) ? (pair.after.model ?? pair.before.model) : undefined);
  const first = all.map(modelOf).find(Boolean);
  const groups =
    all.length > 0 ? [...groupBy(all, (pair) => modelOf(pair) ?? first)] : [[first, [] as Pair[]] as const];
  return groups.map(([model = null, pairs], index) => {
    const done = pairs.filter(isComparable);
    const differences = compareRuns(
      done.map(({ before, after }) => [before.run, after.run]),
      done.flatMap(({ preferred }) => preferred ?? []),
    );
    const result: ComparedSetting = {
      where: groups.length > 1 ? `${where}, answered by ${model}` : where,
      model,
      differences,
      sentence: comparisonSentence(differences, THIS_REVISION),
      pairs: {
        done: done.length,
        blocked: pairs.filter(isBlocked).length,
        ofTwoModels: pairs.filter(isOfTwoModels).length,
        notRun: index === 0 ? planned - all.length : 0,
        checksNotJudged: done.filter(
          ({ before, after }) => after.checks.length > 0 && [before, after].some(awaitsJudging),
        ).length,
        notCompared: pairs.filter((pair) => hasAnswersToCompare(pair) && !pair.preferred).length,
      },
    };
    return { pairs, result };
  });
}
