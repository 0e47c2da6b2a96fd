/** Rows on one page of a listing. It keeps every page small, however large the registry. */
export const PAGE_SIZE = 50;

/** Text as a search compares it: without letter case or full-width forms. */
export const searchable = (text: string): string => text.normalize('NFKC').toLowerCase();

/** A filter's value, as a row carries it. */
export const tag = (filter: string, value: string): string => `${filter}:${value}`;

/** Tags that hold together, such as one client, one layer and that layer's state in that client. */
export type Facet = string[];

/** What the browser's filters read from a row. */
export function rowData(texts: readonly (string | undefined)[], facets: readonly Facet[]) {
  return { 'data-text': searchable([...new Set(texts)].join(' ')), 'data-facets': facets.join(' ') };
}
