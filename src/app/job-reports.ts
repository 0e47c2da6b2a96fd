import { existsSync } from 'node:fs';
import { FOLDERS } from '../format/layout.js';
import { isError } from '../format/problem.js';
import { readStored } from '../format/read.js';
import type { Registry } from '../format/registry.js';
import type { SourceFile } from '../format/source-file.js';
import type { Report } from '../format/types.js';
import { type GitHub, type Proposed, pullsFrom } from '../github/index.js';
import { fetchPullRequest } from '../registry/fetch.js';
import { listFiles } from '../registry/files.js';
import { filesAt } from '../registry/git-files.js';
import type { FramedFinding } from '../rules/finding.js';

export interface Refusal {
  path: string;
  reason: string;
}

/** Why an honest job would not have written a report, if so. */
export type Objection = (report: Report) => string | undefined;

export interface CollectOptions {
  github: GitHub;
  root: string;
  /** The folder that holds what the jobs wrote. */
  from: string;
}

export interface Collected {
  findings: FramedFinding[];
  refused: Refusal[];
  /** For the maintainers, whether or not anything is proposed. */
  warnings?: string[];
  /** Absent if there is an error, a refusal or nothing new. `body` is Markdown. */
  proposed?: Proposed & { body: string };
}

/** The jobs ran other people's code, so their files are a stranger's input. `waiting` are those in the open pull request. */
export async function readJobReports(
  { github, root, from }: CollectOptions,
  registry: Registry,
  branch: string,
  objectionTo: Objection,
) {
  const [pull] = await pullsFrom(github, github.repo, branch, 'open');
  const head = pull && fetchPullRequest(root, pull.number, pull.base.ref, github.credential).head;
  const waiting = head ? unmergedAt(root, head, registry).filter((report) => !objectionTo(report)) : [];
  return { ...readReports(existsSync(from) ? listFiles(from) : [], objectionTo), waiting };
}

/** The reports that a commit has and the registry lacks. */
export function unmergedAt(root: string, commit: string, { reports }: Registry): Report[] {
  const merged = new Set(reports.map(({ id }) => id));
  return readReports(filesAt(root, commit, [FOLDERS.report]), () => undefined).reports.filter(
    ({ id }) => !merged.has(id),
  );
}

function readReports(files: readonly SourceFile[], objectionTo: Objection): { reports: Report[]; refused: Refusal[] } {
  const reports: Report[] = [];
  const refused: Refusal[] = [];
  for (const file of files) {
    const { stored, problems } = readStored(file);
    const unreadable = `it breaks the rule ${problems.find(isError)?.rule ?? 'stray-file'}`;
    const reason = stored?.kind === 'report' ? objectionTo(stored.value) : stored ? 'it is a plan' : unreadable;
    if (reason) refused.push({ path: file.path, reason });
    else if (stored?.kind === 'report') reports.push(stored.value);
  }
  return { reports, refused };
}
