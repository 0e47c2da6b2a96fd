import { clientNamed, TRANSCRIPTS } from '../../../clients/index.js';
import { doubtAbout, observe } from '../../../clients/transcript/observe.js';
import { readSession, type TranscriptFormat } from '../../../clients/transcript/session.js';
import { clientLabel, normaliseClientName } from '../../../format/known-clients.js';
import { shortHash } from '../../../format/layout.js';
import { normaliseVersion } from '../../../format/versions.js';
import { type ChosenTurn, readTurn, taskOf, transcriptsLike } from '../../../importers/transcript/reading.js';
import { areSameTexts } from '../../../rules/registry/same-texts.js';
import { type Answers, AS_JSON, BLOCKED, countRuns, isObserved, RECORDED, runAt, without } from './answers.js';
import { answersFrom, FROM_FILE } from './draft.js';
import { say } from './language.js';

export interface Transcript {
  name: string;
  client: string;
  format: TranscriptFormat;
  lines: string[];
}

export interface Filled {
  answers: Answers;
  run: number;
  notes: string[];
  /** The pointer of a field without which the selection cannot be told. */
  needs: string | undefined;
  /** The session's messages, of which the run is about one. */
  tasks: string[];
}

const words = say.transcript;
/** A browser gives no access to the files beside a chosen one. */
const beside = { names: () => [], open: () => undefined };

/** The transcript of that foreign shape, or why it cannot be read. Nothing if the shape is no transcript's. */
export function asTranscript(
  name: string,
  shape: string | undefined,
  lines: string[],
): Transcript | string | undefined {
  const { client, format } = TRANSCRIPTS.find(({ id }) => id === shape) ?? {};
  if (!client || !format) return undefined;
  if ('read' in format) return { name, client, format, lines };
  const command = clientNamed(client)?.driver && /`(.+?)`/.exec(format.remedy)?.[1];
  return say.sentences(words.tooLittle(clientLabel(client)), command ? words.runAgain(command) : '');
}

/** Fills in one run as `import` would read it, or says why it cannot join the form's runs. */
export function fillFrom(transcript: Transcript, answers: Answers, chosenTask?: string): Filled | string {
  const { format, lines } = transcript;
  const runs = Array.from({ length: countRuns(answers) }, (_, run) => run);
  const textOf = (run: number | undefined) =>
    answers[`${runAt(run ?? -1)}/task/text`]?.replace(/^\s+$/, '') || undefined;
  const whole = readSession(format, lines);
  const sessionKey = shortHash(whole.id ?? transcript.name);
  const reread = runs.find((run) => answers[runAt(run) + FROM_FILE] === sessionKey);
  const unobserved = runs.filter((run) => !isObserved(answers, run) && !answers[runAt(run) + FROM_FILE]);

  const loaded = new Set(whole.turns.flatMap(({ loads }) => loads.map(({ name }) => name?.replace(/.*[:/]/, ''))));
  const skill = answers['/skill/name']?.trim() || (loaded.size === 1 ? [...loaded][0] : undefined);
  const wanted = { skill, task: chosenTask ?? textOf(reread ?? unobserved[0]) };
  const chosen = readTurn(format, { lines: () => lines, beside }, wanted);
  const task = chosen.turn.task ?? wanted.task;
  const hasTask = (run: number) => areSameTexts([textOf(run)?.trim() ?? ''], [task?.trim() ?? '']);
  const run = reread ?? unobserved.find(hasTask) ?? unobserved.find((each) => !textOf(each)) ?? runs.length;

  const alike = transcriptsLike(format).map(({ client }) => client);
  const named = alike.find((client) => client === normaliseClientName(answers['/client/name'] ?? ''));
  const { read, doubt, needs } = answersIn(chosen, named ?? transcript.client, skill, task);
  const hasOtherRuns = runs.some((each) => each !== run && isObserved(answers, each));
  if (hasOtherRuns && isOtherSetting(answers, read)) return words.otherSetting;

  const notes = [
    doubt && say.sentences(words.noSelection, words.doubts[doubt]),
    !named && alike.length > 1 && words.lookAlike(alike.map(clientLabel)),
  ].filter((note) => typeof note === 'string');
  const isSameTask = !textOf(run) || hasTask(run);
  return {
    answers: { ...merged(answers, read, { run, isSameTask, hasOtherRuns }), [runAt(run) + FROM_FILE]: sessionKey },
    run,
    notes,
    needs: needs?.replace(runAt(0), runAt(run)),
    tasks: [...new Set(chosen.turns.flatMap((turn) => turn.task ?? []))],
  };
}

/** What the message shows, as the answers of a report with that one run. */
function answersIn(chosen: ChosenTurn, client: string, skill: string | undefined, task: string | undefined) {
  const { session, turn, earlierTurns, version, model } = chosen;
  const question = { session, turn, skill: skill ?? '', task: task ?? '' };
  const { selection, ...observed } = observe(question);
  // A task that calls the skill leaves no trace of a choice, so a miss can only be told with the task.
  const lacksTask = task === undefined && selection?.status !== 'selected' && !observed.block;
  const needs = !skill ? '/skill/name' : lacksTask ? '/runs/0/task/text' : undefined;
  const limits = [
    words.limit,
    !turn.ending && !observed.block && words.stopsEarly,
    turn.ending?.how === 'stopped' && turn.ending.why,
    turn.hasGap && words.hasGap,
    selection?.status === 'not-selected' && session.format?.limit,
  ];
  const asked = task !== undefined && (skill ? taskOf(skill, task, earlierTurns) : { text: task });
  const read = answersFrom({
    testedAt: turn.at,
    skill: { name: skill },
    client: { name: client, version, model, os: session.os, surface: session.surface },
    runs: [{ task: asked || {}, ...observed, selection: needs ? undefined : selection }],
    limits: limits.filter(Boolean),
  });
  return { read, needs, doubt: needs || selection || observed.block ? undefined : doubtAbout(question) };
}

function isOtherSetting(answers: Answers, read: Answers): boolean {
  const spellings = { name: normaliseClientName, version: normaliseVersion, model: (text: string) => text.trim() };
  return Object.entries(spellings).some(([field, normalise]) => {
    const [typed, found] = [answers[`/client/${field}`]?.trim(), read[`/client/${field}`]];
    return typed && found && normalise(typed) !== normalise(found);
  });
}

/** What was read replaces what the form said of it. The person's own judgement of the same task stays, as do limits. */
function merged(
  answers: Answers,
  read: Answers,
  { run, isSameTask, hasOtherRuns }: { run: number; isSameTask: boolean; hasOtherRuns: boolean },
): Answers {
  const at = runAt(run);
  const added = Object.fromEntries(Object.entries(read).map(([key, answer]) => [key.replace(runAt(0), at), answer]));
  if (hasOtherRuns) delete added['/testedAt'];
  const outdated = new RegExp(`^${at}/${isSameTask ? '(?:selection|block|usage|task/laterTurn)' : ''}`);
  const wasBlocked = (key: string) => key === `${at}/outcome/status` && answers[key] === BLOCKED;
  const kept = without(answers, (key) => outdated.test(key) || wasBlocked(key) || key.replace(AS_JSON, '') in added);
  const limits = new Set(`${answers['/limits'] ?? ''}\n${read['/limits']}`.split('\n').filter(Boolean));
  // A report is only as recorded as all its runs are.
  return { ...kept, ...added, ...(!hasOtherRuns && RECORDED), '/limits': [...limits].join('\n') };
}
