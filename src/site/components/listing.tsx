import { gzipSync } from 'node:zlib';
import { type ComponentChildren, cloneElement, type VNode } from 'preact';
import type { Noun } from '../../messages/en/site.js';
import type { SkillResults } from '../../results/index.js';
import { choiceCode, PAGE_SIZE } from '../listing.js';
import type { SiteFile } from '../output-folder.js';
import { beside, localised } from '../routes.js';
import type { Site } from '../site.js';
import type { Facet, Filter } from './filters.js';
import { messages, pageFile, renderAt } from './layout.js';

interface RowsProps {
  'data-rows': true;
  dangerouslySetInnerHTML: { __html: string };
}

/** What the filters and the search find a row by. A skill stands for its name, source and purpose. */
interface Findable {
  facets: readonly Facet[];
  skill?: SkillResults | undefined;
  texts?: readonly (string | undefined)[];
}

interface Listing<Item> {
  route: string;
  noun: Noun;
  items: readonly Item[];
  /** One element, and no component. */
  row(item: Item): VNode;
  find(item: Item): Findable;
  /** An element with `data-heading`, which stands once over the neighbouring rows that share it. */
  heading?(item: Item): VNode;
  /** Spreads `rows` on the element that holds them. */
  frame(rows: RowsProps, isFirst: boolean): VNode;
  searchHint: string;
  filters: readonly Filter[];
  page(listing: VNode, isFirst: boolean): VNode;
}

const ALL_ROWS = 'rows.js';
const pageName = (number: number) => (number === 1 ? 'index.html' : `page-${number}.html`);

/** A list's pages, for reading without JavaScript, and all of its rows in one script, for the filters. */
export function listingFiles<Item>(site: Site, listing: Listing<Item>): SiteFile[] {
  const { route, noun, items, heading } = listing;
  const { lists, counted } = site.say;
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const dataOf = rowData(site, listing.filters);
  // Each row is on a page and in the script, and rendering is most of a build's time.
  const rendered: string[] = [];
  const rowsFrom = (start: number, end?: number) => {
    let above = '';
    return items.slice(start, end).flatMap((item, offset) => {
      const row =
        rendered[start + offset] ??
        renderAt(site, route, () => cloneElement(listing.row(item), dataOf(listing.find(item))));
      if (pages > 1) rendered[start + offset] = row;
      const own = heading ? renderAt(site, route, () => heading(item)) : '';
      const isNew = own !== above;
      above = own;
      return isNew ? [own, row] : row;
    });
  };
  const files = Array.from({ length: pages }, (_, index): SiteFile => {
    const [start, end] = [index * PAGE_SIZE, Math.min(items.length, (index + 1) * PAGE_SIZE)];
    const page = (__html: string) =>
      listing.page(
        <div data-listing={pages > 1 ? ALL_ROWS : ''} data-all={counted(items.length, noun)}>
          <FilterForm {...listing} />
          <p class="count" role="status">
            {pages > 1 ? lists.range(start + 1, end, counted(items.length, noun)) : counted(items.length, noun)}
          </p>
          {listing.frame({ 'data-rows': true, dangerouslySetInnerHTML: { __html } }, index === 0)}
          <p class="notice" data-none hidden>
            {lists.none(noun)}
          </p>
          {pages > 1 && (
            <button type="button" data-more hidden>
              {lists.showMore}
            </button>
          )}
          {pages > 1 && <Pager current={index + 1} pages={pages} />}
        </div>,
        index === 0,
      );
    const own = beside(route, pageName(index + 1));
    return {
      path: localised(own, site.language),
      text() {
        const rows = rowsFrom(start, end).join('');
        return pageFile(site, own, () => page(rows)).text();
      },
    };
  });
  // Packed, the second copy of the rows takes a tenth of the room.
  const allRows = () => `window.allRows="${gzipSync(JSON.stringify(rowsFrom(0))).toString('base64')}";\n`;
  return pages > 1 ? [...files, { path: localised(beside(route, ALL_ROWS), site.language), text: allRows }] : files;
}

/** In the order of the form. */
const inOrder = (filters: readonly Filter[]) =>
  [false, true].map((rare) => filters.filter(({ isRare = false }) => isRare === rare));

function rowData({ skillNumbers }: Site, filters: readonly Filter[]) {
  const choices = inOrder(filters)
    .flat()
    .flatMap(({ name, options }) => options.map(([value]) => `${name}=${value}`));
  const codes = new Map(choices.map((choice, index) => [choice, choiceCode(index)]));
  const encoded = (facet: Facet) =>
    Object.entries(facet).flatMap(([name, values]) =>
      [values].flat().flatMap((value) => codes.get(`${name}=${value}`) ?? []),
    );
  return ({ facets, skill, texts }: Findable) => ({
    'data-facets': [...new Set(facets.map((facet) => encoded(facet).join('.')))].join(' '),
    'data-skill': skill && skillNumbers.get(skill),
    'data-text': texts && [...new Set(texts)].filter(Boolean).join(' '),
  });
}

function FilterForm({ searchHint, filters }: { searchHint: string; filters: readonly Filter[] }) {
  const { lists } = messages();
  const [common = [], rare = []] = inOrder(filters);
  return (
    <search>
      <form class="filters" autocomplete="off">
        <label class="search">
          {lists.search}
          <input type="search" name="q" placeholder={searchHint} />
        </label>
        {common.map(select)}
        <button type="reset">{lists.clear}</button>
        {rare.length > 0 && (
          <details>
            <summary>{lists.moreFilters}</summary>
            <div class="filters">{rare.map(select)}</div>
          </details>
        )}
      </form>
    </search>
  );
}

function select({ name, options }: Filter) {
  const { label, any } = messages().filters[name];
  return (
    <div>
      <label for={`filter-${name}`}>{label}</label>
      <select id={`filter-${name}`} name={name}>
        <option value="">{any}</option>
        {options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
    </div>
  );
}

function Pager({ current, pages }: { current: number; pages: number }) {
  const { lists } = messages();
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
    <nav class="pager" aria-label={lists.pages}>
      {links}
      {current < pages && (
        <a href={pageName(current + 1)} rel="next">
          {lists.next}
        </a>
      )}
    </nav>
  );
}
