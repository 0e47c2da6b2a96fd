import type { ListingSummary } from '../clients/listing-summary.js';
import { clientLabel } from '../format/known-clients.js';
import { groupBy } from '../format/values.js';
import { termOf, valuesOf } from '../format/vocabulary.js';
import { allOf } from '../messages/en/words.js';
import { type Block, section, type TableRow } from './page.js';

const STATUSES = valuesOf('listing');
const MOST_NAMES = 8;

const someOf = (names: readonly string[]) =>
  allOf(
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names,
  );

function rowOf({ client, version, model, skills, collisions, characters }: ListingSummary): TableRow {
  const byStatus = groupBy(skills, ({ status }) => status);
  const cut = (['shortened', 'name-only', 'absent'] as const).flatMap((status) => {
    const names = byStatus.get(status)?.map(({ name }) => name) ?? [];
    // Where no description is sent, the names would only repeat the count.
    const isRule = status === 'name-only' && !byStatus.has('full');
    return names.length === 0 || isRule ? [] : `${termOf('listing', status).label}: ${someOf(names)}.`;
  });
  return {
    cells: [
      [clientLabel(client), version, model].filter(Boolean).join(' '),
      ...STATUSES.map((status) => String(byStatus.get(status)?.length ?? 0)),
      characters.toLocaleString('en-GB'),
    ],
    notes: [...cut, ...(collisions.length > 0 ? [`Names that collide: ${someOf(collisions)}.`] : [])],
  };
}

/** One table for each choice of sets, with a row for each client. */
export function listingsPage(listings: readonly ListingSummary[], title: string): Block[] {
  const header = ['Client', ...STATUSES.map((status) => termOf('listing', status).label), 'Characters'];
  return [...groupBy(listings, ({ sets = [] }) => allOf(sets))].flatMap(([sets, group]) =>
    section(2, sets ? `${title}: ${sets}` : title, [{ kind: 'table', header, rows: group.map(rowOf) }]),
  );
}
