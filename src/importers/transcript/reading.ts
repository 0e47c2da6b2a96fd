import { TRANSCRIPTS } from '../../clients/index.js';
import { shortened } from '../../clients/transcript/excerpt.js';
import { isCalled } from '../../clients/transcript/namesakes.js';
import { readSession, type Session, type TranscriptFormat, type Turn } from '../../clients/transcript/session.js';
import { namingOf } from '../../format/naming.js';
import { PATTERNS } from '../../format/schemas/parts.js';
import type { Task } from '../../format/types.js';
import { plural } from '../../messages/en/words.js';
import type { ImportFile } from '../importer.js';

/** A pasted document can be longer than a whole report may be. */
const TASK_CHARACTERS = 20_000;

/** The one message of a transcript that a run is about. `import` and the report builder both start from it. */
export interface ChosenTurn {
  session: Session;
  /** The messages that the client acted on. */
  turns: Turn[];
  turn: Turn;
  earlierTurns: number;
  version: string | undefined;
  model: string | undefined;
}

export function readTurn(
  format: TranscriptFormat,
  file: Pick<ImportFile, 'lines' | 'beside'>,
  wanted: { skill: string | undefined; task: string | undefined },
): ChosenTurn {
  const session = readSession(format, file.lines());
  const turns = session.turns.filter((turn) => turn.began || turn.ending || turn.error);
  const turn = chooseTurn(turns, wanted.skill, wanted.task) ?? session.turn;
  readSubagents(turn, format, file);
  const version = /^\d+\.\d[\w.+-]{0,60}$/.exec(turn.version ?? session.version ?? '')?.[0];
  return { session, turns, turn, earlierTurns: Math.max(0, turns.indexOf(turn)), version, model: asName(turn.model) };
}

/** A client that was made from another may print the very same events. */
export const transcriptsLike = (format: TranscriptFormat) =>
  TRANSCRIPTS.filter((each) => 'read' in each.format && each.format.read === format.read);

/** A skill that a subagent loaded was selected for the task too. */
function readSubagents(turn: Turn, format: TranscriptFormat, file: Pick<ImportFile, 'beside'>): void {
  for (const [id, path] of turn.subagents) {
    const source = path === undefined ? undefined : file.beside.open(path);
    if (source?.kind !== 'file') continue;
    const { turns } = readSession(format, source.lines());
    turn.loads.push(...turns.flatMap(({ loads }) => loads));
    if (turns.every((each) => each.began && !each.hasGap && each.pending.size + each.subagents.size === 0))
      turn.subagents.delete(id);
  }
}

/** The message that the person names, or else the first that asked for the skill, or else the first. */
function chooseTurn(turns: readonly Turn[], skill: string | undefined, task: string | undefined): Turn | undefined {
  const named = turns.filter((turn) => task !== undefined && turn.task?.trim() === task.trim());
  const candidates = named.length > 0 ? named : turns;
  return (
    candidates.find(
      (turn) =>
        skill !== undefined && turn.loads.some(({ name, status }) => status !== 'looked' && isCalled(skill, name)),
    ) ?? candidates[0]
  );
}

export function taskOf(skill: string, text: string, earlierTurns: number): Task {
  const whole = text.length <= TASK_CHARACTERS;
  return {
    text: whole ? text : shortened(text, 1000),
    fidelity: whole ? 'verbatim' : 'summary-only',
    naming: namingOf(skill, text),
    ...(earlierTurns > 0 && { laterTurn: true, context: `It followed ${plural(earlierTurns, 'earlier message')}.` }),
  };
}

const asName = (text: string | undefined) =>
  text && text.length <= 200 && new RegExp(PATTERNS.name, 'u').test(text) ? text : undefined;
