import { shortened } from '../../clients/transcript/excerpt.js';
import { isCalled, loadsIn, type Observed, observe } from '../../clients/transcript/observe.js';
import { readSession, type TranscriptFormat, type Turn } from '../../clients/transcript/session.js';
import { InputError } from '../../format/errors.js';
import { reportIdFor } from '../../format/layout.js';
import { namingOf } from '../../format/naming.js';
import { quote } from '../../format/problem.js';
import { PATTERNS } from '../../format/schemas/parts.js';
import { nearestWord } from '../../format/spelling.js';
import type { Outcome, Report, Run, Task } from '../../format/types.js';
import { canonical } from '../../format/values.js';
import { plural } from '../../messages/en/words.js';
import type { Facts } from '../facts.js';
import type { ImportFile } from '../importer.js';

/** A pasted document can be longer than a whole report may be. */
const TASK_CHARACTERS = 20_000;

export interface Recorded {
  /** Its id depends on which run it is, and not on how that was judged. */
  report: Report;
  run: Run;
  notes: string[];
}

export function reportOn(client: string, format: TranscriptFormat, file: ImportFile, facts: Facts): Recorded {
  const session = readSession(format, file.lines());
  const turns = session.turns.filter((turn) => turn.began || turn.ending || turn.error);
  const turn = chooseTurn(turns, facts.optional('skill'), facts.optional('task')) ?? session.turn;
  facts.optional('client', client);
  const { skill, source, clientVersion, task, testedAt } = facts.need({
    skill: undefined,
    source: undefined,
    clientVersion: /^\d+\.\d[\w.+-]{0,60}$/.exec(turn.version ?? session.version ?? '')?.[0],
    task: turn.task,
    testedAt: turn.at,
  });

  const notes: string[] = [];
  const earlierTurns = Math.max(0, turns.indexOf(turn));
  if (turns.length > 1) {
    notes.push(
      `The session has ${turns.length} messages, and the report is about number ${earlierTurns + 1}. To choose another, give its text as --task.`,
    );
  }
  const observed = withOutcome(observe({ format, session, turn, skill, task }), facts.optional('outcome'), notes);
  if (!observed.block && !observed.selection && !observed.outcome) throw showsNothing(file, turn);
  const { offered } = session;
  if (observed.selection?.status === 'not-selected' && offered?.every((name) => !isCalled(skill, name)))
    throw notOffered(file, skill, offered);

  const doubts = turn.ending || observed.block ? [] : ['The transcript stops before the run ends.'];
  const expect = facts.optional('expect') as Task['expect'];
  const run: Run = { task: { ...taskOf(skill, task, earlierTurns), expect }, ...observed };
  if (run.task.naming === 'hinted')
    notes.push('The task hints at a skill, so it is weak evidence of selection. If it does not, correct `naming`.');

  const report: Omit<Report, 'id'> = {
    schemaVersion: 1,
    testedAt,
    origin: { kind: 'recorded', tool: 'skill-compat import' },
    skill: { name: skill, source },
    client: {
      name: client,
      version: clientVersion,
      os: session.os,
      model: asName(turn.model),
      surface: session.surface,
    },
    runs: [run],
    limits: [
      'One task, one run.',
      'Read from a transcript, which does not show how the skill was installed or which revision it was.',
      ...doubts,
    ],
  };
  const id = reportIdFor(report, canonical([report.skill, report.client, testedAt, session.id, earlierTurns, task]));
  return { report: { ...report, id }, run, notes: [...notes, ...doubts] };
}

/** The message that the person names, or else the first that asked for the skill, or else the first. */
function chooseTurn(turns: readonly Turn[], skill: string | undefined, task: string | undefined): Turn | undefined {
  const named = turns.filter((turn) => task !== undefined && turn.task?.trim() === task.trim());
  const candidates = named.length > 0 ? named : turns;
  return candidates.find((turn) => skill !== undefined && loadsIn(turn, skill).length > 0) ?? candidates[0];
}

function taskOf(skill: string, text: string, earlierTurns: number): Task {
  const whole = text.length <= TASK_CHARACTERS;
  return {
    text: whole ? text : shortened(text, 1000),
    fidelity: whole ? 'verbatim' : 'summary-only',
    naming: namingOf(skill, text),
    ...(earlierTurns > 0 && { laterTurn: true, context: `It followed ${plural(earlierTurns, 'earlier message')}.` }),
  };
}

function withOutcome(observed: Observed, given: string | undefined, notes: string[]): Observed {
  if (observed.block) {
    if (given) notes.push('--outcome was not used, because the run was blocked. A block says nothing about the skill.');
    return observed;
  }
  if (given === undefined) return observed;
  const summary = ['Judged by the person who imported the transcript.', observed.outcome?.summary ?? []]
    .flat()
    .join(' ');
  return { ...observed, outcome: { status: given as Outcome['status'], summary } };
}

function notOffered(file: ImportFile, skill: string, offered: readonly string[]): InputError {
  const nearest = nearestWord(skill, offered);
  const remedy = nearest
    ? `Did you mean ${quote(nearest)}?`
    : 'Check the name. If it was installed, `skill-compat probe` records how the client lists it.';
  return new InputError(
    `The client in ${file.path} did not list ${quote(skill)} among its skills, so the run is no miss, and nothing was written. ${remedy}`,
  );
}

function showsNothing(file: ImportFile, turn: Turn): InputError {
  const why =
    turn.began && turn.ending
      ? 'The client had no need to ask for the skill, because the task calls it or it was loaded before. If this is a headless stream, import the saved session'
      : 'It stops before the model asked for the skill or finished. Import the whole transcript';
  return new InputError(
    `${file.path} shows no selection, block or outcome, so nothing was written. ${why}, or say how the task ended with --outcome.`,
  );
}

const asName = (text: string | undefined) =>
  text && text.length <= 200 && new RegExp(PATTERNS.name, 'u').test(text) ? text : undefined;
