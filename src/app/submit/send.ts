import { InputError } from '../../format/errors.js';
import { slugOf } from '../../format/layout.js';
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

export const PULL_BODY = 'Sent with `skill-compat submit`, which scrubbed and validated the file.';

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

/** Opens or updates the file's pull request. */
export async function send({ github, login, needsFork }: Sender, { stored, path, text }: Admitted): Promise<Proposed> {
  return proposeFiles(github, {
    branch: `skill-compat/submit-${slugOf(login ?? 'bot')}-${stored.kind === 'plan' ? 'plan-' : ''}${slugOf(stored.value.id)}`,
    fork: needsFork ? await forkOf(github) : undefined,
    files: { [path]: text },
    title: titleFor(stored),
    body: PULL_BODY,
  }).catch((error) => {
    if (!(error instanceof PathTakenError)) throw error;
    throw new InputError(
      `${error.path} is merged already, and is never overwritten. If it is this ${stored.kind}, there is nothing to send: withdraw or redact it in an ordinary pull request. If not, choose another id.`,
    );
  });
}
