import type { Config } from '../../format/types.js';
import { type Remark, remarkOf } from '../../forms/answers.js';
import { type Judgement, judgeSubmission } from '../../forms/judge.js';
import { textOutsideAnswers } from '../../forms/layout.js';
import { formQuotedIn, looksLikeEvidence, parseIssue, type Submission } from '../../forms/parse.js';
import {
  coAuthor,
  type GitHub,
  isProposal,
  KeptComment,
  markOutdated,
  PathTakenError,
  type Proposed,
  proposeFiles,
  titleFor,
} from '../../github/index.js';
import type { Post } from '../../github/posts.js';
import { plural } from '../../messages/en/words.js';
import { en, type Messages } from '../../messages/index.js';
import { MESSAGES } from '../../messages/languages.js';
import { hasRedaction } from '../../privacy/index.js';
import { emptyChange } from '../../registry/change.js';
import { listFiles } from '../../registry/files.js';
import { loadConfig } from '../../registry/load.js';
import { readOthers } from '../../rules/validate.js';
import { formLanguageIn } from '../../scaffold/installed.js';
import { filesInRepository, issueBranch, paragraphs, resultChanges } from '../bot.js';
import { type EditedComment, exposuresIn, redactPost, redactThread, type Thread, warnAndRedact } from '../leaks.js';
import { IntakeComment } from './comment.js';
import { type Issue, labelIssue, readIssue } from './issue.js';
import { acceptance, asUnderstood, pullBody, refusal, shownBack } from './text.js';

export interface IntakeOptions {
  github: GitHub;
  root: string;
  /** The issue's. */
  number: number;
  /** Its titles and bodies as they were at some time, which GitHub's history still shows. */
  versions: readonly Partial<Post>[];
  /** If a comment is what changed. Then the thread, which may be a pull request's, is only checked for leaks. */
  comment?: EditedComment | undefined;
}

export type Intake =
  { skipped: string } | { skipped?: undefined; remarks: Remark[]; proposed?: Proposed /** Markdown. */; said: string };

/** Brings the issue's redaction, branch, pull request and comment into line with what the issue says now. */
export async function intake({ github, root, number, versions, comment: edited }: IntakeOptions): Promise<Intake> {
  const found = await readIssue(github, number);
  const messages = found && (await languageIfOurs(github, root, found, versions));
  if (!messages) return { skipped: `#${number} does not look like a report or a plan, and is left alone.` };
  // A broken configuration stops the submission, but must not leave a leak on show.
  const { privacy } = await loadConfig(root).catch((): Config => ({}));
  const thread = { github, number, privacy, messages };
  if (edited || found.isPull) {
    const count = await redactThread(thread, found.isPull ? 'pull' : 'issue', edited);
    return { skipped: `The thread of #${number} was checked for leaks, which were in ${plural(count, 'post')}.` };
  }

  const { issue, comment } = await containLeaks(thread, found, versions);
  await redactThread(thread, 'issue');
  if (!issue?.isOpen) return { skipped: `Issue ${number} is closed, so it was only checked for leaks.` };

  const config = await loadConfig(root);
  const submission = parseIssue(issue.body, issue);
  const judgement: Judgement = submission
    ? judge(submission, issue, root, config)
    : { remarks: [remarkOf(messages, { code: 'not-a-form' })] };
  // A form's answer can look like a leak only once it stands in the file.
  await comment.warnOf(judgement.accepted?.leaks.map((leak) => leak.category) ?? []);
  const { remarks, proposed } = await propose(github, issue, judgement, root, config, messages);

  const warning = `Do not merge this yet: #${number} has been edited, and says why this branch could not follow.`;
  const isSuperseded = !proposed || proposed.status === 'merged';
  const stalePull = isSuperseded ? await markOutdated(github, issueBranch(number), warning) : undefined;
  const said = paragraphs(
    proposed ? acceptance(proposed, remarks, messages) : refusal(remarks, stalePull, messages),
    submission?.form.kind !== 'json' && judgement.accepted && asUnderstood(judgement.accepted.stored, messages),
    shownBack(messages.bot.notRead, submission && textOutsideAnswers(submission)),
  );
  await comment.say(said);
  // An issue that only quotes a form may be about anything, and need no change.
  await labelIssue(github, issue, !proposed && (submission !== undefined || stalePull !== undefined));
  return { remarks, proposed, said };
}

/** The language to answer in, if the thread is about evidence. */
async function languageIfOurs(
  github: GitHub,
  root: string,
  issue: Issue,
  versions: IntakeOptions['versions'],
): Promise<Messages | undefined> {
  // A thread that lost its form several edits ago still has the bot's comment.
  const hasComment = async (command: string) =>
    (await KeptComment.find(github, issue.number, command)).text !== undefined;
  if (issue.isPull) return isProposal(issue.body) || (await hasComment('review')) ? en : undefined;
  const bodies = [issue, ...versions].map(({ body }) => body ?? '');
  const form = parseIssue(issue.body, issue)?.form ?? bodies.map(formQuotedIn).find(Boolean);
  if (form) return form.messages;
  // A title, a label or bare JSON is the same in every language.
  const isOurs = bodies.some((body) => looksLikeEvidence(body, issue)) || (await hasComment('intake'));
  return isOurs ? MESSAGES[formLanguageIn(root)] : undefined;
}

async function containLeaks(thread: Required<Thread>, found: Issue, versions: IntakeOptions['versions']) {
  const { github, number, privacy, messages } = thread;
  const comment = IntakeComment.find(github, number, messages);
  const exposed = exposuresIn([found, ...versions], privacy);
  const update = (post: Post) => github.api.issues.update({ ...github.repo, issue_number: number, ...post });
  const issue = await warnAndRedact(
    comment.then((kept) => kept.warnOf(exposed)),
    async () => (exposed.length > 0 ? redactPost(thread, () => readIssue(github, number), update) : found),
  );
  return { issue, comment: await comment };
}

function judge(submission: Submission, { number, author }: Issue, root: string, config: Config): Judgement {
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
  messages: Messages,
): Promise<{ remarks: Remark[]; proposed?: Proposed }> {
  if (!accepted) return { remarks };
  if (!accepted.isNew) return { remarks, proposed: { status: 'merged' } };
  const { stored, path, text, validation } = accepted;
  const results = resultChanges({ ...validation, config });
  try {
    const proposed = await proposeFiles(github, {
      branch: issueBranch(issue.number),
      files: filesInRepository(root, [accepted]),
      title: titleFor([stored]),
      body: pullBody({ issue, path, warnings: remarks, results, isRedacted: hasRedaction(text), messages }),
      trailers: issue.author && [coAuthor(issue.author)],
    });
    return { remarks, proposed };
  } catch (error) {
    // The default branch has moved since it was checked out.
    if (!(error instanceof PathTakenError)) throw error;
    return { remarks: [...remarks, remarkOf(messages, { code: 'path-taken', path: error.path }, 'duplicate-id')] };
  }
}
