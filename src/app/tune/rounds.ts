import type { Job } from '../../exec/job.js';
import type { Workspace } from '../../exec/workspace.js';
import { CannotRunError } from '../../format/errors.js';
import type { Model } from '../../harness/model.js';
import { replyTo } from '../../journal/replies.js';
import { Blocked } from '../run/blocked.js';
import type { Entry, Matrix } from '../run/matrix.js';
import { type Schedule, type Scheduled, trialsUpTo } from '../run/schedule.js';
import { type Attempt, draftOf, draftRequest, readDraftReply, reasonToRefuse } from './drafts.js';
import { choicesOn, gainOver, missesIn, scoreOf } from './scores.js';
import type { Parts } from './wordings.js';

export const REPEATS = 3;
export const MOST_ROUNDS = 5;

/** The original description, or a draft. */
export interface Candidate {
  round: number;
  description: string;
  refused?: string | undefined;
  trials: Scheduled[];
}

/** Why no more drafts were asked for. */
export type Ending = 'rounds-used' | 'no-training-miss' | 'no-held-out-miss' | 'nothing-seen' | 'no-draft' | 'stopped';

export interface Tuning {
  entry: Entry;
  parts: Parts;
  matrix: Matrix;
  schedule: Schedule;
  /** The model that writes the drafts, and what its replies are kept under. */
  writer: { model: Model; name: string };
  longest: number;
  fresh: boolean | undefined;
  workspace: Workspace;
  job: Job;
}

export async function trialsOf(matrix: Matrix, entry: Entry): Promise<Scheduled[]> {
  const settings = await matrix.open([entry]);
  return trialsUpTo(new Map(settings.map((setting) => [setting, REPEATS])));
}

export const wasSentWhole = ({ trials }: Candidate): boolean =>
  trials.length > 0 && trials.every(({ setting, trial }) => setting.journal.answerTo(trial.key));

/** The best on the held-out part. The training part decides between equal drafts, but only a win replaces the original. */
export function bestOf(candidates: readonly Candidate[], { training, heldOut }: Parts): Candidate {
  return candidates.reduce((best, next) => {
    const gainOn = (tasks: Parts['training']) => {
      const gain = gainOver(choicesOn(tasks, best.trials), choicesOn(tasks, next.trials));
      return gain ? gain.after - gain.before : -1;
    };
    const isBetter = gainOn(heldOut) > 0 || (best.round > 0 && gainOn(heldOut) === 0 && gainOn(training) > 0);
    return wasSentWhole(next) && isBetter ? next : best;
  });
}

/** Tries the original, which `candidates` holds, and then adds one draft after another. */
export async function tryDrafts(candidates: [Candidate, ...Candidate[]], tuning: Tuning): Promise<Ending> {
  const { entry, parts, matrix, schedule, longest, workspace, job } = tuning;
  const attempts: Attempt[] = [];
  for (let last = candidates[0]; ; ) {
    const { description, refused, trials } = last;
    if (refused) attempts.push({ description, refused });
    else {
      await schedule.run(trials);
      if (!wasSentWhole(last) || schedule.problems.length > 0) return 'stopped';
      const training = choicesOn(parts.training, trials);
      const { right, runs } = scoreOf(choicesOn(parts.heldOut, bestOf(candidates, parts).trials));
      const misses = missesIn(training);
      if (training.length === 0 || runs === 0) return 'nothing-seen';
      if (!gainOver(choicesOn(parts.training, candidates[0].trials), training))
        throw new CannotRunError(
          `Draft ${last.round} was answered by another model than the original, so they cannot be compared. Name one with --model, or start again with --fresh.`,
        );
      if (misses.length === 0) return 'no-training-miss';
      if (right === runs) return 'no-held-out-miss';
      attempts.push({ description, misses });
    }
    const round = last.round + 1;
    if (round > MOST_ROUNDS) return 'rounds-used';
    if (!schedule.hasTokensLeft()) return 'stopped';

    const next = await askForDraft(attempts, tuning);
    if (next === undefined) return 'no-draft';
    job.progress(`Draft ${round}: ${next}`);
    const subject = draftOf(entry.subject, next, workspace);
    const reason = reasonToRefuse(subject, entry.subject, attempts, longest);
    if (reason) job.progress(`It is not tried. ${reason}`);
    const draft = { ...entry, subject, revision: `draft ${round}`, inputsFrom: entry.subject };
    last = { round, description: next, refused: reason, trials: reason ? [] : await trialsOf(matrix, draft) };
    candidates.push(last);
  }
}

/** A draft is kept under its request, so the same command meets the same drafts, whose trials the journal holds. */
function askForDraft(attempts: readonly Attempt[], { entry, writer, longest, fresh }: Tuning) {
  const request = draftRequest(entry.subject, attempts, longest);
  const ask = async () => {
    const reply = await writer.model.ask(request);
    if ('block' in reply) throw new Blocked(`The model that writes the drafts is blocked: ${reply.block}`);
    return readDraftReply(reply.text);
  };
  return replyTo([writer.name, request], ask, fresh);
}
