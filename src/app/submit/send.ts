import { InputError } from '../../format/errors.js';
import { shortHash, slugOf } from '../../format/layout.js';
import { defaultBranchOf, hashesAt, tipOf } from '../../github/commits.js';
import {
  canPush,
  connect,
  forkOf,
  type GitHub,
  PathTakenError,
  type Proposed,
  proposeFiles,
  titleFor,
} from '../../github/index.js';
import type { Admitted } from '../../rules/admit.js';
import type { Effects } from '../effects.js';

export const PULL_BODY = 'Sent with `skill-compat submit`, which scrubbed and validated each file.';

export interface Sender {
  github: GitHub;
  login: string | undefined;
  needsFork: boolean;
}

/** Asks GitHub whose token this is and what it may do. It sends nothing of the file. */
export async function signIn(token: string, repository: string, onWait: Effects['onProgress']): Promise<Sender> {
  const github = connect({ token, repository, onWait, longestWaitSeconds: 120 });
  const login = await github.login();
  return { github, login, needsFork: login !== undefined && !(await canPush(github)) };
}

/** Those of these paths that the registry's default branch has. */
export async function mergedAmong({ github }: Sender, paths: readonly string[]): Promise<Set<string | undefined>> {
  if (paths.length === 0) return new Set();
  const tip = await tipOf(github, github.repo, await defaultBranchOf(github, github.repo));
  return new Set((await hashesAt(github, tip, paths)).keys());
}

/** Opens the files' pull request. The same ids give the same branch, so sending them again updates it. */
export async function send({ github, login, needsFork }: Sender, files: readonly Admitted[]): Promise<Proposed> {
  const stored = files.map((file) => file.stored);
  const ids = stored.map(({ kind, value }) => `${kind === 'plan' ? 'plan-' : ''}${slugOf(value.id)}`).sort();
  return proposeFiles(github, {
    branch: `skill-compat/submit-${slugOf(login ?? 'bot')}-${ids.length === 1 ? ids[0] : shortHash(ids.join())}`,
    fork: needsFork ? await forkOf(github) : undefined,
    files: Object.fromEntries(files.map(({ path, text }) => [path, text])),
    title: titleFor(stored),
    body: PULL_BODY,
  }).catch((error) => {
    if (!(error instanceof PathTakenError)) throw error;
    throw new InputError(
      `${error.path} is merged already, and is never overwritten. If it is the file that you are sending, there is nothing to send: withdraw or redact it in an ordinary pull request. If not, choose another id.`,
    );
  });
}
