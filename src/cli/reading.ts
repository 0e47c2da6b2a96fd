import { type Block, pageAsMarkdown } from '../render/page.js';
import { pageAsText } from '../render/page-terminal.js';
import { paint, print, tell } from './output.js';

export const READER_FORMATS = ['table', 'json', 'csv', 'markdown'] as const;
export type ReaderFormat = (typeof READER_FORMATS)[number];

export const ROOT_HELP = '\n--root also takes the address of a published site.';

/** Longer lines of prose are hard to read, however wide the terminal is. */
const WIDEST_PAGE = 120;

/** The bundler defers a `require` until it is reached. Starting this library takes longer than a small query does. */
const widthOf = (text: string): number => require('string-width').default(text);

export function printPage(blocks: readonly Block[], format: ReaderFormat): void {
  const columns = Math.min(process.stdout.columns || WIDEST_PAGE, WIDEST_PAGE);
  print(format === 'markdown' ? pageAsMarkdown(blocks) : pageAsText(blocks, { columns, paint, widthOf }));
}

export function tellUnreadable(file: string, rule: string): void {
  tell(`Left out ${file}, which cannot be read (${rule}). \`skill-compat validate\` says how to fix it.`);
}
