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
