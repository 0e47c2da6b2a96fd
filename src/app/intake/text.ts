import { isError } from '../../format/problem.js';
import type { Stored } from '../../format/types.js';
import type { Remark } from '../../forms/answers.js';
import { type Proposed, PULL_REQUEST_SETTING } from '../../github/index.js';
import type { Messages } from '../../messages/index.js';
import { VALID_IS_NOT_TRUE } from '../../render/findings.js';
import { markdownBlock, markdownCode, markdownSentence, markdownText } from '../../render/markdown.js';
import { CHECKS_WAIT, inert, PART_BYTES, paragraphs } from '../bot.js';
import type { Issue } from './issue.js';

function remarksAsMarkdown(remarks: readonly Remark[], { bot, remarks: { together } }: Messages): string {
  const lines: string[] = [];
  let room = PART_BYTES;
  for (const remark of remarks.toSorted((a, b) => Number(isError(b)) - Number(isError(a)))) {
    const { where, message, remedy } = remark;
    const heading = [!isError(remark) && bot.warning, where && `**${markdownText(where)}**`].filter(Boolean).join(' ');
    const line = `- ${heading && `${heading}\n  `}${markdownSentence(together(message, remedy))}`;
    room -= line.length;
    if (room < 0) break;
    lines.push(line);
  }
  const omitted = remarks.length - lines.length;
  return paragraphs(inert(lines.join('\n')), omitted > 0 && bot.didNotFit(omitted));
}

export function refusal(remarks: readonly Remark[], openPull: number | undefined, messages: Messages): string {
  const { needsFixing, editToFix, lastValid } = messages.bot;
  return paragraphs(
    needsFixing(remarks.filter(isError).length),
    remarksAsMarkdown(remarks, messages),
    editToFix,
    openPull !== undefined && lastValid(openPull),
  );
}

export function acceptance(proposed: Proposed, warnings: readonly Remark[], messages: Messages): string {
  const { bot } = messages;
  const listed = remarksAsMarkdown(warnings, messages);
  switch (proposed.status) {
    case 'open':
      return paragraphs(bot.proposed(proposed.number), listed);
    case 'not-permitted':
      return paragraphs(bot.valid, bot.notPermitted(proposed.compareUrl, PULL_REQUEST_SETTING), listed);
    case 'declined':
      return bot.declined(proposed.number);
    case 'merged':
      return bot.merged;
  }
}

/** The author's own text, shown back to them. Of a long one, the start and the end, where a mistake would be. */
export function shownBack(introduction: string, text: string | undefined): string | undefined {
  if (!text) return undefined;
  const [characters, half] = [[...text], PART_BYTES / 4];
  const shown =
    characters.length > 2 * half ? [...characters.slice(0, half), '\n[…]\n', ...characters.slice(-half)] : characters;
  return paragraphs(introduction, inert(markdownBlock(shown.join(''))));
}

/** What a form's free text was read as, so that its author can see a mistake. */
export function asUnderstood({ kind, value }: Stored, { bot, forms }: Messages): string | undefined {
  if (kind === 'report') return shownBack(bot.taskAsRead, value.runs?.[0]?.task.text);
  const { text, files = {}, checks = [] } = value.tasks[0] ?? {};
  const byMachine = checks.flatMap((check) => (typeof check === 'string' ? [] : check.text));
  const allowed = Object.entries(forms.task.questions.allow.boxes).flatMap(([id, label]) =>
    id in (value.allow ?? {}) ? label : [],
  );
  return paragraphs(
    shownBack(bot.taskAsRead, text),
    shownBack(bot.filesAsRead, Object.keys(files).join('\n')),
    shownBack(bot.checksAsRead, byMachine.join('\n')),
    allowed.length > 0 && bot.asksFor(allowed),
  );
}

interface PullFacts {
  issue: Issue;
  path: string;
  warnings: readonly Remark[];
  results: string;
  isRedacted: boolean;
  /** The warnings' language. */
  messages: Messages;
}

export function pullBody({ issue, path, warnings, results, isRedacted, messages }: PullFacts): string {
  const { number, author } = issue;
  return paragraphs(
    `Closes #${number}. Adds ${markdownCode(path)}${author ? `, sent by @${author.login}` : ''}.`,
    '### Findings',
    warnings.length > 0 ? remarksAsMarkdown(warnings, messages) : 'No errors and no warnings.',
    isRedacted && 'Parts of the file are redacted. No commit of this branch held them.',
    results,
    `${CHECKS_WAIT} To change the file, edit the issue: each edit replaces this branch's commit.`,
    `_${VALID_IS_NOT_TRUE}_`,
  );
}
