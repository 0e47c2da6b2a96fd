import { isError } from '../../format/problem.js';
import type { Remark } from '../../forms/answers.js';
import type { Proposed } from '../../github/index.js';
import { plural } from '../../messages/en/words.js';
import { VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { markdownCode, markdownSentence, markdownText } from '../../render/markdown.js';
import { CHECKS_WAIT, inert, notPermitted, PART_BYTES, paragraphs } from '../bot.js';
import type { Issue } from './issue.js';

export function remarksAsMarkdown(remarks: readonly Remark[]): string {
  const lines: string[] = [];
  let room = PART_BYTES;
  for (const remark of remarks.toSorted((a, b) => Number(isError(b)) - Number(isError(a)))) {
    const { where, message, remedy } = remark;
    const heading = [!isError(remark) && 'Warning:', where && `**${markdownText(where)}**`].filter(Boolean).join(' ');
    const line = `- ${heading && `${heading}\n  `}${markdownSentence(`${message} ${remedy}`)}`;
    room -= line.length;
    if (room < 0) break;
    lines.push(line);
  }
  const omitted = remarks.length - lines.length;
  return paragraphs(inert(lines.join('\n')), omitted > 0 && `${omitted} more did not fit here.`);
}

export function refusal(remarks: readonly Remark[], openPull: number | undefined): string {
  return paragraphs(
    `Thank you. ${plural(remarks.filter(isError).length, 'thing needs', 'things need')} fixing before this can be added:`,
    remarksAsMarkdown(remarks),
    'Edit the issue and leave its headings as they are. It is checked again on each edit, and this comment is updated.',
    openPull !== undefined && `Until then, #${openPull} holds the last version that was valid.`,
  );
}

export function acceptance(proposed: Proposed, warnings: readonly Remark[]): string {
  const withWarnings = (text: string) => paragraphs(text, remarksAsMarkdown(warnings));
  switch (proposed.status) {
    case 'open':
      return withWarnings(
        `Thank you. This is valid, and #${proposed.number} adds it once a maintainer has read and merged it. To change it, edit this issue.`,
      );
    case 'not-permitted':
      return withWarnings(`Thank you. This is valid. ${notPermitted(proposed.compareUrl)}`);
    case 'declined':
      return `This is valid, but #${proposed.number} proposed just the same and was closed. An edit that changes an answer opens a new pull request.`;
    case 'merged':
      return 'The registry has exactly this already, so there is nothing to add and the issue can be closed.';
  }
}

interface PullFacts {
  issue: Issue;
  path: string;
  warnings: readonly Remark[];
  results: string;
  isRedacted: boolean;
}

export function pullBody({ issue: { number, author }, path, warnings, results, isRedacted }: PullFacts): string {
  return paragraphs(
    `Closes #${number}. Adds ${markdownCode(path)}${author ? `, sent by @${author.login}` : ''}.`,
    '### Findings',
    warnings.length > 0 ? remarksAsMarkdown(warnings) : 'No errors and no warnings.',
    isRedacted && 'Parts of the file are redacted. No commit of this branch held them.',
    results,
    `${CHECKS_WAIT} To change the file, edit the issue: each edit replaces this branch's commit.`,
    `_${VALID_IS_NOT_TRUE}_`,
  );
}
