import { checkRegistry } from './registry/check.js';
import { openResults } from './registry/published-or-local.js';
import { type QueryJson, type QueueJson, queueJson } from './results/json.js';
import { answerJson, type QueryFilter, type QueueFilter, select, selectQueue } from './results/select.js';
import { type Finding, withoutFrame } from './rules/finding.js';

export { CannotRunError, InputError } from './format/errors.js';
export type { Config, Plan, Report, Run } from './format/types.js';
export { findLeaks, type Leak, type PrivacyOptions, scrub } from './privacy/index.js';
export type { QueueEntryJson, ResultJson } from './results/json.js';
export type { Verdict } from './results/verdict.js';
export type { Finding, QueryFilter, QueryJson, QueueFilter, QueueJson };

export interface ValidateOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** Judge only these files. One outside the registry is checked as if it were being added. */
  files?: readonly string[];
  /** Judge the change since this git ref, with the Change rules too. */
  base?: string;
}

/** What `skill-compat validate --format json` prints. */
export async function validate({
  root = '.',
  files,
  base,
}: ValidateOptions = {}): Promise<{ checked: number; findings: Finding[] }> {
  const { checked, findings } = await checkRegistry({ root, files, base });
  return { checked, findings: findings.map(withoutFrame) };
}

export interface ReadOptions {
  /** The registry's folder, or the address of its published site. Default: the current folder. */
  root?: string;
  /** The moment at which age is judged. Default: now. */
  now?: Date;
  /** Called for each file that is left out for a Reading error, with that error's rule. */
  onUnreadable?: (file: string, rule: string) => void;
}

/** What `skill-compat query --format json` prints. Naming a skill adds its detail. */
export async function query({
  root = '.',
  now,
  onUnreadable,
  ...filter
}: ReadOptions & QueryFilter = {}): Promise<QueryJson> {
  return answerJson(select(await openResults(root, { now, onUnreadable, filter }), filter), filter);
}

/** What `skill-compat queue --format json` prints. */
export async function queue({
  root = '.',
  now,
  onUnreadable,
  ...filter
}: ReadOptions & QueueFilter = {}): Promise<QueueJson> {
  return queueJson(selectQueue(await openResults(root, { now, onUnreadable, withPublications: true }), filter));
}
