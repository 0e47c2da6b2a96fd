import { CannotRunError } from '../../format/errors.js';
import { CONFIG_FILE, fileNameOf } from '../../format/layout.js';
import { valueAt } from '../../format/pointer.js';
import {
  coAuthor,
  type GitHub,
  isFrom,
  KeptComment,
  markOutdated,
  PathTakenError,
  type Proposed,
  type Pull,
  proposeFiles,
  pullsFrom,
  retractPull,
} from '../../github/index.js';
import { type Check, checkRegistry } from '../../registry/check.js';
import { type Credential, fetchPullRequest } from '../../registry/fetch.js';
import type { Finding } from '../../rules/finding.js';
import { copyBranch, isBotBranch } from '../branches.js';
import type { ActionContext } from '../context.js';
import { filesInRepository } from '../github.js';
import { type CopyPlan, planCopy } from './copy.js';
import { copyBody, reviewText } from './text.js';

export interface Review {
  number: number;
  findings: Finding[];
  /** Markdown. Absent if the pull request has nothing to do with the registry. */
  said?: string;
  copy?: Proposed | undefined;
}

/** Reviews the open pull requests whose head the finished workflow ran on. Nothing that it concluded is used. */
export async function reviewRun(
  github: GitHub,
  credential: Credential,
  { root, eventName, event }: Omit<ActionContext, 'workspace'>,
): Promise<Review[]> {
  if (eventName !== 'workflow_run') {
    throw new CannotRunError(
      '`review` follows the validate workflow. Run it in a workflow that has `on: workflow_run`.',
    );
  }
  const reviews: Review[] = [];
  for (const pull of await pullsOf(github, event)) reviews.push(await reviewPull(github, credential, root, pull));
  return reviews;
}

/** For a fork the event names no pull request, so it is found by its branch. A newer push has a run of its own. */
async function pullsOf(github: GitHub, event: unknown): Promise<Pull[]> {
  const field = (pointer: string) => String(valueAt(event, `/workflow_run/${pointer}`) ?? '');
  const [owner, repo] = field('head_repository/full_name').split('/');
  if (field('event') !== 'pull_request' || !owner || !repo) return [];
  const pulls = await pullsFrom(github, { owner, repo }, field('head_branch'), 'open');
  return pulls.filter((pull) => pull.head.sha === field('head_sha'));
}

async function reviewPull(github: GitHub, credential: Credential, root: string, pull: Pull): Promise<Review> {
  const { number } = pull;
  const { head, base } = fetchPullRequest(root, number, pull.base.ref, credential);
  const check = await checkRegistry({ root, base, head });
  const comment = await KeptComment.find(github, number, 'review');
  // Most pull requests to a repository of skills are about the skills.
  if (!concernsRegistry(check) && comment.text === undefined) return { number, findings: [] };

  // The bot sends reports in their authors' names, and never copies its own work.
  const isBots = isFrom(pull, github.repo) && isBotBranch(pull.head.ref);
  const { plan, copy } = await keepCopy(
    github,
    root,
    pull,
    check,
    isBots ? { kind: 'not-needed' } : planCopy(check, Date.now()),
  );
  const said = reviewText({ check, commit: head, author: isBots ? undefined : pull.user?.login, plan, copy });
  await comment.write(said);
  return { number, findings: check.findings, said, copy };
}

function concernsRegistry({ checked, change }: Check): boolean {
  const { before = [], history = [], otherPaths = [] } = change?.change ?? {};
  return checked + before.length + history.length > 0 || otherPaths.some((path) => fileNameOf(path) === CONFIG_FILE);
}

async function keepCopy(
  github: GitHub,
  root: string,
  pull: Pull,
  check: Check,
  plan: CopyPlan,
): Promise<{ plan: CopyPlan; copy?: Proposed }> {
  const branch = copyBranch(pull.number);
  if (plan.kind === 'not-needed') {
    await retractPull(github, branch, `#${pull.number} holds no leak any more, so this copy of it is not needed.`);
    return { plan };
  }
  if (plan.kind === 'refused') {
    await markOutdated(
      github,
      branch,
      `Do not merge this yet: #${pull.number} has changed, and its review says why this copy could not follow.`,
    );
    return { plan };
  }
  try {
    const copy = await proposeFiles(github, {
      branch,
      base: pull.base.ref,
      files: filesInRepository(root, plan.admitted),
      title: `Add the scrubbed copy of pull request ${pull.number}`,
      body: copyBody(pull, check, plan),
      trailers: pull.user ? [coAuthor(pull.user)] : [],
    });
    return { plan, copy };
  } catch (error) {
    if (!(error instanceof PathTakenError)) throw error;
    return keepCopy(github, root, pull, check, {
      kind: 'refused',
      because: 'a merged file is where the copy would go',
    });
  }
}
