import type { Session } from '../clients/transcript/session.js';
import { exitReason } from '../exec/exit-reason.js';
import type { Finished } from '../exec/process.js';
import { blockKindOf } from '../format/blocks.js';

/** Adds what only the one who started the client can know: why a transcript stops before the run has ended. */
export function explainEnding(session: Session, finished: Finished, seconds: number): void {
  const { ending, error, began } = session.turn;
  const timedOut = finished.how === 'timed-out';
  // A client may report our own signal as an interruption.
  if (ending ? !(timedOut && ending.how === 'stopped') : error) return;
  if (!timedOut) {
    const message = `The client ended ${began ? 'without finishing' : 'before the model began'}. ${exitReason(finished)}`;
    session.block({ message, otherwise: began ? 'unknown' : 'local' });
    return;
  }
  // Some clients retry a refused request for minutes, and say so only on stderr. That time is not the skill's.
  // An error from before the model's last words was recovered from.
  const refusal = ((began ? finished.lateStderr : undefined) ?? finished.stderr)
    .slice(-100_000)
    .split('\n')
    .findLast((message) => /error|fail|retry/i.test(message) && /account|platform/.test(blockKindOf({ message })));
  if (refusal) session.block({ message: `The time limit came after this error: ${refusal.slice(-250)}` });
  else if (began) session.cutShort(`The run was stopped at its time limit of ${seconds} seconds.`);
  else session.block({ message: `The model had not begun within the time limit of ${seconds} seconds.` });
}
