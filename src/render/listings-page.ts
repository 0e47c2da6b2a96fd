import { type ListingSummary, spelling } from '../clients/listing-summary.js';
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
    if (names.length === 0) return [];
    const hasNoDescription = status === 'name-only' && !byStatus.has('full') && !byStatus.has('shortened');
    return hasNoDescription ? 'No description is sent.' : `${termOf('listing', status).label}: ${someOf(names)}.`;
  });
  const bySpelling = groupBy(skills, ({ name }) => spelling(name));
  const colliding = collisions.map((name) =>
    bySpelling.get(spelling(name))?.length === 1 ? `${name} (with a skill of the client's own)` : name,
  );
  return {
    cells: [
      [clientLabel(client), version, model].filter(Boolean).join(' '),
      ...STATUSES.map((status) => String(byStatus.get(status)?.length ?? 0)),
      characters.toLocaleString('en-GB'),
    ],
    notes: [...cut, ...(collisions.length > 0 ? [`Names that collide: ${someOf(colliding)}.`] : [])],
  };
}

/** One table for each choice of sets, with a row for each client. */
export function listingsPage(listings: readonly ListingSummary[], title: string): Block[] {
  const header = ['Client', ...STATUSES.map((status) => termOf('listing', status).label), 'Characters'];
  return [...groupBy(listings, ({ sets = [] }) => allOf(sets))].flatMap(([sets, group]) =>
    section(2, sets ? `${title}: ${sets}` : title, [{ kind: 'table', header, rows: group.map(rowOf) }]),
  );
}
