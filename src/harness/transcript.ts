import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DrivenClient, Variables } from '../clients/client.js';
import { readSession, type Session } from '../clients/transcript/session.js';
import type { Finished } from '../exec/process.js';
import { explainEnding } from './ending.js';

export interface FinishedRun {
  client: DrivenClient;
  finished: Finished;
  /** The environment that the client had, which says where its home is. */
  env: Variables;
  /** The time limit. */
  seconds: number;
  /** Takes keys and this machine's paths out of a text. */
  clean(text: string): string;
}

/** What a client that we started did, by the same readers as `import`. */
export function readRun(run: FinishedRun): Session {
  const { client, finished, seconds, clean } = run;
  const session = readSession(client.driver.stream, clean(finished.stdout).split('\n'));
  const saved = savedSession(run, session.id);
  if (saved) {
    session.turn.model ??= saved.turn.model;
    session.turn.tokens ??= saved.turn.tokens;
    // A client may retry a refused request, or cut off an answer, with no event in its stream.
    if (session.turn.ending?.how !== 'finished') session.turn.error ??= saved.turn.error;
    else if (saved.turn.ending?.how === 'broke-off') session.turn.ending = saved.turn.ending;
    session.turn.toolFault ??= saved.turn.toolFault;
    session.addLoads(saved.turn.loads);
    session.offered ??= saved.offered;
  }
  const [stdout, stderr, lateStderr] = [clean(finished.stdout), clean(finished.stderr), finished.lateStderr];
  explainEnding(
    session,
    { ...finished, stdout, stderr, ...(lateStderr !== undefined && { lateStderr: clean(lateStderr) }) },
    seconds,
  );
  return session;
}

function savedSession({ client: { driver, history }, env, clean }: FinishedRun, id?: string): Session | undefined {
  const folder = driver.sessionFolder?.(env.HOME ?? '', env);
  if (!id || !folder || !existsSync(folder) || !history || !('read' in history)) return undefined;
  const end = join(driver.sessionFile?.(id) ?? `${id}.jsonl`);
  const file = readdirSync(folder, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith(end));
  return file ? readSession(history, clean(readFileSync(join(folder, file), 'utf8')).split('\n')) : undefined;
}
