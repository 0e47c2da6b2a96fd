import { type Proposed, PULL_REQUEST_SETTING, type Pull } from '../../github/index.js';
import { plural } from '../../messages/en/words.js';
import { en } from '../../messages/index.js';
import { scrub } from '../../privacy/index.js';
import type { Check } from '../../registry/check.js';
import { exposesSecret, findingsAsMarkdown, REVOKE_FIRST, tally, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { markdownCode } from '../../render/markdown.js';
import type { Admission } from '../../rules/admit.js';
import { CHECKS_WAIT, inert, PART_BYTES, paragraphs, resultChanges, verdictHeading } from '../bot.js';
import type { CopyPlan } from './copy.js';

const MOST_LISTED = 15;
const LONGEST_NAME = 150;

export interface ReviewFacts {
  check: Check;
  commit: string;
  /** Absent for a pull request that the bot opened in someone else's name. */
  author: string | undefined;
  plan: CopyPlan;
  copy: Proposed | undefined;
}

export function reviewText({ check, commit, author, plan, copy }: ReviewFacts): string {
  const { findings, checked } = check;
  return paragraphs(
    verdictHeading(findings),
    copyNote(plan, copy),
    `${tally(checked, findings)} The commit was ${commit.slice(0, 7)}.`,
    inert(findingsAsMarkdown(findings, PART_BYTES)),
    pointsToCheck(check, author),
    resultChanges(check),
    `_${VALID_IS_NOT_TRUE}_`,
  );
}

function copyNote(plan: CopyPlan, copy: Proposed | undefined): string | undefined {
  if (plan.kind === 'refused')
    return `This pull request has a leak, and no scrubbed copy can be made: ${plan.because}.`;
  const leaked = "This pull request's commits hold a leak, so it must not be merged.";
  switch (copy?.status) {
    case 'open':
      return `${leaked} #${copy.number} is a scrubbed copy with a clean history. Merge that one, and delete this branch.`;
    case 'declined':
      return `${leaked} Its scrubbed copy, #${copy.number}, was closed.`;
    case 'merged':
      return `${leaked} Its scrubbed copy is merged, so it can be closed.`;
    case 'not-permitted':
      return `${leaked} A scrubbed copy was made. ${en.bot.notPermitted(copy.compareUrl, PULL_REQUEST_SETTING)}`;
  }
}

/** What no rule forbids, and a maintainer should know before merging. */
function pointsToCheck({ change, config }: Check, author: string | undefined): string {
  const show = (text: string) => {
    const safe = scrub(text, config.privacy).text;
    return markdownCode(safe.length > LONGEST_NAME ? `…${safe.slice(-LONGEST_NAME)}` : safe);
  };
  const list = (title: string, items: readonly string[], itemText: (item: string) => string) => {
    const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
    const lines = [...items.slice(0, MOST_LISTED).map(itemText), ...more].map((line) => `- ${line}`);
    return items.length > 0 && paragraphs(title, inert(lines.join('\n')));
  };

  const inOthersNames = [...(change?.added ?? [])].flatMap(({ kind, value, file }) =>
    author && kind === 'report' && value.reporter && value.reporter.toLowerCase() !== author.toLowerCase()
      ? [`${show(file.path)} names ${show(value.reporter)}`]
      : [],
  );
  const outside = change?.change.otherPaths ?? [];
  return paragraphs(
    list(
      `**The \`reporter\` is not this pull request's author**, ${markdownCode(author ?? '')}:`,
      inOthersNames,
      String,
    ),
    list(`**${plural(outside.length, 'file')} changed outside the registry's folders.** Read the diff:`, outside, show),
  );
}

export function copyBody(pull: Pull, check: Check, { findings }: Admission): string {
  return paragraphs(
    `Closes #${pull.number}. This is its scrubbed copy${pull.user ? `, with the work of @${pull.user.login}` : ''}: one new commit, with each leak redacted.`,
    exposesSecret(check.findings) &&
      `> [!CAUTION]\n> ${REVOKE_FIRST} It stays readable in #${pull.number} until GitHub Support removes it.`,
    '### Findings',
    inert(findingsAsMarkdown(findings, PART_BYTES)) || 'No errors and no warnings.',
    pointsToCheck(check, pull.user?.login),
    resultChanges(check),
    `${CHECKS_WAIT} Each push to #${pull.number} replaces this branch's commit.`,
    `_${VALID_IS_NOT_TRUE}_`,
  );
}
