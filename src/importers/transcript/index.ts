import { CLIENTS } from '../clients/index.js';
import { shortened } from '../clients/transcript/excerpt.js';
import { isCalled, loadsIn, namingOf, type Observed, observe } from '../clients/transcript/observe.js';
import { readSession, type Session, type TranscriptFormat, type Turn } from '../clients/transcript/session.js';
import { InputError } from '../format/errors.js';
import { TRANSCRIPT_SHAPES } from '../format/foreign/transcripts.js';
import { reportIdFor } from '../format/layout.js';
import { PATTERNS } from '../format/schemas/parts.js';
import type { Outcome, Report, Task } from '../format/types.js';
import { canonical, plural } from '../format/values.js';
import type { Facts } from './facts.js';
import type { Imported, Importer, ImportFile, ImportSource } from './importer.js';

/** A pasted document can be longer than a whole report may be. */
const TASK_CHARACTERS = 20_000;

const hasShape = (shape: string) => (source: ImportSource) => source.kind === 'file' && source.shape === shape;

const readers = CLIENTS.flatMap(({ name, driver }) =>
  [driver?.stream ?? [], driver?.history ?? []].flat().map(
    (format): Importer => ({
      accepts: hasShape(format.shape),
      convert: (source, facts) => convert(name, format, source as ImportFile, facts),
    }),
  ),
);

const refusal = ({ id, label }: { id: string; label: string }, command: string): Importer => ({
  accepts: hasShape(id),
  convert(source) {
    throw new InputError(
      `${source.path} is ${label}, which import does not read. Run the task again with \`${command}\`, and import what that prints.`,
    );
  },
});

/** What a client leaves when it does not start. */
const emptyFile: Importer = {
  accepts(source) {
    if (source.kind !== 'file') return false;
    for (const line of source.lines()) if (line.trim() !== '') return false;
    return true;
  },
  convert(source) {
    throw new InputError(
      `${source.path} is empty, so it shows nothing. A client that cannot start says why on stderr: mend that, and run the task again. \`skill-compat run\` records such a block.`,
    );
  },
};

export const TRANSCRIPT_IMPORTERS: readonly Importer[] = [
  ...readers,
  emptyFile,
  refusal(TRANSCRIPT_SHAPES.geminiHistory, 'gemini -p TASK -o stream-json --allowed-tools activate_skill'),
  refusal(TRANSCRIPT_SHAPES.opencodeHistory, 'opencode run --format json TASK'),
];

function convert(client: string, format: TranscriptFormat, file: ImportFile, facts: Facts): Imported {
  const session = readSession(format, file.lines());
  const turns = session.turns.filter((turn) => turn.began || turn.ending || turn.trouble);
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
  const doubts = doubtsAbout(session, turn, skill, observed);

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
    runs: [{ task: taskOf(skill, task, earlierTurns), ...observed }],
    limits: [
      'One task, one run.',
      'Read from a transcript, which does not show how the skill was installed or which revision it was.',
      ...doubts,
    ],
  };
  const id = reportIdFor(report, canonical(report));
  return { drafts: [{ kind: 'report', value: { ...report, id } }], notes: [...notes, ...doubts], observedAnew: true };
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
  if (given === undefined) {
    if (!observed.outcome) notes.push('The report has no outcome, which only a person can judge. --outcome gives one.');
    return observed;
  }
  const summary = ['Judged by the person who imported the transcript.', observed.outcome?.summary ?? []]
    .flat()
    .join(' ');
  return { ...observed, outcome: { status: given as Outcome['status'], summary } };
}

function doubtsAbout({ offered }: Session, turn: Turn, skill: string, { selection, block }: Observed): string[] {
  const unlisted = selection?.status === 'not-selected' && offered && !offered.some((name) => isCalled(skill, name));
  return [
    ...(unlisted ? ['The skill is not among those that the client lists, so it may not have been installed.'] : []),
    ...(turn.ending || block ? [] : ['The transcript stops before the run ends.']),
  ];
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
