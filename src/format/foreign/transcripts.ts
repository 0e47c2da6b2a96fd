import { TRANSCRIPTS } from '../clients.generated.js';
import { isRecord } from '../values.js';
import type { ForeignFormat } from './shape.js';

/** The fields that show whose event it is, by path: `true` for one that is there, or a pattern for its whole text. */
export type Mark = Readonly<Record<string, string | true>>;

export const EVENTS_TO_TRY = 20;

const hasMark = (event: unknown, mark: Mark) =>
  Object.entries(mark).every(([path, wanted]) => {
    const value = path.split('.').reduce((at, key) => (isRecord(at) ? at[key] : undefined), event);
    return wanted === true
      ? value !== undefined
      : typeof value === 'string' && new RegExp(`^(?:${wanted})$`).test(value);
  });

/** Clients copy each other's events and add to them, so the mark with the most fields decides. */
export function transcriptShapeOf(events: readonly unknown[]): ForeignFormat | undefined {
  const first = events.slice(0, EVENTS_TO_TRY);
  return TRANSCRIPTS.flatMap(({ id, label, marks }) => marks.map((mark: Mark) => ({ id, label, mark })))
    .filter(({ mark }) => first.some((event) => hasMark(event, mark)))
    .sort((a, b) => Object.keys(b.mark).length - Object.keys(a.mark).length)[0];
}
