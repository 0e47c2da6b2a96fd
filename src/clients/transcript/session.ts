import type { ClientError } from '../../format/blocks.js';
import { DAMAGED, eventsIn } from '../../format/foreign/events.js';
import type { Mark } from '../../format/foreign/transcripts.js';
import type { ValueOf } from '../../format/vocabulary.js';
import type { ListedSkill } from '../listing.js';
import { kindOfTool, type ToolNames } from '../tools.js';
import { Row } from './row.js';
import { kindsOfCommand } from './shell.js';
import { type Call, type CallResult, callOf, type Load, loadsOf } from './skill-loads.js';

export type Ending =
  | { how: 'finished' }
  /** The model used up its time or output, which is a failure. */
  | { how: 'broke-off'; why: string }
  /** The tester or the client ended the run early, which shows neither a miss nor a failure. */
  | { how: 'stopped'; why: string }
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
  /** The tools that were called, each once: by the client's name for it, and by its kind. */
  tools: string[];
  /** The calls that have no result yet. */
  pending: Map<string | undefined, Call>;
  /** The calls of a subagent whose own events have not been seen, with the file beside the transcript that has them. */
  subagents: Map<string | undefined, string | undefined>;
  tokens?: number | undefined;
  seconds?: number | undefined;
  /** Nothing if the transcript stops first. */
  ending?: Ending | undefined;
  /** An error that the client has not recovered from so far. */
  error?: ClientError | undefined;
  /** Why the client's own tools do not work. It blocks a run that otherwise ends normally. */
  toolFault?: string | undefined;
  /** Events of this turn or an earlier one are lost. */
  hasGap?: boolean;
}

export interface TranscriptFormat {
  /** One event with any of these is enough to tell the format from all others. */
  marks: Mark[];
  tools: ToolNames;
  read(row: Row, session: Session): void;
  /** How a task that starts with a skill's name makes the client load it with no event in the transcript. */
  silentCall?: { prefix: string; loadsIfOffered: boolean } | undefined;
  /** Finds the session's id in the file's path, for a file that does not hold it. */
  idInPath?: RegExp;
  /** What a report that is imported from it cannot be sure of. */
  limit?: string;
}

export type Offer = Pick<ListedSkill, 'name' | 'location'>;

const ANSWER_CHARACTERS = 1_000_000;

const newTurn = (): Turn => ({
  began: false,
  loads: [],
  answer: '',
  toolCalls: 0,
  tools: [],
  pending: new Map(),
  subagents: new Map(),
});

/** What a transcript shows, in words that all clients share. It keeps no tool output, so a transcript can be any size. */
export class Session {
  /** The same in a stream and in its saved session. */
  id: string | undefined;
  version: string | undefined;
  os: ValueOf<'os'> | undefined;
  surface: ValueOf<'surface'> | undefined;
  /** The skills that the client says it has. */
  offered: Offer[] | undefined;
  /** The model that is set for the turns to come. */
  nextModel: string | undefined;
  /** The event with which this client starts a transcript has been seen. */
  opened = false;
  /** This version of the client writes an event at a turn's end, so nothing else may be taken for one. */
  announcesEnd = false;
  /** How many tools had been called in this turn when the model's latest response began. */
  callsBeforeStep = 0;
  turn: Turn = newTurn();
  readonly turns: Turn[] = [this.turn];
  private hasGap = false;
  private readonly callIds = new Set<string | undefined>();

  constructor(readonly format?: TranscriptFormat) {}

  prompt(task: string | undefined): void {
    const { began, ending, answer } = this.turn;
    if (began && !ending && answer !== '' && !this.turn.error) this.finish();
    // A message that nothing answered was for the client itself, such as /model.
    if (!began && !ending) this.turns.pop();
    this.turn = { ...newTurn(), task, model: this.nextModel };
    this.turns.push(this.turn);
  }

  /** An event is lost here. */
  noteGap(): void {
    // After a turn's end it may have been the next message, whose loads are not this turn's.
    if (this.turn.ending) this.prompt(undefined);
    this.hasGap = true;
    this.turn.hasGap = true;
  }

  /** A client may add to its list as the session goes on. */
  offer(skills: readonly Offer[]): void {
    const all = [...(this.offered ?? []), ...skills];
    this.offered = [...new Map(all.map(({ name, location }) => [`${name}\n${location}`, { name, location }])).values()];
  }

  /** The time of the turn's first event: a date and time, or milliseconds. */
  stamp(time: string | number | undefined): void {
    if (this.turn.at !== undefined || time === undefined) return;
    const date = new Date(time);
    if (date.getUTCFullYear() >= 2000 && date.getUTCFullYear() <= 9999) this.turn.at = date.toISOString();
  }

  /** The model is at work, so any error before this was recovered from. */
  work(): void {
    this.hasGap ||= !this.opened;
    Object.assign(this.turn, { began: true, error: undefined, ending: undefined, hasGap: this.hasGap });
  }

  say(text: string, joiner = '\n\n'): void {
    this.work();
    const { answer } = this.turn;
    if (text !== '' && answer.length < ANSWER_CHARACTERS) this.turn.answer = answer ? answer + joiner + text : text;
  }

  call(id: string | undefined, tool = 'a tool', input = new Row({})): void {
    this.work();
    const { turn } = this;
    const tools = this.format?.tools ?? {};
    const kind = kindOfTool(tools, tool);
    const call = callOf(tool, kind, input);
    turn.toolCalls++;
    turn.answer = '';
    // A client with no tool for reading, searching or writing does so through commands.
    this.noteTools(tool, ...(kind ? [kind] : []), ...kindsOfCommand(call.command ?? '').filter((each) => !tools[each]));
    this.callIds.add(id);
    if (kind === 'agent') turn.subagents.set(id, undefined);
    if (call.skill !== undefined || /skill/i.test(call.path ?? call.command ?? '')) turn.pending.set(id, call);
  }

  hasCalled(id: string | undefined): boolean {
    return this.callIds.has(id);
  }

  result(id: string | undefined, result: CallResult): void {
    if (!this.hasCalled(id)) this.noteGap();
    const call = this.turn.pending.get(id);
    this.turn.pending.delete(id);
    if (!result.ok) this.turn.subagents.delete(id);
    if (call) this.addLoads(loadsOf(call, result));
  }

  /** The client put a skill's text into the conversation by itself, as it does for a task that calls one. */
  inject(name: string, folder?: string): void {
    const evidence = () => "The client put the skill's text into the conversation.";
    this.addLoads([{ name, folder, status: 'loaded', byFile: false, evidence }]);
  }

  addLoads(loads: readonly Load[]): void {
    this.turn.loads.push(...loads);
    if (loads.some(({ status }) => status === 'loaded')) this.noteTools('skill');
  }

  private noteTools(...names: string[]): void {
    this.turn.tools = [...new Set([...this.turn.tools, ...names])];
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

  stop(why: string): void {
    this.turn.ending = { how: 'stopped', why };
  }

  block(error: ClientError): void {
    this.turn.ending = { how: 'blocked', error };
  }
}

export const OUT_OF_TURNS = 'The client stopped the run at the limit of turns that the tester set.';
export const OUT_OF_OUTPUT = "The answer was cut off at the model's limit of output.";
export const INTERRUPTED = 'The run was interrupted.';

export function readSession(format: TranscriptFormat, lines: Iterable<string>): Session {
  const session = new Session(format);
  for (const event of eventsIn(lines)) {
    if (event === DAMAGED) session.noteGap();
    else format.read(new Row(event), session);
  }
  return session;
}
