import type { ComponentChildren, VNode } from 'preact';
import { plural } from '../../messages/en/words.js';
import { PAGE_SIZE } from '../listing.js';
import type { SiteFile } from '../output-folder.js';
import { beside } from '../routes.js';
import type { Site } from '../site.js';
import { pageFile, renderAt } from './layout.js';

export interface Filter {
  name: string;
  label: string;
  /** What the empty choice is called. */
  any: string;
  options: readonly (readonly [value: string, label: string])[];
}

interface RowsProps {
  'data-rows': true;
  dangerouslySetInnerHTML: { __html: string };
}

interface Listing<Item> {
  route: string;
  noun: string;
  items: readonly Item[];
  /** One element, with `rowData`. */
  row(item: Item): VNode;
  /** Spreads `rows` on the element that holds them. */
  frame(rows: RowsProps): VNode;
  searchHint: string;
  filters: readonly Filter[];
  page(listing: VNode, isFirst: boolean): VNode;
}

const ALL_ROWS = 'rows.js';
const pageName = (number: number) => (number === 1 ? 'index.html' : `page-${number}.html`);

/** A list's pages, for reading without JavaScript, and all of its rows in one script, for the filters. */
export function listingFiles<Item>(site: Site, listing: Listing<Item>): SiteFile[] {
  const { route, noun, items } = listing;
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  // Each row is on a page and in the script, and rendering is most of a build's time.
  const rendered: string[] = [];
  const rowAt = (item: Item, index: number) => {
    rendered[index] ??= renderAt(site, route, listing.row(item));
    return rendered[index];
  };
  const files = Array.from({ length: pages }, (_, index) =>
    pageFile(site, beside(route, pageName(index + 1)), () => {
      const start = index * PAGE_SIZE;
      const shown = items.slice(start, start + PAGE_SIZE).map((item, offset) => rowAt(item, start + offset));
      return listing.page(
        <div class="listing" data-listing={pages > 1 ? ALL_ROWS : ''} data-nouns={`${noun}s`}>
          <FilterForm {...listing} />
          <p class="count" role="status" data-count>
            {pages > 1 && `${start + 1} to ${start + shown.length} of `}
            {plural(items.length, noun)}
          </p>
          {listing.frame({ 'data-rows': true, dangerouslySetInnerHTML: { __html: shown.join('') } })}
          <p class="notice" data-none hidden>
            No {noun} matches. Try fewer words, or clear the filters.
          </p>
          <button type="button" data-more hidden>
            Show more
          </button>
          {pages > 1 && <Pager current={index + 1} pages={pages} />}
        </div>,
        index === 0,
      );
    }),
  );
  const allRows = () => `window.allRows=${JSON.stringify(items.map(rowAt))};\n`;
  return pages > 1 ? [...files, { path: beside(route, ALL_ROWS), text: allRows }] : files;
}

function FilterForm({ searchHint, filters }: { searchHint: string; filters: readonly Filter[] }) {
  return (
    <search>
      <form class="filters needs-script">
        <label class="search">
          Search
          <input type="search" name="q" placeholder={searchHint} autocomplete="off" />
        </label>
        {filters.map(({ name, label, any, options }) => (
          <div>
            <label for={`filter-${name}`}>{label}</label>
            <select id={`filter-${name}`} name={name}>
              <option value="">{any}</option>
              {options.map(([value, text]) => (
                <option value={value}>{text}</option>
              ))}
            </select>
          </div>
        ))}
        <button type="reset">Clear</button>
      </form>
    </search>
  );
}

function Pager({ current, pages }: { current: number; pages: number }) {
  const near = Array.from({ length: 7 }, (_, index) => current - 3 + index).filter((each) => each > 1 && each < pages);
  const links: ComponentChildren = [1, ...near, pages].map((number, index, numbers) => (
    <>
      {number > (numbers[index - 1] ?? 0) + 1 && <span>…</span>}
      <a href={pageName(number)} aria-current={number === current ? 'page' : undefined}>
        {number}
      </a>
    </>
  ));
  return (
    <nav class="pager" aria-label="Pages">
      {links}
      {current < pages && (
        <a href={pageName(current + 1)} rel="next">
          Next
        </a>
      )}
    </nav>
  );
}
