import { reportIdFor, shortHash } from '../../format/layout.js';
import type { Report } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import type { Destination } from '../importer.js';

/** Which run of which session a transcript is about. */
export interface Place {
  sessionId: string | undefined;
  /** It is a saved session, and not a headless stream. */
  isSaved: boolean;
  task: string;
  earlierTurns: number;
  /** How many of those had the same task. */
  repeat: number;
  /** The time is the file's, and was not typed. */
  hasOwnTime: boolean;
}

/** A stream's task is typed in again, so only its words are compared. */
export const wordsOf = (task = ''): string =>
  task
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/**
 * The id for a run's report, which does not depend on how the run was judged, and the report that holds it already.
 * A stream and its saved session are one run, though they share only the session's id and the task.
 */
export function identify(report: Omit<Report, 'id'>, place: Place, { reports }: Destination) {
  const { sessionId, isSaved, task, earlierTurns, repeat, hasOwnTime } = place;
  const { skill, client, testedAt } = report;
  const bySession = (saved: boolean) => canonical([skill, client.name, sessionId, saved, wordsOf(task), repeat]);
  const byContent = (id?: string) => canonical([skill, client, testedAt, id, earlierTurns, task]);
  // The day may have been typed. A report that followed a withdrawn one has a number after its id.
  const stem = reportIdFor(report).slice('YYYY-MM-DD'.length);
  const find = (seed: string) => reports.find(({ value }) => value.id.includes(`${stem}-${shortHash(seed)}`));

  const [sameKind, otherKind] = sessionId ? [isSaved, !isSaved].map((saved) => find(bySession(saved))) : [];
  const isAnother = hasOwnTime && sameKind !== undefined && sameKind.value.testedAt !== testedAt;
  return {
    id: reportIdFor(report, sessionId && !isAnother ? bySession(isSaved) : byContent(sessionId)),
    // The first release named every report by its content, mostly without the session's id.
    held: find(byContent(sessionId)) ?? find(byContent()) ?? (isAnother ? undefined : (sameKind ?? otherKind)),
  };
}
