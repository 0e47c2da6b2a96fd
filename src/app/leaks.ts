import { CannotRunError } from '../format/errors.js';
import { unless } from '../github/errors.js';
import { BODY_LIMIT, type GitHub, KeptComment } from '../github/index.js';
import { commentsOf, type Post, pullTextsOf } from '../github/posts.js';
import { en, type Messages } from '../messages/index.js';
import { findLeaks, type Leak, type PrivacyOptions, scrub } from '../privacy/index.js';
import { paragraphs } from './bot.js';

/** What has been public. An old title needs advice of its own. */
export type Exposure = Leak['category'] | 'title';

/** An issue or a pull request, whose texts are to hold no leak. */
export interface Thread {
  github: GitHub;
  number: number;
  privacy: PrivacyOptions | undefined;
  messages?: Messages;
}

const TITLE_LIMIT = 256;

/** What leaked in any of a post's versions. */
export function exposuresIn(versions: readonly Partial<Post>[], privacy: PrivacyOptions | undefined): Exposure[] {
  const leaksIn = (part: keyof Post) =>
    [...new Set(versions.map((post) => post[part] ?? ''))].flatMap((text) => findLeaks(text, privacy));
  const inTitle = leaksIn('title');
  const categories = new Set([...inTitle, ...leaksIn('body')].map((leak) => leak.category));
  return inTitle.length > 0 ? [...categories, 'title'] : [...categories];
}

export function leakWarning(
  exposed: readonly string[],
  place: 'issue' | 'pull' | 'comment',
  { bot: { leak } }: Messages,
): string {
  const isSecret = exposed.includes('secret');
  const steps = [
    isSecret && `**${leak.revoke}**`,
    leak.deleteHistory,
    exposed.includes('title') && leak.oldTitle,
    leak.readAgain,
  ];
  const numbered = steps.filter(Boolean).map((step, index) => `${index + 1}. ${step}`);
  return [isSecret ? '[!CAUTION]' : '[!WARNING]', leak.found(isSecret, place), '', ...numbered]
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
}

/** Redacts a post, and returns it as GitHub then has it. */
export async function redactPost<Read extends Post>(
  { number, privacy }: Thread,
  read: () => Promise<Read | undefined>,
  update: (post: Post) => Promise<unknown>,
): Promise<Read | undefined> {
  const isClean = (post: Post | undefined) => !post || exposuresIn([post], privacy).length === 0;
  // Read again, so that an edit made in the meantime is not overwritten.
  let post = await read();
  // GitHub answers 200 to an update that is too long, and changes nothing.
  for (const limit of [Number.POSITIVE_INFINITY, BODY_LIMIT]) {
    if (!post || isClean(post)) return post;
    const title = post.title && cut(scrub(post.title, privacy).text, TITLE_LIMIT);
    const updated = update({ title, body: cut(scrub(post.body, privacy).text, limit) });
    await (limit === BODY_LIMIT ? updated : unless([422], updated));
    post = await read();
  }
  if (isClean(post)) return post;
  throw new CannotRunError(`#${number} still holds private data after it was redacted. Edit or delete that by hand.`);
}

function cut(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/**
 * Runs `warn`, and then `redact` whatever came of it. The warning comes first, because after the redaction a run that
 * had to take over could not tell that one is due. Yet a comment that fails is no reason to leave the leak where it is.
 */
export async function warnAndRedact<Redacted>(
  warn: Promise<unknown>,
  redact: () => Promise<Redacted>,
): Promise<Redacted> {
  await Promise.allSettled([warn]);
  const redacted = await redact();
  await warn;
  return redacted;
}

/** An edited comment's text from before the edit, which its history still shows. */
export interface EditedComment {
  id: number;
  versions: readonly Partial<Post>[];
}

/**
 * Redacts every comment of a thread, and a pull request's title and description. Each gets a new comment as its
 * warning, since GitHub tells nobody of an edit. Returns how many held a leak.
 */
export async function redactThread(thread: Thread, kind: 'issue' | 'pull', edited?: EditedComment): Promise<number> {
  const { github, number, privacy, messages = en } = thread;
  const posts = [...(await commentsOf(github, number)), ...(kind === 'pull' ? await pullTextsOf(github, number) : [])];
  const outcomes: PromiseSettledResult<unknown>[] = [];
  for (const post of posts) {
    const exposed = exposuresIn(
      [post, ...(post.key === `comment-${edited?.id}` ? (edited?.versions ?? []) : [])],
      privacy,
    );
    if (exposed.length === 0) continue;
    const warning = leakWarning(exposed, post.key === 'pull' ? 'pull' : 'comment', messages);
    const warn = KeptComment.find(github, number, `leak-in-${post.key}`).then((kept) =>
      // Later personal data must not replace the advice to revoke.
      kept.text?.includes('[!CAUTION]')
        ? undefined
        : kept.write(paragraphs(`${post.author ? `@${post.author} ` : ''}${post.url}`, warning)),
    );
    outcomes.push(
      ...(await Promise.allSettled([warnAndRedact(warn, () => redactPost(thread, post.read, post.update))])),
    );
  }
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return outcomes.length;
}
