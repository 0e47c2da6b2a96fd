import { LOOKS, type Look } from './looks.js';
import { markdownBlock, markdownCode, markdownTable, markdownText } from './markdown.js';
import { type Style, terminalText } from './terminal.js';

/** A piece of a line. Its text is plain, and may be a user's: it is made safe only when the page is written out. */
export type Span = string | StyledSpan;
export interface StyledSpan {
  text: string;
  style?: Style | undefined;
  code?: boolean;
  look?: Look;
  /** What the text is the name or address of. The site links to it. */
  link?: 'url' | 'task' | 'source' | 'user';
}
export type Line = Span | Span[];

export interface TableRow {
  cells: Line[];
  /** Starts a group of rows. */
  group?: Line | undefined;
  /** Said under the row, where a cell has no room. */
  notes?: string[] | undefined;
}

/** What the readers show, said once for the terminal and for Markdown. */
export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; line: Line }
  | { kind: 'paragraph'; line: Line }
  | { kind: 'list'; items: Line[] }
  /** Labels and their values. */
  | { kind: 'facts'; facts: [label: string, value: Line][] }
  /** Text that may be copied, so it is never wrapped. */
  | { kind: 'verbatim'; text: string }
  | { kind: 'table'; header: string[]; rows: TableRow[]; groupHeader?: string };

export const heading = (level: 1 | 2 | 3, line: Line): Block => ({ kind: 'heading', level, line });
export const paragraph = (line: Line): Block => ({ kind: 'paragraph', line });
export const verbatim = (text: string): Block => ({ kind: 'verbatim', text });
export const list = (items: Line[]): Block[] => (items.length > 0 ? [{ kind: 'list', items }] : []);

/** A label, and a value of any number of lines. A line that is missing is left out, and so is a fact with none. */
export type Fact = [label: string, ...lines: (Line | undefined | false)[]];

export const linesOf = ([, ...lines]: Fact): Line[] => lines.filter((line): line is Line => Boolean(line));

export function facts(...all: Fact[]): Block[] {
  const given = all.flatMap((fact) => linesOf(fact).map((line, at): [string, Line] => [at === 0 ? fact[0] : '', line]));
  return given.length > 0 ? [{ kind: 'facts', facts: given }] : [];
}

/** A heading, unless there is nothing to put under it. */
export const section = (level: 1 | 2 | 3, line: Line, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [heading(level, line), ...blocks] : [];

export const dim = (text: string): Span => ({ text, style: 'dim' });
export const code = (text: string): StyledSpan => ({ text, code: true, style: 'cyan' });
export const marked = (look: Look, text: string): Span => ({ text, look });

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const skillTitle = ({ name, source }: { name: string; source: string }): Line => [name, dim(` from ${source}`)];

/** For output that is only text: a look becomes its symbol and colour. */
export const spansOf = (line: Line): StyledSpan[] =>
  (Array.isArray(line) ? line : [line]).map((span) => {
    if (typeof span === 'string') return { text: span };
    return span.look ? { text: `${LOOKS[span.look].symbol} ${span.text}`, style: LOOKS[span.look].colour } : span;
  });

/** The start of a text, on one line. */
export function excerpt(text: string, characters = 100): string {
  const all = [
    ...text
      .slice(0, characters * 4)
      .trim()
      .replace(/\s+/g, ' '),
  ];
  return all.length > characters ? `${all.slice(0, characters - 1).join('')}…` : all.join('');
}

export function pageAsMarkdown(blocks: readonly Block[]): string {
  return blocks.map(blockAsMarkdown).join('\n\n');
}

function blockAsMarkdown(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level + 1)} ${inline(block.line)}`;
    case 'paragraph':
      return inline(block.line);
    case 'list':
      return block.items.map((item) => `- ${inline(item)}`).join('\n');
    case 'facts':
      return block.facts
        .map(([label, value]) => `- ${label && `**${markdownText(label)}:** `}${inline(value)}`)
        .join('\n');
    case 'verbatim':
      return markdownBlock(terminalText(block.text));
    case 'table':
      return tableAsMarkdown(block);
  }
}

function tableAsMarkdown({ header, rows, groupHeader }: Extract<Block, { kind: 'table' }>): string {
  const hasNotes = rows.some((row) => row.notes?.length);
  const withEnds = (group: Line, cells: Line[], notes: string) =>
    [...(groupHeader ? [group] : []), ...header.map((_, at) => cells[at] ?? ''), ...(hasNotes ? [notes] : [])].map(
      inline,
    );
  return markdownTable(
    withEnds(groupHeader ?? '', header, 'Notes'),
    rows.map((row) => withEnds(row.group ?? '', row.cells, row.notes?.join(' ') ?? '')),
  );
}

/** Neighbouring text is escaped as one, since markup could start in one span and end in the next. */
function inline(line: Line): string {
  let [done, text] = ['', ''];
  for (const span of spansOf(line)) {
    if (span.code) [done, text] = [done + markdownText(text) + markdownCode(span.text), ''];
    else text += span.text;
  }
  // Leading spaces would start a code block, in which the escapes would show.
  return (done + markdownText(text)).trim();
}
