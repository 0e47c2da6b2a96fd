import { choiceCode, PAGE_SIZE } from '../listing.js';
import { controlWords } from '../page-language.js';
import { showCommand } from './command.js';
import { isHeading, Rows } from './rows.js';

type Control = HTMLInputElement | HTMLSelectElement;

/** Filters a listing's rows, over all of its pages, and keeps the filters in the address. */
export function enableFilters(listing: HTMLElement): void {
  const part = (selector: string) => listing.querySelector(selector) as HTMLElement;
  const words = controlWords();
  const [form, body, count] = [part('form'), part('[data-rows]'), part('.count')];
  const more = listing.querySelector<HTMLElement>('[data-more]');
  const controls = [...form.querySelectorAll<Control>('[name]')];
  const choices = [...form.querySelectorAll('option')].filter(({ value }) => value);
  const page = { rows: [...body.children] as HTMLElement[], count: count.textContent };
  const notice = Object.assign(document.createElement('p'), { className: 'notice', hidden: true });
  notice.setAttribute('role', 'alert');
  count.before(notice);
  let loading: Promise<Rows> | undefined;
  let limit = PAGE_SIZE;
  let wasTyping = false;

  const chosen = () => new URLSearchParams(controls.flatMap(({ name, value }) => (value ? [[name, value]] : [])));

  /** A row matches if one of its facets holds every choice at once. */
  async function find(filters: URLSearchParams) {
    const wanted = choices.flatMap(({ selected }, index) => (selected ? choiceCode(index) : []));
    loading ??= Rows.of(page.rows, listing.dataset.listing);
    const all = await loading;
    const { rows, isExact } = await all.matching(filters.get('q') ?? '');
    const found = rows.filter(({ dataset: { facets = '' } }) =>
      facets.split(' ').some((facet) => wanted.every((code) => facet.split('.').includes(code))),
    );
    const note = words.matches(found.length, listing.dataset.all ?? '');
    return {
      rows: all.grouped(found.slice(0, limit)),
      count: isExact || found.length === 0 ? note : `${note} · ${words.similar}`,
      hasMore: found.length > limit,
    };
  }

  async function show(): Promise<void> {
    const filters = chosen();
    const isFiltered = String(filters) !== '';
    let shown = { ...page, hasMore: false };
    if (isFiltered) {
      if (!loading) count.textContent = words.searching;
      shown = await find(filters).catch(() => {
        loading = undefined;
        return { ...shown, count: words.notLoaded };
      });
      if (String(filters) !== String(chosen())) return;
    }
    body.replaceChildren(...shown.rows);
    count.textContent = shown.count;
    if (more) more.hidden = !shown.hasMore;
    part('[data-none]').hidden = shown.rows.length > 0;
    listing.classList.toggle('filtered', isFiltered);
    showClient(listing, shown.rows, filters.get('client'));
  }

  /** Each choice is a step for Back, and so is a search, but not each of its letters. */
  function change(isTyping: boolean): void {
    const query = String(chosen());
    history[isTyping && wasTyping ? 'replaceState' : 'pushState'](null, '', query ? `?${query}` : location.pathname);
    [wasTyping, limit, notice.hidden] = [isTyping, PAGE_SIZE, true];
    void show();
  }

  function readAddress(): void {
    const given = new URLSearchParams(location.search);
    const unknown = controls.flatMap((control) => {
      const value = given.get(control.name) ?? '';
      control.value = value;
      if (value) control.closest('details')?.setAttribute('open', '');
      if (!(control instanceof HTMLSelectElement) || control.selectedIndex >= 0) return [];
      control.value = '';
      return words.unknownValue(control.labels[0]?.textContent ?? control.name, value);
    });
    Object.assign(notice, { textContent: unknown.join(' '), hidden: unknown.length === 0 });
    wasTyping = false;
    void show();
  }

  form.addEventListener('input', ({ target }) => change(target instanceof HTMLInputElement));
  form.addEventListener('submit', (event) => event.preventDefault());
  // The event comes before the controls are cleared.
  form.addEventListener('reset', () => setTimeout(() => change(false)));
  more?.addEventListener('click', () => {
    limit += PAGE_SIZE;
    void show();
  });
  addEventListener('popstate', readAddress);
  // A page that Back takes from memory comes with its controls cleared.
  addEventListener('pageshow', ({ persisted }) => persisted && setTimeout(readAddress));
  if (location.search) readAddress();
}

/** Leaves only the chosen client's column and lines, and puts its name into commands and links. */
function showClient(listing: HTMLElement, rows: readonly HTMLElement[], client: string | null): void {
  for (const each of listing.querySelectorAll<HTMLElement>('[data-client]')) {
    each.hidden = client !== null && !each.dataset.client?.split(' ').includes(client);
  }
  const columns = [...listing.querySelectorAll<HTMLElement>('thead th')];
  for (const row of rows) {
    if (!(row instanceof HTMLTableRowElement)) continue;
    for (const cell of row.cells) {
      if (isHeading(row)) cell.colSpan = columns.filter(({ hidden }) => !hidden).length;
      else cell.hidden = columns[cell.cellIndex]?.hidden ?? false;
    }
  }
  for (const each of listing.querySelectorAll<HTMLElement>('[data-takes-client]')) {
    const code = each.querySelector('code');
    if (code) showCommand(code, code.textContent.replace(/\S+$/, client ?? each.dataset.takesClient ?? ''));
    if (each instanceof HTMLAnchorElement)
      each.href = each.href.replace(/&client=[^&]*$/, '') + (client ? `&client=${client}` : '');
  }
}
