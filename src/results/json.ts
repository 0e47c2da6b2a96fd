import type { SkillIdentity } from '../format/types.js';
import type { Baseline } from './baseline.js';
import type { Battery } from './battery.js';
import type { Counts } from './counts.js';
import type { Disagreement } from './disagreements.js';
import type { LayerView } from './layers.js';
import type { DueRetest, Publication, QueueEntry, QueueStatus } from './queue.js';
import type { Regression } from './regressions.js';
import type { Result } from './result.js';
import type { Failure } from './retests.js';
import type { Score } from './scores.js';
import type { Verdict } from './verdict.js';
import type { Layer, StaleReason } from './words.js';

/** One skill × client × version. A count that is missing is 0. */
export interface ResultJson extends Counts {
  skill: SkillIdentity;
  client: { name: string; version: string | null };
  stale: StaleReason[];
  reports: string[];
  verdict: Verdict;
  /** The part of the counts that comes from narrowed retests, and so is no evidence on the full task. */
  narrowed?: Partial<Counts>;
  /** This and what follows: only in detail, and only where there is any. */
  battery?: Battery;
  baseline?: Baseline;
  scores?: Score[];
  disagreements?: Disagreement[];
  failures?: Failure[];
}

export interface QueryJson {
  results: ResultJson[];
  /** Only when regressions are asked for, or one skill in detail. */
  regressions?: (Regression & { skill: SkillIdentity })[];
  /** Only when differences between clients are asked for. */
  differences?: { skill: SkillIdentity; layer: Layer; clients: Record<string, LayerView> }[];
}

/** What `query --format json` prints. `detail` adds battery, baseline, scores, disagreements and failures. */
export function queryJson(results: readonly Result[], { detail = false } = {}): QueryJson {
  return { results: results.map((result) => resultJson(result, detail)) };
}

export function resultJson(result: Result, detail: boolean): ResultJson {
  const { skill, client, counts, stale, verdict, narrowed } = result;
  const reports = result.reports.map(({ id }) => id);
  const json: ResultJson = Object.assign({ skill, client }, counts, { stale, reports, verdict });
  if (narrowed) json.narrowed = withoutEmpty(narrowed);
  if (!detail) return json;
  const { battery, baseline, scores, disagreements, failures } = result;
  return { ...json, ...withoutEmpty({ battery, baseline, scores, disagreements, failures }) };
}

function withoutEmpty<Fields extends object>(fields: Fields): Partial<Fields> {
  const filled = Object.entries(fields).filter(([, value]) => value && Object.keys(value).length > 0);
  return Object.fromEntries(filled) as Partial<Fields>;
}

export interface QueueEntryJson {
  plan: string;
  task: string;
  client: string;
  status: QueueStatus;
  reports: string[];
  skill: SkillIdentity;
  /** The message to send, character for character. */
  text: string;
  expect: 'select' | 'ignore';
  checks: string[];
  /** The reports in which a run of this task was blocked. */
  blocked: string[];
  stale: StaleReason[];
  published: Publication | null;
}

export interface QueueJson {
  queue: QueueEntryJson[];
  /** Stale verdicts and results, with or without a plan. */
  retests: DueRetest[];
}

/** What `queue --format json` prints. A `Derived` will do as the argument. */
export function queueJson(from: { queue: readonly QueueEntry[]; dueRetests?: readonly DueRetest[] }): QueueJson {
  const queue = from.queue.map(({ plan, task, client, status, reports, blocked, stale, published }) => ({
    plan: plan.id,
    task: task.id,
    client,
    status,
    reports: reports.map(({ id }) => id),
    skill: plan.skill,
    text: task.text,
    expect: task.expect ?? 'select',
    checks: task.checks ?? [],
    blocked: blocked.map(({ id }) => id),
    stale,
    published: published ?? null,
  }));
  return { queue, retests: [...(from.dueRetests ?? [])] };
}
