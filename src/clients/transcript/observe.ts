import { blockKindOf } from '../../format/blocks.js';
import type { Run, Selection } from '../../format/types.js';
import { excerpt } from './excerpt.js';
import type { Session, TranscriptFormat, Turn } from './session.js';
import type { Load } from './skill-loads.js';

export type Observed = Pick<Run, 'block' | 'selection' | 'outcome' | 'usage'>;

const fold = (name: string) => name.normalize('NFC').toLowerCase().replaceAll(' ', '-');

/** Clients put `/` or a plugin's name in front of a skill's. */
export const isCalled = (skill: string, name: string): boolean =>
  [name, name.slice(Math.max(name.lastIndexOf(':'), name.lastIndexOf('/')) + 1)].some(
    (each) => fold(each) === fold(skill),
  );

export const loadsIn = (turn: Turn, skill: string): Load[] =>
  turn.loads.filter((load) => load.names.some((name) => isCalled(skill, name)));

export interface Question {
  format: TranscriptFormat;
  session: Session;
  turn: Turn;
  skill: string;
  task: string;
}

/** What one turn shows of a skill, and no more. A finished answer is no outcome, since it may be a question. */
export function observe(question: Question): Observed {
  const { began, ending, error, tokens, seconds, toolCalls } = question.turn;
  const cause = ending?.how === 'blocked' ? ending.error : ending ? undefined : error;
  const block: Run['block'] = cause && {
    kind: blockKindOf(cause),
    stage: began ? 'mid-run' : 'before-start',
    message: excerpt(cause.message) || 'The client reported an error, and gave no message.',
  };
  if (!began) return { block };
  return {
    block,
    selection: selectionOf(question, ending !== undefined && !block),
    outcome: ending?.how === 'broke-off' ? { status: 'failed', summary: ending.why } : undefined,
    usage: ending && !block ? { seconds, tokens, toolCalls } : undefined,
  };
}

function selectionOf({ format, session, turn, skill, task }: Question, reachedItsEnd: boolean): Selection | undefined {
  const loads = loadsIn(turn, skill);
  const arrived = loads.find((load) => load.arrived);
  if (arrived) return { status: 'selected', evidence: arrived.evidence() };

  const { silentCall } = format;
  const call = `${silentCall?.prefix}${skill}`;
  const words = silentCall ? task.split(/[^\p{L}\p{N}/$_-]+/u) : [];
  if (silentCall?.loadsIfOffered && words[0] === call && session.offered?.includes(skill)) {
    const evidence = `The task starts with ${call}, which the client lists as a skill and expands before the model starts.`;
    return { status: 'selected', evidence };
  }
  if (loads[0]) return { status: 'attempted', evidence: loads[0].evidence() };
  if (!reachedItsEnd || words.includes(call)) return undefined;

  const earlierTurns = session.turns.slice(0, session.turns.indexOf(turn));
  if (earlierTurns.some((each) => loadsIn(each, skill).some((load) => load.arrived))) return undefined;

  // A skill's name is inside its file, and its folder may have any name, so a failed read could be of this one.
  const failedRead = turn.loads.every((load) => !load.arrived) && turn.loads.find((load) => load.byFile);
  if (failedRead) {
    const evidence = `${failedRead.evidence()} (The folder has another name, so it may have meant another skill.)`;
    return { status: 'attempted', evidence };
  }
  const other = turn.loads.find((load) => load.arrived)?.names.at(-1);
  const instead = other ? ` It loaded "${excerpt(other, 80)}".` : '';
  return {
    status: 'not-selected',
    evidence: `The run reached its end, and no tool call asked for the skill.${instead}`,
  };
}
