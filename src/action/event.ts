import type { IntakeOptions } from '../app/intake/index.js';
import type { ReviewOptions } from '../app/review/index.js';
import { CannotRunError } from '../format/errors.js';
import { valueAt } from '../format/pointer.js';
import { askGit, resolveCommit } from '../registry/git.js';
import type { ActionContext } from './context.js';

/** The commit that the checked-out change would be merged into. Other events have no change to judge. */
export function baseOf({ root, eventName, event }: ActionContext): string | undefined {
  const field = (pointer: string) => valueAt(event, pointer) as string | undefined;
  if (eventName !== 'pull_request' && eventName !== 'merge_group') return undefined;
  const base = eventName === 'merge_group' ? field('/merge_group/base_sha') : pullRequestBase(root, field);
  if (!base) throw new CannotRunError(`The ${eventName} event names no base commit, so the change cannot be judged.`);
  return base;
}

function pullRequestBase(root: string, field: (pointer: string) => string | undefined): string | undefined {
  // The event's own base can be older than the one that GitHub merged with. The raw commit has its parents even when shallow.
  const [header = ''] = askGit(root, ['cat-file', 'commit', 'HEAD'])?.split('\n\n') ?? [];
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]);
  if (second !== undefined && second === field('/pull_request/head/sha')) return first;
  return (
    resolveCommit(root, `refs/remotes/origin/${field('/pull_request/base/ref')}`) ?? field('/pull_request/base/sha')
  );
}

/** The issue's number, and the versions of its texts or of a comment's that the event carries. */
export function issueOf({ eventName, event }: ActionContext): Pick<IntakeOptions, 'number' | 'versions' | 'comment'> {
  const number = valueAt(event, '/issue/number');
  if (!['issues', 'issue_comment'].includes(eventName) || typeof number !== 'number')
    throw new CannotRunError(
      '`intake` reads an issue. Run it in a workflow that has `on: issues` and `issue_comment`.',
    );
  const text = (pointer: string) => (valueAt(event, pointer) ?? undefined) as string | undefined;
  const before = { title: text('/changes/title/from'), body: text('/changes/body/from') };
  if (eventName === 'issues')
    return { number, versions: [{ title: text('/issue/title'), body: text('/issue/body') }, before] };
  const comment = { id: Number(valueAt(event, '/comment/id')), versions: [{ body: text('/comment/body') }, before] };
  return { number, versions: [], comment };
}

/** A pull request's title and description, which a squash merge can make a commit's message. */
export function pullTextOf({ event }: ActionContext): string {
  return ['title', 'body'].map((part) => valueAt(event, `/pull_request/${part}`) ?? '').join('\n');
}

/** For a fork the event names no pull request, so that has to be found by its head. */
export function validatedHeadOf({ eventName, event }: ActionContext): ReviewOptions['head'] {
  if (eventName !== 'workflow_run')
    throw new CannotRunError('`review` follows the validate workflow. Run it in one that has `on: workflow_run`.');
  const field = (pointer: string) => String(valueAt(event, `/workflow_run/${pointer}`) ?? '');
  const [owner, repo] = field('head_repository/full_name').split('/');
  if (field('event') !== 'pull_request' || !owner || !repo) return undefined;
  return { repo: { owner, repo }, branch: field('head_branch'), commit: field('head_sha') };
}

/** A job with a key runs only what a maintainer has merged. A schedule always runs on the default branch. */
export function assertMergedCode({ eventName, event }: ActionContext): void {
  const onDefaultBranch = process.env.GITHUB_REF === `refs/heads/${valueAt(event, '/repository/default_branch')}`;
  if (eventName === 'schedule' || (['workflow_dispatch', 'push'].includes(eventName) && onDefaultBranch)) return;
  throw new CannotRunError(
    '`run` spends a key, so it runs only merged plans, and never for a pull request. Start it on the default branch: by `schedule`, `workflow_dispatch` or `push`.',
  );
}
