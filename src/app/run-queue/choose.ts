import { PERMISSIONS } from '../../clients/client.js';
import { InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import type { Plan } from '../../format/types.js';
import { groupBy } from '../../format/values.js';
import { resolveCommit } from '../../registry/git.js';
import { loadRegistry } from '../../registry/load.js';
import { RUNS_BRANCH } from '../bot.js';
import { unmergedAt } from '../job-reports.js';
import { queue } from '../query.js';

export interface Choice {
  /** Those that nobody has run come first, and then the retests. */
  plans: Plan[];
  /** Why each of the others that the queue has is left out. */
  skipped: string[];
}

/** The committed plans that wait for this client, or else those that are `named`, whether they wait or not. */
export async function choosePlans(
  root: string,
  client: string,
  allow: readonly string[],
  named: readonly string[] | undefined,
): Promise<Choice> {
  const committed = (await queue({ root })).queue.filter(({ published }) => published);
  const unknown = named?.find((id) => !committed.some(({ plan }) => plan.id === id));
  if (unknown)
    throw new InputError(`${quote(unknown)} is the id of no merged plan. \`skill-compat queue\` lists them.`);
  const entries = committed
    .filter((entry) => entry.client === client && (named ? named.includes(entry.plan.id) : entry.status !== 'reported'))
    .sort((a, b) => Number(b.status === 'planned') - Number(a.status === 'planned'));

  const proposed = named ? new Set() : await proposedPlans(root, client);
  const choice: Choice = { plans: [], skipped: [] };
  for (const plan of groupBy(entries, ({ plan }) => plan).keys()) {
    const lacking = PERMISSIONS.filter((permission) => plan.allow?.[permission] && !allow.includes(permission));
    if (proposed.has(plan.id))
      choice.skipped.push(`${plan.id} was run, and its report waits on the branch ${RUNS_BRANCH}.`);
    else if (lacking.length > 0)
      choice.skipped.push(`${plan.id} asks for ${lacking.join(' and ')}, which \`allow\` does not grant.`);
    else choice.plans.push(plan);
  }
  return choice;
}

/** They are paid for, so they are not run again while their pull request waits. */
async function proposedPlans(root: string, client: string): Promise<Set<string | undefined>> {
  const head = resolveCommit(root, `refs/remotes/origin/${RUNS_BRANCH}`);
  const reports = head ? unmergedAt(root, head, await loadRegistry(root)) : [];
  const runs = reports.flatMap((report) => (report.client.name === client && report.runs) || []);
  return new Set(runs.filter(({ block }) => !block).map(({ task }) => task.plan?.split('#')[0]));
}
