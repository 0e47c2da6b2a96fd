import { createHash } from 'node:crypto';
import { canonical } from '../format/values.js';
import type { GitHub, Repo } from './client.js';
import { createCommit, defaultBranchOf, type Files, filesMissingFrom, setBranch, type Tip, tipOf } from './commits.js';
import { createOnce, NO_RETRIES } from './create-once.js';
import { hasStatus, unless } from './errors.js';
import { pushToFork } from './fork.js';
import { pullsFrom } from './pulls.js';

export interface Proposal {
  /** It belongs to the caller: whatever else it holds is replaced. */
  branch: string;
  /** Default: the repository's default branch. */
  base?: string | undefined;
  /** The repository that gets the branch, if not the registry itself. */
  fork?: Repo | undefined;
  /** Only added, apart from `replaces`. If the base has something else at one of these paths, that is a `PathTakenError`. */
  files: Files;
  /** For a file that is edited: the hash of the blob that the edit started from. */
  replaces?: Record<string, string>;
  /** Of the pull request, and the commit's subject. GitHub acts on its words, so keep users' text out of it. */
  title: string;
  /** Markdown, within `BODY_LIMIT`. */
  body: string;
  /** Lines for the end of the commit's message, such as `coAuthor` gives. */
  trailers?: readonly string[];
}

export type Proposed =
  | { status: 'open'; number: number; url: string }
  /** Someone closed a pull request with just these files, so none was opened again. */
  | { status: 'declined'; number: number; url: string }
  /** The base has every file already. */
  | { status: 'merged' }
  /** The branch is there, but `PULL_REQUEST_SETTING` is off. */
  | { status: 'not-permitted'; compareUrl: string };

/** Whether `proposeFiles` wrote a pull request's body. Anyone can write the same, so it proves no authorship. */
export const isProposal = (body: string): boolean => body.includes('<!-- Content-Digest: ');

export const PULL_REQUEST_SETTING = 'Allow GitHub Actions to create and approve pull requests';

/**
 * Makes these files one commit on the branch, with one pull request. Each step first looks at what is there, so
 * calling it again writes nothing, completes a call that died, or replaces the commit if the files have changed.
 */
export async function proposeFiles(github: GitHub, proposal: Proposal): Promise<Proposed> {
  const { api, repo } = github;
  const { branch, fork, title, trailers = [] } = proposal;
  const head = fork ?? repo;
  const base = proposal.base ?? (await defaultBranchOf(github, repo));

  const parent = await tipOf(github, repo, base);
  const files = await filesMissingFrom(github, parent, proposal.files, proposal.replaces);
  if (Object.keys(files).length === 0) return { status: 'merged' };

  const stamp = `Content-Digest: ${createHash('sha256').update(canonical(files)).digest('hex').slice(0, 20)}`;
  const body = `${proposal.body}\n\n<!-- ${stamp} -->`;
  const pulls = await pullsFrom(github, head, branch, 'all');
  const open = pulls.find((pull) => pull.state === 'open');
  const declined = open ? undefined : pulls.find((pull) => !pull.merged_at && pull.body?.endsWith(`${stamp} -->`));
  if (declined) return { status: 'declined', number: declined.number, url: declined.html_url };

  const tip = await unless([404], tipOf(github, head, branch));
  const push = async (onto: Tip) => {
    const commit = await createCommit(github, head, onto, files, [title, '', stamp, ...trailers].join('\n'));
    await setBranch(github, head, branch, commit, tip !== undefined);
  };
  if (!tip?.message.includes(stamp)) await (fork ? pushToFork(github, fork, parent, push) : push(parent));

  if (open) {
    if (open.title !== title || open.body !== body)
      await api.pulls.update({ ...repo, pull_number: open.number, title, body });
    return { status: 'open', number: open.number, url: open.html_url };
  }
  const from = fork ? `${fork.owner}:${branch}` : branch;
  try {
    const pull = await createOnce<{ number: number; html_url: string }>(
      github,
      async () => (await api.pulls.create({ ...repo, base, head: from, title, body, request: NO_RETRIES })).data,
      async () => (await pullsFrom(github, head, branch, 'open'))[0],
    );
    return { status: 'open', number: pull.number, url: pull.html_url };
  } catch (error) {
    if (!hasStatus(error, 403, 422) || !/not permitted to create/i.test(error.reason)) throw error;
    return { status: 'not-permitted', compareUrl: `${github.url}/compare/${inUrl(base)}...${inUrl(from)}?expand=1` };
  }
}

function inUrl(ref: string): string {
  return ref.replace(/[^\w./:-]+/g, encodeURIComponent);
}

/** The trailer with which GitHub credits a user, by an address that gives nothing away. */
export function coAuthor({ login, id }: { login: string; id: number | bigint }): string {
  return `Co-authored-by: ${login} <${id}+${login}@users.noreply.github.com>`;
}
