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
  type Repo,
  retractPull,
} from '../../github/index.js';
import { type Check, checkRegistry } from '../../registry/check.js';
import { fetchPullRequest } from '../../registry/fetch.js';
import type { Finding } from '../../rules/finding.js';
import { concernsRegistry, copyBranch, filesInRepository, isBotBranch } from '../bot.js';
import { redactThread } from '../leaks.js';
import { type CopyPlan, planCopy } from './copy.js';
import { copyBody, reviewText } from './text.js';

export interface Review {
  number: number;
  findings: Finding[];
  /** Markdown. Absent if the pull request has nothing to do with the registry. */
  said?: string;
  copy?: Proposed | undefined;
}

export interface ReviewOptions {
  github: GitHub;
  root: string;
  /** What the validate workflow ran on, if it ran for a pull request. Nothing that it concluded is used. */
  head: { repo: Repo; branch: string; commit: string } | undefined;
}

/** Reviews the open pull requests that have this head. After a newer push, that push's own run does it. */
export async function review({ github, root, head }: ReviewOptions): Promise<Review[]> {
  const reviews: Review[] = [];
  for (const pull of head ? await pullsFrom(github, head.repo, head.branch, 'open') : [])
    if (pull.head.sha === head?.commit) reviews.push(await reviewPull(github, root, pull));
  return reviews;
}

async function reviewPull(github: GitHub, root: string, pull: Pull): Promise<Review> {
  const { number } = pull;
  const { head, base } = fetchPullRequest(root, number, pull.base.ref, github.credential);
  const check = await checkRegistry({ root, base, head });
  const comment = await KeptComment.find(github, number, 'review');
  // Most pull requests to a repository of skills are about the skills.
  if (!concernsRegistry(check) && comment.text === undefined) return { number, findings: [] };

  await redactThread({ github, number, privacy: check.config.privacy }, 'pull');

  // The bot sends reports in their authors' names, and never copies its own work.
  const isBots = isFrom(pull, github.repo) && isBotBranch(pull.head.ref);
  const wanted: CopyPlan = isBots ? { kind: 'not-needed' } : planCopy(check, Date.now());
  const { plan, copy } = await keepCopy(github, root, pull, check, wanted);
  const said = reviewText({ check, commit: head, author: isBots ? undefined : pull.user?.login, plan, copy });
  await comment.write(said);
  return { number, findings: check.findings, said, copy };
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
    const warning = `Do not merge this yet: #${pull.number} has changed, and its review says why this copy could not follow.`;
    await markOutdated(github, branch, warning);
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
    const because = 'a merged file is where the copy would go';
    return keepCopy(github, root, pull, check, { kind: 'refused', because });
  }
}
