import type { Config } from '../../format/types.js';
import { type Remark, remarkOf } from '../../forms/answers.js';
import { type Judgement, judgeSubmission } from '../../forms/judge.js';
import { parseIssue } from '../../forms/parse.js';
import {
  coAuthor,
  type GitHub,
  markOutdated,
  PathTakenError,
  type Proposed,
  proposeFiles,
  titleFor,
} from '../../github/index.js';
import { en } from '../../messages/index.js';
import { findLeaks, hasRedaction, type PrivacyOptions } from '../../privacy/index.js';
import { emptyChange } from '../../registry/change.js';
import { listFiles } from '../../registry/files.js';
import { loadConfig } from '../../registry/load.js';
import { readOthers } from '../../rules/validate.js';
import { filesInRepository, issueBranch, resultChanges } from '../bot.js';
import { IntakeComment } from './comment.js';
import { hasLeaks, type Issue, labelIssue, readIssue, redactIssue } from './issue.js';
import { acceptance, pullBody, refusal } from './text.js';

export interface IntakeOptions {
  github: GitHub;
  root: string;
  /** The issue's. */
  number: number;
  /** Its titles and bodies as they were at some time, which GitHub's history still shows. */
  versions: Record<'title' | 'body', string[]>;
}

export type Intake =
  { skipped: string } | { skipped?: undefined; remarks: Remark[]; proposed?: Proposed /** Markdown. */; said: string };

/** Brings the issue's redaction, branch, pull request and comment into line with what the issue says now. */
export async function intake({ github, root, number, versions }: IntakeOptions): Promise<Intake> {
  const found = await readIssue(github, number);
  // A broken configuration stops the submission, but must not leave a leak on show.
  const { privacy } = await loadConfig(root).catch((): Config => ({}));
  const isOurs = async (issue: Issue) =>
    [issue.body, ...versions.body].some((body) => parseIssue(body)) ||
    // One that lost its form several edits ago still has the bot's comment.
    (hasLeaks(issue, privacy) && (await IntakeComment.find(github, number)).exists);
  if (!found || !(await isOurs(found))) {
    return { skipped: `Issue ${number} was not written with one of the registry's forms, and is left alone.` };
  }

  const { issue, comment } = await containLeaks(github, found, versions, privacy);
  if (!issue?.isOpen) return { skipped: `Issue ${number} is closed, so it was only checked for leaks.` };

  const config = await loadConfig(root);
  const judgement = judge(issue, root, config);
  // A form's answer can look like a leak only once it stands in the file.
  await comment.warnOf(judgement.accepted?.leaks.map((leak) => leak.category) ?? []);
  const { remarks, proposed } = await propose(github, issue, judgement, root, config);

  const isSuperseded = !proposed || proposed.status === 'merged';
  const stalePull = isSuperseded
    ? await markOutdated(
        github,
        issueBranch(number),
        `Do not merge this yet: #${number} has been edited, and says why this branch could not follow.`,
      )
    : undefined;
  const said = proposed ? acceptance(proposed, remarks) : refusal(remarks, stalePull);
  await comment.say(said);
  await labelIssue(github, issue, !proposed);
  return { remarks, proposed, said };
}

async function containLeaks(
  github: GitHub,
  issue: Issue,
  versions: IntakeOptions['versions'],
  privacy?: PrivacyOptions,
) {
  const leaksIn = (part: 'title' | 'body') =>
    [...new Set([issue[part], ...versions[part]])].flatMap((text) => findLeaks(text, privacy));
  const inTitle = leaksIn('title');
  const categories = [...inTitle, ...leaksIn('body')].map((leak) => leak.category);

  // The warning comes first: after the redaction, a run that had to take over could not tell that one is due.
  const warned = IntakeComment.find(github, issue.number).then(async (comment) => {
    await comment.warnOf(inTitle.length > 0 ? [...categories, 'title'] : categories);
    return comment;
  });
  // Yet a comment that fails is no reason to leave the leak where it is.
  await Promise.allSettled([warned]);
  const redacted = hasLeaks(issue, privacy) ? await redactIssue(github, issue.number, privacy) : issue;
  return { issue: redacted, comment: await warned };
}

function judge({ number, body, author }: Issue, root: string, config: Config): Judgement {
  const submission = parseIssue(body);
  if (!submission) return { remarks: [remarkOf(en, { code: 'not-a-form' })] };
  return judgeSubmission(submission, {
    issue: number,
    author: author?.login,
    others: readOthers(listFiles(root)),
    config,
    now: Date.now(),
    change: emptyChange(root),
  });
}

async function propose(
  github: GitHub,
  issue: Issue,
  { remarks, accepted }: Judgement,
  root: string,
  config: Config,
): Promise<{ remarks: Remark[]; proposed?: Proposed }> {
  if (!accepted) return { remarks };
  if (!accepted.isNew) return { remarks, proposed: { status: 'merged' } };
  const { stored, path, text, validation } = accepted;
  const results = resultChanges({ ...validation, config });
  try {
    const proposed = await proposeFiles(github, {
      branch: issueBranch(issue.number),
      files: filesInRepository(root, [accepted]),
      title: titleFor(stored),
      body: pullBody({ issue, path, warnings: remarks, results, isRedacted: hasRedaction(text) }),
      trailers: issue.author && [coAuthor(issue.author)],
    });
    return { remarks, proposed };
  } catch (error) {
    // The default branch has moved since it was checked out.
    if (!(error instanceof PathTakenError)) throw error;
    return { remarks: [...remarks, remarkOf(en, { code: 'path-taken', path: error.path }, 'duplicate-id')] };
  }
}
