// The JSON that commands print, the library returns and the site serves: the results, with their English words.
import { checkTexts } from '../format/checks.js';
import type { SkillIdentity } from '../format/types.js';
import * as say from '../messages/en/results.js';
import type * as results from '../results/index.js';
import { judgesOf, type Layer, reportsOf, type StaleReason } from '../results/index.js';
import { differencesOf, type QueryFilter, type Row, regressionsIn, resultsIn } from '../results/select.js';

export interface VerdictJson {
  status: results.VerdictStatus;
  /** The verdict and its reason in one sentence. It may quote a tester's steps. */
  sentence: string;
  /** For `fails`. */
  layer?: Layer;
  /** For `works-with-setup`: the steps beyond the skill's instructions. */
  setup?: string[];
  /** For `in-queue`: the evidence that is still missing. */
  missing?: string[];
  /** For `in-queue`: the fewest further runs that could decide it. Absent if runs alone cannot. */
  runsToDecide?: number;
  /** For `fails`: why the layer failed, if that is known. */
  cause?: results.Cause;
  stale: StaleReason[];
  /** The setting that it is about. */
  model: string | null;
  digest: string | null;
  company: results.Company;
  /** Absent for the usual install, into a project. */
  route?: results.Route;
}

export function verdictJson(verdict: results.Verdict): VerdictJson {
  const { status, stale, layer, cause, reason, model, digest, company, route } = verdict;
  const json: VerdictJson = { status, sentence: say.verdict(verdict), stale, model, digest, company };
  if (route) json.route = route;
  if (layer) json.layer = layer;
  if (cause) json.cause = cause;
  if (reason.code === 'holds' && reason.setup.length > 0) json.setup = reason.setup;
  if (reason.code === 'undecided') json.missing = reason.needs.map(say.need);
  if (reason.code === 'undecided' && reason.runsToDecide) json.runsToDecide = reason.runsToDecide;
  return json;
}

export function layerJson(view: results.LayerView) {
  const { seen, ...rest } = view;
  const reports = reportsOf(seen).map(({ id }) => id);
  return { ...rest, short: say.brief(view), words: say.evidence(view), notes: say.notes(view), reports };
}

export function regressionJson(of: results.Regression) {
  return { ...of, before: layerJson(of.before), after: layerJson(of.after), words: say.regression(of) };
}

function failureJson({ seen, retests, ...failure }: results.Failure) {
  const retestJson = ({ seen, ...retest }: results.Retest) => ({ ...retest, words: say.retest({ seen, ...retest }) });
  return { ...failure, words: say.seen(seen), retests: retests.map(retestJson) };
}

function disagreementJson(of: results.Disagreement) {
  const groups = of.groups.map((group) => ({
    ...group,
    values: of.by.map((_, index) => group.values[index] ?? say.notStated),
    words: say.tally(of.count, group.tally),
  }));
  return { ...of, groups, words: say.disagreement(of) };
}

const detailOf = ({ battery, baseline, scores, disagreements, failures, reports }: results.Result) =>
  withoutEmpty({
    battery,
    baseline,
    scores: scores.map((score) => ({ ...score, words: say.score(score) })),
    disagreements: disagreements.map(disagreementJson),
    failures: failures.map(failureJson),
    judges: judgesOf(reports),
  });

/** One skill × client × version. A count that is missing is 0. The detail is there only when asked for. */
export interface ResultJson extends results.Counts, ReturnType<typeof detailOf> {
  skill: SkillIdentity;
  client: { name: string; version: string | null };
  stale: StaleReason[];
  reports: string[];
  /** The headline, and one for each setting. */
  verdict: VerdictJson;
  verdicts: VerdictJson[];
  /** By layer: why it fell short, where a report says so. */
  causes?: Partial<Record<Layer, results.Cause>>;
  /** The part of the counts that comes from narrowed retests, and so is no evidence on the full task. */
  narrowed?: Partial<results.Counts>;
}

export interface QueryJson {
  results: ResultJson[];
  /** Only when regressions are asked for, or one skill in detail. */
  regressions?: (ReturnType<typeof regressionJson> & { skill: SkillIdentity })[];
  /** Only when differences between clients are asked for. */
  differences?: { skill: SkillIdentity; layer: Layer; clients: Record<string, ReturnType<typeof layerJson>> }[];
}

/** `detail` adds battery, baseline, scores, disagreements, failures and judges. */
export function queryJson(all: readonly results.Result[], { detail = false } = {}): QueryJson {
  return {
    results: all.map((result) => (detail ? { ...resultJson(result), ...detailOf(result) } : resultJson(result))),
  };
}

function resultJson(result: results.Result): ResultJson {
  const { skill, client, counts, stale, narrowed } = result;
  const verdicts = result.verdicts.map(verdictJson);
  const verdict = (verdicts.length === 1 && verdicts[0]) || verdictJson(result.verdict);
  const reports = result.reports.map(({ id }) => id);
  const causes = Object.fromEntries(result.observations.flatMap(({ count, cause }) => (cause ? [[count, cause]] : [])));
  const optional = withoutEmpty({ causes, narrowed: narrowed && withoutEmpty(narrowed) });
  return { skill, client, ...counts, stale, reports, verdict, verdicts, ...optional };
}

function withoutEmpty<Fields extends object>(fields: Fields): Partial<Fields> {
  const filled = Object.entries(fields).filter(([, value]) => value && Object.keys(value).length > 0);
  return Object.fromEntries(filled) as Partial<Fields>;
}

/** What `query --format json` prints for a filter. */
export function answerJson(rows: readonly Row[], filter: QueryFilter): QueryJson {
  const detail = Boolean(filter.skill);
  const json = queryJson(resultsIn(rows), { detail });
  if (filter.regressions || (detail && rows.length > 0))
    json.regressions = rows.flatMap((row) =>
      regressionsIn(row, filter).map((each) => ({ skill: row.of.skill, ...regressionJson(each) })),
    );
  if (filter.differences)
    json.differences = rows.flatMap((row) =>
      differencesOf(row, filter).map(({ layer, views }) => ({
        skill: row.of.skill,
        layer,
        clients: Object.fromEntries(views.map(({ client, view }) => [client, layerJson(view)])),
      })),
    );
  return json;
}

const entryJson = ({ plan, task, client, status, reports, blocked, stale, published }: results.QueueEntry) => ({
  plan: plan.id,
  task: task.id,
  client,
  status,
  reports: reports.map(({ id }) => id),
  skill: plan.skill,
  /** The message to send, character for character. */
  text: task.text,
  expect: task.expect ?? 'select',
  checks: checkTexts(task),
  /** As the plan has them, where it has any. */
  ...withoutEmpty({ files: task.files, machineChecks: task.checks?.filter((check) => typeof check !== 'string') }),
  /** The reports in which a run of this task was blocked. */
  blocked: blocked.map(({ id }) => id),
  stale,
  published: published ?? null,
});

export type QueueEntryJson = ReturnType<typeof entryJson>;

export interface QueueJson {
  queue: QueueEntryJson[];
  /** Stale verdicts and results, with or without a plan. */
  retests: (Omit<results.DueRetest, 'verdict'> & { verdict: VerdictJson })[];
}

/** What `queue --format json` prints. A `Derived` will do as the argument. */
export function queueJson({ queue, dueRetests }: Pick<results.Derived, 'queue' | 'dueRetests'>): QueueJson {
  return {
    queue: queue.map(entryJson),
    retests: dueRetests.map((due) => ({ ...due, verdict: verdictJson(due.verdict) })),
  };
}
