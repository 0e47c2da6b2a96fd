import { PAGE_SIZE, searchable, tag } from '../listing.js';

declare global {
  interface Window {
    /** The HTML of every row of a listing that has more than one page. Its rows.js sets it. */
    allRows?: string[];
  }
}

type Control = HTMLInputElement | HTMLSelectElement;

/** Filters a listing's rows, over all of its pages, and keeps the filters in the address. */
export function enableFilters(listing: HTMLElement): void {
  const part = (selector: string) => listing.querySelector(selector) as HTMLElement;
  const form = listing.querySelector('form');
  if (!form) return;
  const [body, count, more] = [part('[data-rows]'), part('[data-count]'), part('[data-more]')];
  const controls = [...form.querySelectorAll<Control>('[name]')];
  const page = { rows: [...body.children] as HTMLElement[], count: count.textContent };
  let everyRow = listing.dataset.listing ? undefined : Promise.resolve(page.rows);
  let limit = PAGE_SIZE;

  const chosen = () => new URLSearchParams(controls.flatMap(({ name, value }) => (value ? [[name, value]] : [])));

  async function show(): Promise<void> {
    const filters = chosen();
    const isFiltered = filters.size > 0;
    let rows = page.rows;
    let note = page.count;
    if (isFiltered) {
      if (!everyRow) count.textContent = 'Searching every page…';
      everyRow ??= loadRows(listing.dataset.listing ?? '');
      const all = await everyRow.catch(() => {
        everyRow = undefined;
      });
      if (String(filters) !== String(chosen())) return;
      rows = (all ?? page.rows).filter(matcher(filters));
      note = all
        ? `${rows.length} of ${all.length} ${listing.dataset.nouns}`
        : `${rows.length} on this page. The other pages could not be loaded.`;
    }
    body.replaceChildren(...rows.slice(0, limit).map(filled));
    count.textContent = note;
    more.hidden = rows.length <= limit;
    part('[data-none]').hidden = rows.length > 0;
    listing.classList.toggle('filtered', isFiltered);
    const client = filters.get('client');
    for (const cell of listing.querySelectorAll<HTMLElement>('[data-client]')) {
      cell.hidden = client === null ? 'onlyFiltered' in cell.dataset : cell.dataset.client !== client;
    }
  }

  function change(): void {
    const query = String(chosen());
    history.replaceState(null, '', query ? `?${query}` : location.pathname);
    limit = PAGE_SIZE;
    void show();
  }

  form.addEventListener('input', change);
  form.addEventListener('submit', (event) => event.preventDefault());
  // The event comes before the controls are cleared.
  form.addEventListener('reset', () => setTimeout(change));
  more.addEventListener('click', () => {
    limit += PAGE_SIZE;
    void show();
  });

  const given = new URLSearchParams(location.search);
  for (const control of controls) {
    control.value = given.get(control.name) ?? '';
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = '';
  }
  if (chosen().size > 0) void show();
}

/** A row matches if it holds every word, and one of its facets holds every other filter at once. */
function matcher(filters: URLSearchParams): (row: HTMLElement) => boolean {
  const words = searchable(filters.get('q') ?? '').split(/\s+/);
  const wanted = [...filters].flatMap(([name, value]) => (name === 'q' ? [] : [tag(name, value)]));
  return ({ dataset: { text = '', facets = '' } }) =>
    words.every((word) => text.includes(word)) &&
    facets.split(' ').some((facet) => wanted.every((each) => facet.split(',').includes(each)));
}

/** A row's opening tag, which is all that the filters read, then its content and its closing tag. */
const ROW = /^(<\w+(?: [\w-]+(?:="[^"]*")?)*>)(.*)(<\/\w+>)$/s;

/** Parsing every row would take seconds in a large registry, so a row gets its content when it is first shown. */
const contents = new WeakMap<HTMLElement, string>();

/** As a script, because a page that was opened from disk may not fetch. */
async function loadRows(src: string): Promise<HTMLElement[]> {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
  const parts = (window.allRows ?? []).map((html) => ROW.exec(html) ?? []);
  const template = document.createElement('template');
  template.innerHTML = parts.map(([, opening, , closing]) => `${opening}${closing}`).join('');
  const rows = [...template.content.children] as HTMLElement[];
  for (const [index, row] of rows.entries()) contents.set(row, parts[index]?.[2] ?? '');
  return rows;
}

function filled(row: HTMLElement): HTMLElement {
  if (!row.hasChildNodes()) row.innerHTML = contents.get(row) ?? '';
  return row;
}
