import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import { CannotRunError } from '../../format/errors.js';
import { FOLDERS } from '../../format/layout.js';
import { type Registry, registryOf } from '../../format/registry.js';
import type { Report, Stored } from '../../format/types.js';
import { type Connection, connect, type GitHub, proposeFiles, pullsFrom } from '../../github/index.js';
import { unchangedProbeTest } from '../../harness/probe.js';
import { plural } from '../../messages/en/words.js';
import { scrub } from '../../privacy/index.js';
import { fetchPullRequest } from '../../registry/fetch.js';
import { listFiles } from '../../registry/files.js';
import { filesAt } from '../../registry/git-files.js';
import { loadRegistry } from '../../registry/load.js';
import { previewDrafts } from '../../registry/store.js';
import { findingsAsMarkdown, findingsAsText, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { resultChangesAsMarkdown } from '../../render/result-changes.js';
import { hasErrors } from '../../rules/validate.js';
import { CHECKS_WAIT, inert, PART_BYTES, paragraphs } from '../bot-text.js';
import type { ActionContext } from '../context.js';
import { credentialOf, filesInRepository, readConnection } from '../github.js';
import { annotationText, log, setFindingOutputs, writeSummary } from '../log.js';
import { showProposed } from '../proposed.js';
import { readProbeFiles } from '../refresh-files.js';

const BRANCH = 'skill-compat/refresh';

/** The last job of the weekly probes: one pull request with the observations that changed or went stale. */
export default async function refresh({ root, workspace }: ActionContext): Promise<void> {
  const from = core.getInput('from');
  if (!from)
    throw new CannotRunError('The input `from` is empty. Give the folder that holds what the probe jobs wrote.');
  const folder = resolve(workspace, from);
  const registry = await loadRegistry(root);
  const { reports, refused } = readProbeFiles(existsSync(folder) ? listFiles(folder) : [], registry.config);
  for (const { path, reason } of refused)
    core.error(annotationText(scrub(`${path} was refused, because ${reason}.`).text));

  const connection = readConnection();
  const github = connect(connection);
  const waiting = await stillWaiting(github, connection, root, registry);
  const isUnchanged = unchangedProbeTest({ ...registry, reports: [...registry.reports, ...waiting] }, Date.now());
  const drafts = [...waiting, ...reports.filter((report) => !isUnchanged(report))].map(
    (value): Stored => ({ kind: 'report', value }),
  );
  const { admitted, findings } = await previewDrafts(root, drafts, { observedAnew: true });
  if (findings.length > 0) log(findingsAsText(findings));
  setFindingOutputs([...findings, ...refused.map(() => ({ severity: 'error' as const }))]);
  // A job that wrote one false file cannot be believed about the others.
  if (refused.length > 0 || hasErrors(findings)) {
    log("Nothing was proposed. Read the probe jobs' logs to see what wrote these files.");
    process.exitCode = 1;
    return;
  }

  const fresh = admitted.filter((each) => each.isNew);
  if (fresh.length === 0) return log('No observation changed or went stale.');
  const added = registryOf(
    fresh.map((each) => each.stored),
    registry.config,
  ).reports;
  const after = { ...registry, reports: [...registry.reports, ...added] };
  const body = paragraphs(
    `The weekly probes made ${plural(fresh.length, 'observation')} of layers 1 and 2 that the registry lacks, or has only in a stale report.`,
    inert(findingsAsMarkdown(findings, PART_BYTES)),
    inert(resultChangesAsMarkdown(registry, after, PART_BYTES, Date.now())),
    `_${CHECKS_WAIT} ${VALID_IS_NOT_TRUE}_`,
  );
  writeSummary(body);

  const files = filesInRepository(root, fresh);
  const proposed = await proposeFiles(github, {
    branch: BRANCH,
    title: 'Refresh the probes',
    body,
    files,
  });
  showProposed(proposed);
  if (proposed.status === 'declined') log(`These were proposed before, and declined: ${proposed.url}`);
}

/** The observations in the open pull request. A release that is no longer the newest is never probed again. */
async function stillWaiting(
  github: GitHub,
  connection: Connection,
  root: string,
  { reports, config }: Registry,
): Promise<Report[]> {
  const [pull] = await pullsFrom(github, github.repo, BRANCH, 'open');
  if (!pull) return [];
  const { head } = fetchPullRequest(root, pull.number, pull.base.ref, credentialOf(connection));
  const merged = new Set(reports.map(({ id }) => id));
  return readProbeFiles(filesAt(root, head, [FOLDERS.report]), config).reports.filter(({ id }) => !merged.has(id));
}
