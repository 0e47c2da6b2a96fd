import { CONFIG_FILE, fileNameOf } from '../format/layout.js';
import { isError } from '../format/problem.js';
import type { Files } from '../github/index.js';
import { allOf, plural } from '../messages/en/words.js';
import { beforeAndAfter, type Check } from '../registry/check.js';
import { prefixOf } from '../registry/git.js';
import { exposesSecret, REVOKE_FIRST } from '../render/findings.js';
import { markdownCode } from '../render/markdown.js';
import { resultChangesAsMarkdown } from '../render/result-changes.js';
import type { FramedFinding } from '../rules/finding.js';
import { hasErrors } from '../rules/validate.js';

export const issueBranch = (issue: number): string => `skill-compat/issue-${issue}`;
export const copyBranch = (pull: number): string => `skill-compat/copy-${pull}`;
export const REFRESH_BRANCH = 'skill-compat/refresh';
export const RUNS_BRANCH = 'skill-compat/runs';
export const README_BRANCH = 'skill-compat/readme';

/** Whether the bot would give a branch this name. In a fork, that proves nothing. */
export const isBotBranch = (branch: string): boolean => /^skill-compat\/(?:issue|copy|refresh|runs)\b/.test(branch);

/** Files of the registry, by their paths in its repository. */
export function filesInRepository(root: string, files: readonly { path: string; text: string }[]): Files {
  const prefix = prefixOf(root) ?? '';
  return Object.fromEntries(files.map(({ path, text }) => [prefix + path, text]));
}

export function concernsRegistry({ checked, change, findings }: Check): boolean {
  const { before = [], history = [], otherPaths = [] } = change?.change ?? {};
  const changesConfig = otherPaths.some((path) => fileNameOf(path) === CONFIG_FILE);
  return changesConfig || checked + before.length + history.length + findings.filter(isError).length > 0;
}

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

const MOST_NAMED = 20;

/** Some skills in a line of Markdown. */
export function namesOf(skills: readonly { name: string }[]): string {
  const more = skills.length > MOST_NAMED ? [plural(skills.length - MOST_NAMED, 'other')] : [];
  return allOf([...skills.slice(0, MOST_NAMED).map(({ name }) => markdownCode(name)), ...more]);
}

/** How a review and a job summary start. */
export function verdictHeading(findings: readonly FramedFinding[]): string {
  const heading = `## skill-compat: ${hasErrors(findings) ? 'changes needed' : 'valid'}`;
  return paragraphs(heading, exposesSecret(findings) && `> [!CAUTION]\n> ${REVOKE_FIRST}`);
}

export function resultChanges(check: Pick<Check, 'entries' | 'change' | 'config'>, bytes = PART_BYTES): string {
  const { before, after } = beforeAndAfter(check);
  return inert(resultChangesAsMarkdown(before, after, bytes, Date.now())) || 'No result would change.';
}

export const CHECKS_WAIT =
  "GitHub holds back the checks on a pull request that a workflow's own token opened until a maintainer approves them, so their findings are given here.";
