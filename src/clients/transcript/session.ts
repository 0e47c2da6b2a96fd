import type { ClientError } from '../../format/blocks.js';
import type { Mark } from '../../format/foreign/transcripts.js';
import type { ValueOf } from '../../format/vocabulary.js';
import { parseRow, type Row } from './row.js';
import { type Call, type CallResult, type Load, loadsOf, mayLoadSkill } from './skill-loads.js';

export type Ending =
  | { how: 'finished' }
  /** The run used up its turns, time or output. */
  | { how: 'broke-off'; why: string }
  | { how: 'blocked'; error: ClientError };

/** One message of the person's, and all that the client did about it. */
export interface Turn {
  task?: string | undefined;
  at?: string | undefined;
  model?: string | undefined;
  /** Where it can differ from that of the session. */
  version?: string | undefined;
  /** The model said or did something. */
  began: boolean;
  loads: Load[];
  /** What the model said after its last tool call. */
  answer: string;
  toolCalls: number;
  tokens?: number | undefined;
  seconds?: number | undefined;
  /** Nothing if the transcript stops first. */
  ending?: Ending | undefined;
  /** An error that the client has not recovered from so far. */
  error?: ClientError | undefined;
}

export interface TranscriptFormat {
  /** One event with any of these is enough to tell the format from all others. */
  marks: Mark[];
  read(row: Row, session: Session): void;
  /** How a task that starts with a skill's name makes the client load it with no event in the transcript. */
  silentCall?: { prefix: string; loadsIfOffered: boolean };
}

const ANSWER_CHARACTERS = 1_000_000;

const newTurn = (): Turn => ({ began: false, loads: [], answer: '', toolCalls: 0 });

/** What a transcript shows, in words that all clients share. It keeps no tool output, so a transcript can be any size. */
export class Session {
  /** Tells two sessions apart where their events have no time. */
  id: string | undefined;
  version: string | undefined;
  os: ValueOf<'os'> | undefined;
  surface: ValueOf<'surface'> | undefined;
  /** The skills that the client says it has. */
  offered: string[] | undefined;
  /** The model that is set for the turns to come. */
  nextModel: string | undefined;
  turn: Turn = newTurn();
  readonly turns: Turn[] = [this.turn];
  private readonly pending = new Map<string | undefined, Call>();

  prompt(task: string | undefined): void {
    const { began, ending, answer } = this.turn;
    if (began && !ending && answer !== '' && !this.turn.error) this.finish();
    // A message that nothing answered was for the client itself, such as /model.
    if (!began && !ending) this.turns.pop();
    this.turn = { ...newTurn(), task, model: this.nextModel };
    this.turns.push(this.turn);
  }

  /** A client may add to its list as the session goes on. */
  offer(names: readonly string[]): void {
    this.offered = [...new Set([...(this.offered ?? []), ...names])];
  }

  /** The time of the turn's first event: a date and time, or milliseconds. */
  stamp(time: string | number | undefined): void {
    if (this.turn.at !== undefined || time === undefined) return;
    const date = new Date(time);
    if (date.getUTCFullYear() >= 2000 && date.getUTCFullYear() <= 9999) this.turn.at = date.toISOString();
  }

  /** The model is at work, so any error before this was recovered from. */
  work(): void {
    Object.assign(this.turn, { began: true, error: undefined, ending: undefined });
  }

  say(text: string, joiner = '\n\n'): void {
    this.work();
    const { answer } = this.turn;
    if (text !== '' && answer.length < ANSWER_CHARACTERS) this.turn.answer = answer ? answer + joiner + text : text;
  }

  call(id: string | undefined, call: Call): void {
    this.work();
    this.turn.toolCalls++;
    this.turn.answer = '';
    if (mayLoadSkill(call)) this.pending.set(id, call);
  }

  result(id: string | undefined, result: CallResult): void {
    const call = this.pending.get(id);
    this.pending.delete(id);
    if (call) this.turn.loads.push(...loadsOf(call, result));
  }

  /** The client put a skill's text into the conversation by itself, as it does for a task that calls one. */
  inject(name: string): void {
    const evidence = () => "The client put the skill's text into the conversation.";
    this.turn.loads.push({ names: [name], arrived: true, byFile: false, evidence });
  }

  addTokens(tokens: number | undefined): void {
    if (tokens) this.turn.tokens = (this.turn.tokens ?? 0) + Math.round(tokens);
  }

  took(milliseconds: number | undefined): void {
    if (milliseconds) this.turn.seconds = Math.round(milliseconds / 100) / 10;
  }

  noteError(error: ClientError): void {
    this.turn.error = error;
  }

  finish(): void {
    this.turn.ending ??= { how: 'finished' };
  }

  cutShort(why: string): void {
    this.turn.ending = { how: 'broke-off', why };
  }

  block(error: ClientError): void {
    this.turn.ending = { how: 'blocked', error };
  }
}

export const OUT_OF_TURNS = 'The client stopped the run at its limit of turns.';
export const OUT_OF_OUTPUT = "The answer was cut off at the model's limit of output.";

export function readSession(format: TranscriptFormat, lines: Iterable<string>): Session {
  const session = new Session();
  for (const line of lines) format.read(parseRow(line), session);
  return session;
}
