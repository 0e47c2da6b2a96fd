import { beforeAndAfter, type Check } from '../registry/check.js';
import { resultChangesAsMarkdown } from '../render/result-changes.js';

/** For each of the three tables or lists in a body. Even grown by `inert`, they fit GitHub's 65,536 characters. */
export const PART_BYTES = 12_000;

/**
 * Code spans do nothing on a page, but a pull request's body can become a commit's message, which has no markup.
 * So mentions, references and addresses are split by an invisible character inside them too.
 */
export function inert(markdown: string): string {
  return markdown.replace(/[@#](?=\w)|:(?=\/\/)|gh(?=-\d)/gi, '$&\u200b');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function resultChanges(check: Pick<Check, 'entries' | 'change' | 'config'>): string {
  const { before, after } = beforeAndAfter(check);
  return inert(resultChangesAsMarkdown(before, after, PART_BYTES, Date.now())) || 'No result would change.';
}

export const CHECKS_WAIT =
  "GitHub holds back the checks on a pull request that a workflow's own token opened until a maintainer approves them, so their findings are given here.";
