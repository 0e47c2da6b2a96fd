import { stemOf } from '../../format/layout.js';
import type { SourceFile } from '../../format/source-file.js';
import type { Config, Plan, PlannedTask, StoredKind } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import type { Outside } from '../change/other-files.js';
import type { CrossFileRule, Entry, ReportEntry } from '../rule.js';

export type RegistryRule = CrossFileRule<RegistryContext>;

export interface RegistryContents {
  /** The files to judge, readable or not. */
  files: readonly SourceFile[];
  entries: readonly Entry[];
  /** Files with a Reading error. */
  unreadable: readonly SourceFile[];
  config: Config;
  isCommitted(entry: Entry): boolean;
  isMergedPath(path: string): boolean;
  observedAnew?: boolean | undefined;
  /** In a change, what it does outside the registry's folders. */
  outside?: Outside | undefined;
  /** In a change, the plan as the base has it. */
  publishedPlan?(id: string): Plan | undefined;
}

/** The whole registry, indexed once for all the rules. */
export class RegistryContext {
  /** The entries that may get findings: judged, and not withdrawn. */
  readonly active: readonly Entry[];
  readonly activeReports: readonly ReportEntry[];
  readonly byId: Record<StoredKind, Map<string, Entry[]>>;
  private readonly unreadableNames: Set<string>;
  private readonly tasksByPlan = new Map<Plan, Map<string, PlannedTask>>();

  constructor(readonly contents: RegistryContents) {
    const { entries, unreadable } = contents;
    const index = (kind: StoredKind) =>
      groupBy(
        entries.filter((entry) => entry.kind === kind),
        (entry) => entry.value.id,
      );
    this.byId = { report: index('report'), plan: index('plan') };
    this.active = entries.filter((entry) => entry.judged && !entry.value.withdrawn);
    this.activeReports = this.active.filter((entry) => entry.kind === 'report');
    this.unreadableNames = new Set(unreadable.map((file) => stemOf(file.path)));
  }

  report(id: string): ReportEntry | undefined {
    return this.byId.report.get(id)?.[0] as ReportEntry | undefined;
  }

  /** What a `<plan id>#<task id>` reference leads to. */
  resolve(reference: string): {
    planId: string;
    taskId: string;
    plan: Plan | undefined;
    task: PlannedTask | undefined;
  } {
    const [planId = '', taskId = ''] = reference.split('#');
    const plan = this.contents.publishedPlan?.(planId) ?? (this.byId.plan.get(planId)?.[0]?.value as Plan | undefined);
    if (plan && !this.tasksByPlan.has(plan))
      this.tasksByPlan.set(plan, new Map(plan.tasks.map((task) => [task.id, task])));
    return { planId, taskId, plan, task: plan && this.tasksByPlan.get(plan)?.get(taskId) };
  }

  /** A file for this id exists but cannot be read. It has a finding of its own, so references to it get none. */
  isUnreadable(id: string): boolean {
    return this.unreadableNames.has(id);
  }
}
