import { groupBy } from '../../format/values.js';
import type { Search } from './search.js';

declare global {
  interface Window {
    /** The HTML of every row of a listing that has more than one page: JSON, gzipped, in base64. Its rows.js sets it. */
    allRows?: string;
  }
}

/** Only known while the site's script first runs. */
const ASSETS = (document.currentScript as HTMLScriptElement | null)?.src;

/** As a script, because a page that was opened from disk may not fetch. */
const load = (src: string) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

export const isHeading = (row: HTMLElement): boolean => 'heading' in row.dataset;

/** A row's opening tag, which is all that the filters read, then its content and its closing tag. */
const ROW = /^(<\w+(?: [\w-]+(?:="[^"]*")?)*>)(.*)(<\/\w+>)$/s;

/** All the rows of a listing, over all of its pages. They and the search are loaded when they are first needed. */
export class Rows {
  /** Parsing every row would take seconds in a large registry, so a row gets its content when it is first shown. */
  readonly #contents = new Map<HTMLElement, string>();
  readonly #headings = new Map<HTMLElement, HTMLElement | undefined>();
  #search: Search | undefined;

  private constructor(elements: readonly HTMLElement[], contents: readonly string[]) {
    let heading: HTMLElement | undefined;
    for (const [index, element] of elements.entries()) {
      this.#contents.set(element, contents[index] ?? element.innerHTML);
      if (isHeading(element)) heading = element;
      else this.#headings.set(element, heading);
    }
  }

  static async of(onPage: readonly HTMLElement[], src: string | undefined): Promise<Rows> {
    if (!src) return new Rows(onPage, []);
    await load(src);
    const packed = new Blob([Uint8Array.from(atob(window.allRows ?? ''), (byte) => byte.charCodeAt(0))]);
    const rows: string[] = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).json();
    const parts = rows.map((html) => ROW.exec(html) ?? []);
    const template = document.createElement('template');
    template.innerHTML = parts.map(([, opening, , closing]) => `${opening}${closing}`).join('');
    return new Rows(
      [...template.content.children] as HTMLElement[],
      parts.map((part) => part[2] ?? ''),
    );
  }

  /** Those that match the words, best first. With no words, all. */
  async matching(query: string): Promise<{ rows: HTMLElement[]; isExact: boolean }> {
    const rows = [...this.#headings.keys()];
    if (!query.trim()) return { rows, isExact: true };
    if (!window.searchOf) await load(new URL('search.js', ASSETS).href);
    // A row that is about no skill is found by what it shows.
    const shown = (row: HTMLElement) =>
      'skill' in row.dataset ? '' : this.#contents.get(row)?.replace(/<[^>]*?(?:reports\/([^"]*)\.html")?>/g, ' $1 ');
    this.#search ??= window.searchOf?.(
      rows.map((row) => ({ skill: Number(row.dataset.skill), text: `${row.dataset.text ?? ''} ${shown(row)}` })),
    );
    const { found = [], isExact = true } = this.#search?.(query) ?? {};
    return { rows: found.flatMap((index) => rows[index] ?? []), isExact };
  }

  /** Ready to be shown, under their headings. */
  grouped(rows: readonly HTMLElement[]): HTMLElement[] {
    const elements = [...groupBy(rows, (row) => this.#headings.get(row))].flatMap(([heading, own]) =>
      heading ? [heading, ...own] : own,
    );
    for (const element of elements) if (!element.hasChildNodes()) element.innerHTML = this.#contents.get(element) ?? '';
    return elements;
  }
}
