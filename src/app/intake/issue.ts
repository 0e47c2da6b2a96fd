import { unless } from '../../github/errors.js';
import type { GitHub } from '../../github/index.js';

export interface Issue {
  number: number;
  title: string;
  body: string;
  isOpen: boolean;
  isPull: boolean;
  author: { login: string; id: number | bigint } | undefined;
  labels: string[];
}

const NEEDS_CHANGES = 'needs-changes';

/** The issue as it is now, since events arrive late, twice and out of order. Nothing, if it is gone. */
export async function readIssue({ api, repo }: GitHub, number: number): Promise<Issue | undefined> {
  const data = (await unless([410], api.issues.get({ ...repo, issue_number: number })))?.data;
  if (!data) return undefined;
  return {
    number,
    title: data.title,
    body: data.body ?? '',
    isOpen: data.state === 'open',
    isPull: Boolean(data.pull_request),
    author: data.user ?? undefined,
    labels: data.labels.map((label) => (typeof label === 'string' ? label : (label.name ?? ''))),
  };
}

/** The label is a convenience for maintainers, so a repository that lacks or refuses it loses nothing else. */
export async function labelIssue({ api, repo }: GitHub, issue: Issue, needsChanges: boolean): Promise<void> {
  if (issue.labels.includes(NEEDS_CHANGES) === needsChanges) return;
  const target = { ...repo, issue_number: issue.number };
  await unless<unknown>(
    [403, 404, 422],
    needsChanges
      ? api.issues.addLabels({ ...target, labels: [NEEDS_CHANGES] })
      : api.issues.removeLabel({ ...target, name: NEEDS_CHANGES }),
  );
}
