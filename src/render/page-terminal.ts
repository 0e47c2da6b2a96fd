import { type Block, type Line, spansOf, type TableRow } from './page.js';
import { type Paint, type Style, terminalLine, terminalText } from './terminal.js';

export interface Screen {
  columns: number;
  paint: Paint;
  /** How many columns a text takes. It is asked only about text with less common characters. */
  widthOf(text: string): number;
}

const INDENT = '  ';
const GAP = '  ';
/** A longer cell pushes the rest of its own row along, and no other row. */
const WIDEST_COLUMN = 48;

/** ASCII, our own signs and everyday Chinese need no look at graphemes, which is slow. */
const NARROW = /[ -~✓✗◐±○●·–…×“”‘’]+/g;
const ALL_WIDE = /^[\u3001\u3002\u3008-\u3011\u4e00-\u9fff\uff01-\uff5e]*$/;

function widthOf(text: string, screen: Screen): number {
  const rest = text.replace(NARROW, '');
  return ALL_WIDE.test(rest) ? text.length + rest.length : screen.widthOf(text);
}

export function pageAsText(blocks: readonly Block[], screen: Screen): string {
  const parts: string[] = [];
  let indent = '';
  for (const [index, block] of blocks.entries()) {
    const before = blocks[index - 1];
    const isClose =
      before?.kind === 'heading' ? block.kind !== 'heading' : before?.kind === 'verbatim' && block.kind === 'list';
    if (before && !isClose) parts.push('');
    if (block.kind === 'heading') indent = block.level === 3 ? INDENT : '';
    parts.push(blockLines(block, indent, screen).join('\n'));
    if (block.kind === 'heading') indent = INDENT.repeat(block.level - 1);
  }
  return parts.join('\n');
}

function blockLines(block: Block, indent: string, screen: Screen): string[] {
  switch (block.kind) {
    case 'heading':
      return wrap(emphasised(block.line), indent, indent, screen);
    case 'paragraph':
      return wrap(block.line, indent, indent, screen);
    case 'list':
      return block.items.flatMap((item) => wrap(item, `${indent}- `, indent + INDENT, screen));
    case 'facts': {
      const width = block.facts.reduce((widest, [label]) => Math.max(widest, widthOf(label, screen)), 0) + GAP.length;
      return block.facts.flatMap(([label, value]) =>
        wrap(
          value,
          indent + screen.paint('dim', label) + ' '.repeat(width - widthOf(label, screen)),
          indent + ' '.repeat(width),
          screen,
        ),
      );
    }
    case 'verbatim':
      return terminalText(block.text)
        .split('\n')
        .map((line) => indent + line);
    case 'table':
      return tableLines(block.header, block.rows, block.groupHeader !== undefined, indent, screen);
  }
}

const emphasised = (line: Line): Line => spansOf(line).map((span) => ({ ...span, style: span.style ?? 'bold' }));

const painted = (text: string, style: Style | undefined, { paint }: Screen) =>
  style && text ? paint(style, text) : text;

/** A space, one wide character with any closing punctuation, or a word: the places where a line may break. */
const WIDE = '\\u2e80-\\u9fff\\uac00-\\ud7af\\uf900-\\ufaff\\uff00-\\uff60';
const PIECE = new RegExp(` +|[${WIDE}][，。、；：？！）」』》”]*|[^ ${WIDE}]+`, 'g');

function wrap(line: Line, first: string, rest: string, screen: Screen): string[] {
  const room = Math.max(20, screen.columns - rest.length);
  const whole = measureCell(line, screen);
  if (whole.width <= room) return [(first + whole.text).trimEnd()];
  const lines: string[] = [];
  let [current, used] = [first, 0];
  for (const { text, style, code } of spansOf(line)) {
    let run = '';
    // A command stays on one line, so that it can be copied.
    for (const piece of code ? [terminalLine(text)] : (terminalLine(text).match(PIECE) ?? [])) {
      const width = widthOf(piece, screen);
      if (used > 0 && used + width > room && piece.trim() !== '') {
        lines.push((current + painted(run.trimEnd(), style, screen)).trimEnd());
        [current, used, run] = [rest, 0, ''];
      }
      run += piece;
      used += width;
    }
    current += painted(run, style, screen);
  }
  return [...lines, current.trimEnd()];
}

interface Measured {
  text: string;
  width: number;
}

function measureCell(cell: Line, screen: Screen): Measured {
  let [text, width] = ['', 0];
  for (const span of spansOf(cell)) {
    const safe = terminalLine(span.text);
    text += painted(safe, span.style, screen);
    width += widthOf(safe, screen);
  }
  return { text, width };
}

function tableLines(header: string[], rows: TableRow[], isGrouped: boolean, outer: string, screen: Screen) {
  const indent = isGrouped ? outer + INDENT : outer;
  const widths = header.map(() => 0);
  const known = new Map<Line, Measured>();
  const measure = (cells: readonly Line[]) =>
    cells.map((cell, column) => {
      let shown = known.get(cell);
      if (!shown) {
        shown = measureCell(cell, screen);
        known.set(cell, shown);
      }
      if (shown.width <= WIDEST_COLUMN) widths[column] = Math.max(widths[column] ?? 0, shown.width);
      return shown;
    });
  const top = measure(header.map((text) => ({ text, style: 'dim' })));
  const measured = rows.map((row) => measure(row.cells));
  const joined = (cells: Measured[]) =>
    (
      indent + cells.map(({ text, width }, at) => text + ' '.repeat(Math.max(0, (widths[at] ?? 0) - width))).join(GAP)
    ).trimEnd();

  // An overview has the same few notes under thousands of rows.
  const wrapped = new Map<string, string[]>();
  const noteLines = (text: string) => {
    const own = wrapped.get(text) ?? wrap({ text, style: 'dim' }, indent + INDENT, indent + INDENT, screen);
    wrapped.set(text, own);
    return own;
  };

  const lines = measured.some((cells) => cells.length > 0) ? [joined(top)] : [];
  for (const [index, { group, notes = [] }] of rows.entries()) {
    if (group) lines.push(...wrap(emphasised(group), outer, indent + INDENT, screen));
    if (measured[index]?.length) lines.push(joined(measured[index]));
    for (const text of notes) lines.push(...noteLines(text));
  }
  return lines;
}
