import { clientNamed } from '../../clients/index.js';
import { type Doubt, doubtAbout, type Observed, observe } from '../../clients/transcript/observe.js';
import type { Offer, TranscriptFormat, Turn } from '../../clients/transcript/session.js';
import { InputError } from '../../format/errors.js';
import { quote } from '../../format/problem.js';
import { nearestWord } from '../../format/spelling.js';
import type { Outcome, Report, Run, Task } from '../../format/types.js';
import type { Facts } from '../facts.js';
import type { ImportFile } from '../importer.js';
import { type Place, wordsOf } from './identity.js';
import { readTurn, taskOf } from './reading.js';

export interface Recorded {
  report: Omit<Report, 'id'>;
  place: Place;
  run: Run;
  notes: string[];
}

export function reportOn(client: string, format: TranscriptFormat, file: ImportFile, facts: Facts): Recorded {
  const wanted = { skill: facts.optional('skill'), task: facts.optional('task') };
  const { session, turns, turn, earlierTurns, version, model } = readTurn(format, file, wanted);
  facts.optional('client', client);
  const { skill, source, clientVersion, task, testedAt } = facts.need({
    skill: undefined,
    source: undefined,
    clientVersion: version,
    task: turn.task,
    testedAt: turn.at,
  });

  const notes: string[] = [];
  if (turns.length > 1) {
    notes.push(
      `The session has ${turns.length} messages, and the report is about number ${earlierTurns + 1}. To choose another, give its text as --task.`,
    );
  }
  const question = { session, turn, skill, task };
  const observed = withOutcome(observe(question), turn, facts.optional('outcome'), notes);
  const doubt = observed.selection || observed.block ? undefined : doubtAbout(question);
  if (doubt === 'not-offered') throw notOffered(file, skill, session.offered ?? []);
  if (doubt && !observed.outcome) throw showsNothing(file, turn, doubt);
  if (doubt) notes.push(`The report has no selection. ${DOUBTS[doubt].why}`);

  const doubts = [
    ...(turn.ending || observed.block ? [] : ['The transcript stops before the run ends.']),
    ...(turn.ending?.how === 'stopped' ? [turn.ending.why] : []),
    ...(turn.hasGap ? [DOUBTS.gap.why] : []),
    ...(observed.selection?.status === 'not-selected' && format.limit ? [format.limit] : []),
  ];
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
      model,
      surface: session.surface,
    },
    runs: [run],
    limits: [
      'One task, one run.',
      'Read from a transcript, which does not show how the skill was installed or which revision it was.',
      ...doubts,
    ],
  };
  const repeat = turns.slice(0, earlierTurns).filter((each) => wordsOf(each.task) === wordsOf(task)).length;
  const place = {
    sessionId: session.id ?? format.idInPath?.exec(file.path)?.[0],
    isSaved: format !== clientNamed(client)?.driver?.stream,
    earlierTurns,
    repeat,
    task,
    hasOwnTime: turn.at !== undefined,
  };
  return { report, place, run, notes: [...notes, ...doubts] };
}

function withOutcome(observed: Observed, turn: Turn, given: string | undefined, notes: string[]): Observed {
  if (observed.block) {
    if (given) notes.push('--outcome was not used, because the run was blocked. A block says nothing about the skill.');
    return observed;
  }
  if (given === undefined || !turn.began) return observed;
  const summary = ['Judged by the person who imported the transcript.', observed.outcome?.summary ?? []]
    .flat()
    .join(' ');
  return { ...observed, outcome: { status: given as Outcome['status'], summary } };
}

function notOffered(file: ImportFile, skill: string, offered: readonly Offer[]): InputError {
  const nearest = nearestWord(
    skill,
    offered.map(({ name }) => name),
  );
  const remedy = nearest
    ? `Did you mean ${quote(nearest)}?`
    : 'Check the name, and that the skill is not turned off. A stream may leave out a skill with `user-invocable: false`: import the saved session then. If it was installed, `skill-compat probe` records how the client lists it.';
  return new InputError(
    `The client in ${file.path} did not list ${quote(skill)} among its skills, so the run is no miss, and nothing was written. ${remedy}`,
  );
}

const DOUBTS: Record<Exclude<Doubt, 'not-offered'>, { why: string; remedy: string }> = {
  unfinished: {
    why: 'It stops before the model asked for the skill or finished.',
    remedy: 'Import the whole transcript of a run that was not stopped',
  },
  gap: {
    why: 'Part of the transcript is missing or damaged.',
    remedy: 'Import the whole transcript, as the client wrote it',
  },
  subagent: {
    why: 'A subagent did part of the work, and what it loaded is not in this file.',
    remedy: 'If the client saved the session, import it from its own folder',
  },
  namesake: {
    why: "The model loaded a skill of this name that may be another: a plugin's, the client's own, or a copy in another folder.",
    remedy: 'Run the task again with only one skill of this name',
  },
  called: {
    why: 'The task calls the skill, so the client had no need to ask for it.',
    remedy: 'If this is a headless stream, import the saved session',
  },
  'loaded-before': {
    why: 'The skill was loaded before this message, so the client had no need to ask for it.',
    remedy: 'Choose that message with --task',
  },
};

function showsNothing(file: ImportFile, { ending, began }: Turn, doubt: keyof typeof DOUBTS): InputError {
  const { why, remedy } = DOUBTS[doubt];
  return new InputError(
    `${file.path} shows no selection, block or outcome, so nothing was written. ${ending?.how === 'stopped' ? `${ending.why} ` : ''}${why} ${remedy}${began ? ', or say how the task ended with --outcome' : ''}.`,
  );
}
