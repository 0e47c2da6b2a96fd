import { skillKey } from '../../format/layout.js';
import type { Registry } from '../../format/registry.js';
import type { Report, Stored } from '../../format/types.js';
import { proposeFiles, titleFor } from '../../github/index.js';
import { plural } from '../../messages/en/words.js';
import { loadRegistry } from '../../registry/load.js';
import { previewDrafts } from '../../registry/store.js';
import { findingsAsMarkdown, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { resultChangesAsMarkdown } from '../../render/result-changes.js';
import { hasErrors } from '../../rules/validate.js';
import { CHECKS_WAIT, filesInRepository, inert, PART_BYTES, paragraphs, RUNS_BRANCH } from '../bot.js';
import { type Collected, type CollectOptions, readJobReports } from '../job-reports.js';

function objectionTo(report: Report, { plans }: Registry): string | undefined {
  if (report.origin?.kind !== 'recorded' || report.origin.tool !== 'skill-compat run')
    return 'it was not recorded by a run';
  if (report.reporter || report.withdrawn) return 'it has a field that a run never writes';
  if (!plans.some(({ skill }) => skillKey(skill) === skillKey(report.skill)))
    return 'no merged plan is about its skill';
  // Validation holds a run to the plan that it cites.
  return report.runs?.some(({ task }) => !task.plan) ? 'one of its runs is of no merged plan' : undefined;
}

/** One pull request with the reports that the jobs of all clients wrote, and those that still wait in it. */
export async function proposeRuns(options: CollectOptions): Promise<Collected> {
  const { github, root } = options;
  const registry = await loadRegistry(root);
  const { reports, refused, waiting } = await readJobReports(options, registry, RUNS_BRANCH, (report) =>
    objectionTo(report, registry),
  );
  // A job that is started again hands on the same report.
  const distinct = [...new Map([...waiting, ...reports].map((report) => [report.id, report])).values()];
  const drafts = distinct.map((value): Stored => ({ kind: 'report', value }));
  const { admitted, findings } = await previewDrafts(root, drafts, { observedAnew: true });
  const fresh = admitted.filter((each) => each.isNew);
  if (refused.length > 0 || hasErrors(findings) || fresh.length === 0) return { findings, refused };

  const added = fresh.map(({ stored }) => stored.value as Report);
  const runs = added.flatMap((report) => report.runs ?? []);
  const tokens = runs.reduce((sum, { usage }) => sum + (usage?.tokens ?? 0), 0);
  const after = { ...registry, reports: [...registry.reports, ...added] };
  const body = paragraphs(
    `${plural(runs.length, 'run')} of merged plans, of which ${runs.filter(({ block }) => block).length} blocked. They took ${tokens.toLocaleString('en')} tokens, not counting the judge's. No person has read the answers.`,
    inert(resultChangesAsMarkdown(registry, after, 2 * PART_BYTES, Date.now())),
    inert(findingsAsMarkdown(findings, PART_BYTES)),
    `_${CHECKS_WAIT} ${VALID_IS_NOT_TRUE}_`,
  );
  const title = titleFor(fresh.map(({ stored }) => stored));
  const proposed = await proposeFiles(github, {
    branch: RUNS_BRANCH,
    title,
    body,
    files: filesInRepository(root, fresh),
  });
  return { findings, refused, proposed: { ...proposed, body } };
}
