import { TRANSCRIPTS } from '../clients.generated.js';
import { isRecord } from '../values.js';
import type { ForeignShape } from './shape.js';

/** The fields by which one event gives its client away: `true` for one that is there, or a pattern for its whole text. */
export type Mark = Readonly<Record<string, string | true>>;

const hasMark = (event: Record<string, unknown>, mark: Mark) =>
  Object.entries(mark).every(([key, wanted]) =>
    wanted === true ? key in event : typeof event[key] === 'string' && new RegExp(`^(?:${wanted})$`).test(event[key]),
  );

/** What agent clients print when headless, and what they save. */
export const TRANSCRIPT_SHAPES: readonly ForeignShape[] = TRANSCRIPTS.map(({ id, label, marks }) => ({
  id,
  label,
  matches: (value) => isRecord(value) && marks.some((mark) => hasMark(value, mark)),
}));
