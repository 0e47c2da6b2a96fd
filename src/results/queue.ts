import { wantedClients } from '../format/config.js';
import type { Config, Plan, PlannedTask, Report, SkillIdentity } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { reportsOf } from './counts.js';
import type { StaleReason } from './history.js';
import type { Cell, SkillResults } from './overview.js';
import type { Verdict } from './verdict.js';

export const QUEUE_STATUSES = ['planned', 'reported', 'retest'] as const;
export type QueueStatus = (typeof QUEUE_STATUSES)[number];

/** The commit with which a plan reached the registry's branch. */
export interface Publication {
  commit: string;
  /** The commit's date, in ISO 8601. */
  date: string;
  /** The history is cut off at this commit, so the plan may be older. */
  shallow: boolean;
}

/** One planned task × client. */
export interface QueueEntry {
  plan: Plan;
  task: PlannedTask;
  client: string;
  status: QueueStatus;
  /** Those with an unblocked run that cites the task and has a selection, oldest first. */
  reports: Report[];
  /** Those in which a run of the task was blocked. They change no status. */
  blocked: Report[];
  /** For `retest`: every reason that one of the reports is stale for. */
  stale: StaleReason[];
  /** Absent if the plan is not committed, or the history was not read. */
  published: Publication | undefined;
}

export const clientsWantedBy = (plan: Plan, config: Config): readonly string[] => plan.clients ?? wantedClients(config);

export const sizeOfPlan = ({ tasks }: Plan) => ({
  tasks: tasks.length,
  files: new Set(tasks.flatMap((task) => Object.keys(task.files ?? {}))).size,
  machineChecks: tasks.flatMap((task) => task.checks ?? []).filter((check) => typeof check !== 'string').length,
});

export function queueOf(
  { plans, reports, history }: SkillResults,
  config: Config,
  publications: ReadonlyMap<string, Publication> | undefined,
): QueueEntry[] {
  if (plans.length === 0) return [];
  const runs = reports.flatMap((report) =>
    (report.runs ?? []).filter((run) => run.task.plan && !run.baseline).map((run) => ({ report, run })),
  );
  const byTask = groupBy(runs, ({ run }) => run.task.plan);
  return plans.flatMap((plan) => {
    const wanted = clientsWantedBy(plan, config);
    return plan.tasks.flatMap((task) => {
      const byClient = groupBy(byTask.get(`${plan.id}#${task.id}`) ?? [], ({ report }) => report.client.name);
      return [...new Set([...wanted, ...[...byClient.keys()].sort()])].map((client): QueueEntry => {
        const cited = byClient.get(client) ?? [];
        const reportsIn = (some: typeof cited) => [...new Set(some.map(({ report }) => report))];
        const counted = reportsIn(cited.filter(({ run }) => run.selection && !run.block));
        const stale = history.staleEach(counted);
        return {
          plan,
          task,
          client,
          status: counted.length === 0 ? 'planned' : stale.length > 0 ? 'retest' : 'reported',
          reports: counted,
          blocked: reportsIn(cited.filter(({ run }) => run.block)),
          stale,
          published: publications?.get(plan.id),
        };
      });
    });
  });
}

/** A skill × client whose verdict is stale or, with no verdict, whose evidence is. It needs no plan to be here. */
export interface DueRetest {
  skill: SkillIdentity;
  client: { name: string; version: string | null };
  stale: StaleReason[];
  verdict: Verdict;
  /** The reports to repeat. */
  reports: string[];
}

export function dueRetestOf(cell: Cell): DueRetest | undefined {
  const { judged } = cell;
  if (!judged) return undefined;
  const { skill, client, verdict, history } = judged;
  const reports = judged.reports.map((report) => report.id);
  if (verdict.status !== 'in-queue')
    return verdict.stale.length > 0 ? { skill, client, stale: verdict.stale, verdict, reports } : undefined;
  // Neither a block nor a probe has retested a task.
  const seen = cell.results.flatMap((result) => result.observations).filter((each) => each.count !== 'blocked');
  const ofTasks = seen.filter((each) => each.run);
  const evidence = new Set(reportsOf(ofTasks.length > 0 ? ofTasks : seen));
  const stale = history.staleEach([...evidence]);
  const newest = cell.results.find((result) => result.reports.some((report) => evidence.has(report)));
  if (!newest || stale.length === 0) return undefined;
  return {
    skill,
    client: newest.client,
    stale,
    verdict: newest.verdict,
    reports: newest.reports.flatMap((report) => (evidence.has(report) ? report.id : [])),
  };
}
