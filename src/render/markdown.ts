import { terminalLine } from './terminal.js';

const ZERO_WIDTH_SPACE = '\u200b';

/**
 * A user's text as one line of GitHub Markdown that does nothing. Backslashes stop the markup. GitHub finds
 * mentions, references and addresses after it has removed those, so each is also split by an invisible character.
 */
export function markdownText(text: string): string {
  return terminalLine(text)
    .replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*_[\]<>&|~$!#]|^\s*[-+=]/g, (mark) => `${mark.slice(0, -1)}\\${mark.slice(-1)}`)
    .replace(/^(\s*\d+)([.)])(?!\d)/, '$1\\$2');
}

/** A user's text as inline code. It is safe in a table cell. */
export function markdownCode(text: string): string {
  const line = terminalLine(text);
  // Inside a table, parsers disagree on which pipes are escaped.
  if (line.includes('|') || line.trim() === '') return markdownText(line);
  const fence = '`'.repeat(longestBacktickRun(line) + 1);
  const padding = line.includes('`') ? ' ' : '';
  return fence + padding + line + padding + fence;
}

/** A user's text as a code block that it cannot close. */
export function markdownBlock(text: string, language = 'text'): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** One of our sentences, which may quote a user: `code` stays code, and everything else is text. */
export function markdownSentence(sentence: string): string {
  return sentence
    .split(/(?<!`)`([\w .[\]:$/-]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? markdownCode(part) : markdownText(part)))
    .join('');
}

/** The cells must be Markdown already. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map(markdownRow).join('\n');
}

export function markdownRow(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
