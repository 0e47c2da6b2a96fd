import { existsSync } from 'node:fs';
import { FOLDERS } from '../../format/layout.js';
import { type Registry, registryOf } from '../../format/registry.js';
import type { Report, Stored } from '../../format/types.js';
import { type GitHub, type Proposed, proposeFiles, pullsFrom } from '../../github/index.js';
import { unchangedProbeTest } from '../../harness/probe-changes.js';
import { plural } from '../../messages/en/words.js';
import { fetchPullRequest } from '../../registry/fetch.js';
import { listFiles } from '../../registry/files.js';
import { filesAt } from '../../registry/git-files.js';
import { loadRegistry } from '../../registry/load.js';
import { previewDrafts } from '../../registry/store.js';
import { findingsAsMarkdown, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { resultChangesAsMarkdown } from '../../render/result-changes.js';
import type { FramedFinding } from '../../rules/finding.js';
import { hasErrors } from '../../rules/validate.js';
import { CHECKS_WAIT, filesInRepository, inert, PART_BYTES, paragraphs, REFRESH_BRANCH } from '../bot.js';
import { type Refusal, readProbeFiles } from './files.js';

export interface Refresh {
  findings: FramedFinding[];
  refused: Refusal[];
  /** Absent if there is an error, a refusal or nothing new. `body` is Markdown. */
  proposed?: Proposed & { body: string };
}

/** One pull request with those observations in the folder `from` that changed or went stale. */
export async function refresh({
  github,
  root,
  from,
}: {
  github: GitHub;
  root: string;
  from: string;
}): Promise<Refresh> {
  const registry = await loadRegistry(root);
  const { reports, refused } = readProbeFiles(existsSync(from) ? listFiles(from) : [], registry.config);
  const waiting = await stillWaiting(github, root, registry);
  const isUnchanged = unchangedProbeTest({ ...registry, reports: [...registry.reports, ...waiting] }, Date.now());
  const drafts = [...waiting, ...reports.filter((report) => !isUnchanged(report))].map(
    (value): Stored => ({ kind: 'report', value }),
  );
  const { admitted, findings } = await previewDrafts(root, drafts, { observedAnew: true });
  const fresh = admitted.filter((each) => each.isNew);
  // A job that wrote one false file cannot be believed about the others.
  if (refused.length > 0 || hasErrors(findings) || fresh.length === 0) return { findings, refused };

  const added = fresh.map((each) => each.stored);
  const after = { ...registry, reports: [...registry.reports, ...registryOf(added, registry.config).reports] };
  const body = paragraphs(
    `The weekly probes made ${plural(fresh.length, 'observation')} of layers 1 and 2 that the registry lacks, or has only in a stale report.`,
    inert(findingsAsMarkdown(findings, PART_BYTES)),
    inert(resultChangesAsMarkdown(registry, after, PART_BYTES, Date.now())),
    `_${CHECKS_WAIT} ${VALID_IS_NOT_TRUE}_`,
  );
  const files = filesInRepository(root, fresh);
  const proposed = await proposeFiles(github, { branch: REFRESH_BRANCH, title: 'Refresh the probes', body, files });
  return { findings, refused, proposed: { ...proposed, body } };
}

/** The observations in the open pull request. A release that is no longer the newest is never probed again. */
async function stillWaiting(github: GitHub, root: string, { reports, config }: Registry): Promise<Report[]> {
  const [pull] = await pullsFrom(github, github.repo, REFRESH_BRANCH, 'open');
  if (!pull) return [];
  const { head } = fetchPullRequest(root, pull.number, pull.base.ref, github.credential);
  const merged = new Set(reports.map(({ id }) => id));
  return readProbeFiles(filesAt(root, head, [FOLDERS.report]), config).reports.filter(({ id }) => !merged.has(id));
}
