import { CannotRunError } from '../../format/errors.js';
import { unless } from '../../github/errors.js';
import { BODY_LIMIT, type GitHub } from '../../github/index.js';
import { findLeaks, type PrivacyOptions, scrub } from '../../privacy/index.js';

export interface Issue {
  number: number;
  title: string;
  body: string;
  isOpen: boolean;
  author: { login: string; id: number | bigint } | undefined;
  labels: string[];
}

const TITLE_LIMIT = 256;
const NEEDS_CHANGES = 'needs-changes';

/** The issue as it is now, since events arrive late, twice and out of order. Nothing, if it is gone. */
export async function readIssue({ api, repo }: GitHub, number: number): Promise<Issue | undefined> {
  const data = (await unless([410], api.issues.get({ ...repo, issue_number: number })))?.data;
  if (!data || data.pull_request) return undefined;
  return {
    number,
    title: data.title,
    body: data.body ?? '',
    isOpen: data.state === 'open',
    author: data.user ?? undefined,
    labels: data.labels.map((label) => (typeof label === 'string' ? label : (label.name ?? ''))),
  };
}

export function hasLeaks({ title, body }: Issue, privacy: PrivacyOptions | undefined): boolean {
  return [title, body].some((text) => findLeaks(text, privacy).length > 0);
}

/** Redacts the title and the body, and returns the issue as GitHub then has it. */
export async function redactIssue(
  github: GitHub,
  number: number,
  privacy: PrivacyOptions | undefined,
): Promise<Issue | undefined> {
  // Read again, so that an edit made in the meantime is not overwritten.
  let issue = await readIssue(github, number);
  // GitHub answers 200 to an update that is too long, and changes nothing.
  for (const limit of [Number.POSITIVE_INFINITY, BODY_LIMIT]) {
    if (!issue || !hasLeaks(issue, privacy)) return issue;
    const title = cut(scrub(issue.title, privacy).text, TITLE_LIMIT);
    const body = cut(scrub(issue.body, privacy).text, limit);
    const update = github.api.issues.update({ ...github.repo, issue_number: number, title, body });
    await (limit === BODY_LIMIT ? update : unless([422], update));
    issue = await readIssue(github, number);
  }
  if (issue && hasLeaks(issue, privacy)) {
    throw new CannotRunError(
      `Issue ${number} still holds private data after it was redacted. Edit or delete it by hand.`,
    );
  }
  return issue;
}

function cut(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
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
