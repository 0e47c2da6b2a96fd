import { InputError } from '../format/errors.js';
import { openResults } from '../registry/published-or-local.js';
import type { Derived } from '../results/index.js';
import { type QueryFilter, type QueueFilter, select, selectQueue } from '../results/select.js';
import { findOwnDigests } from './own-skills.js';

export interface ReadOptions {
  /** The registry's folder, or the address of its published site. Default: the current folder. */
  root?: string;
  /** The moment at which age is judged. Default: now. */
  now?: Date;
  /** Called for each file that is left out for a Reading error, with that error's rule. */
  onUnreadable?: (file: string, rule: string) => void;
}

/** The results that a filter selects. `report` is the one that was asked for, or whose id stands in a skill's place. */
export async function query({
  root = '.',
  now,
  onUnreadable,
  report: asked,
  ...filter
}: ReadOptions & QueryFilter & { report?: string | undefined }) {
  // A report's file name, or its path, will do for its id.
  const id = (asked ?? filter.skill ?? '').replace(/^.*[/\\]/, '').replace(/\.json$/, '');
  const derived = await openResults(root, { now, onUnreadable, filter, report: id, findOwnDigests });
  const rows = asked === undefined ? select(derived, filter) : [];
  const report = rows.length === 0 ? findReport(derived, id) : undefined;
  if (asked !== undefined && !report)
    throw new InputError(`No report has the id "${id}". \`skill-compat query <skill>\` lists a skill's reports.`);
  return { derived, rows, report };
}

function findReport({ skills }: Derived, id: string) {
  for (const { history, withdrawn } of skills) {
    const report = [...history.reports, ...withdrawn].find((each) => each.id === id);
    if (report) return { report, history };
  }
  return undefined;
}

/** The queue's entries that a filter selects. A plan's id may stand in a skill's place. */
export async function queue({ root = '.', now, onUnreadable, skill, ...filter }: ReadOptions & QueueFilter) {
  const derived = await openResults(root, { now, onUnreadable, withPublications: true, findOwnDigests });
  const isPlan = !filter.plan && derived.queue.some(({ plan }) => plan.id === skill && plan.skill.name !== skill);
  return selectQueue(derived, isPlan ? { ...filter, plan: skill } : { ...filter, skill });
}
