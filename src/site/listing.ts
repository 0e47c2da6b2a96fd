/** Rows on one page of a listing. It keeps every page small, however large the registry. */
export const PAGE_SIZE = 50;

/** Text as a search compares it: without letter case or full-width forms. */
export const searchable = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Values of filters that hold together, such as one client, one layer and that layer's state in that client. */
export type Facet = Record<string, string>;

/** What the browser's filters read from a row. */
export function rowData(texts: readonly (string | undefined)[], facets: readonly Facet[]) {
  return {
    'data-text': searchable([...new Set(texts)].join(' ')),
    'data-facets': [...new Set(facets.map((facet) => String(new URLSearchParams(facet))))].join(' '),
  };
}
