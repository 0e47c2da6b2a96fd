import { readDate } from '../../../format/dates.js';
import { normaliseClientName } from '../../../format/known-clients.js';
import { reportIdFor } from '../../../format/layout.js';
import { pointerTo, stepsOf } from '../../../format/pointer.js';
import { normaliseSource } from '../../../format/spelling.js';
import type { Outcome, Report, Run } from '../../../format/types.js';
import { canonical } from '../../../format/values.js';
import { normaliseVersion } from '../../../format/versions.js';
import { findLeaks, scrubValue } from '../../../privacy/index.js';
import { type Answers, AS_JSON, BLOCKED, README_WAS_ENOUGH, runAt } from './answers.js';
import { applies, fieldsAround } from './fields.js';

/** After a run's pointer: which session's transcript filled it in. */
export const FROM_FILE = '/@file';

/** Once normalised, a secret might no longer be recognised, so an answer that holds one is left for the scrubber. */
const unlessSecret = (normalise: (typed: string) => string) => (typed: string) =>
  findLeaks(typed).length > 0 ? typed : normalise(typed);
const lines = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);
const trimmed = (text: string) => text.trim();
const ticked = () => true;

/** How an answer becomes a value, by the end of its pointer. Any other is trimmed. */
const READERS: [RegExp, (answer: string) => unknown][] = [
  [/\.json$/, JSON.parse],
  [/\/task\/text$/, (text) => text],
  [/\/(?:limits|settings|extraSetup)$/, lines],
  [/\/(?:baseline|laterTurn|bySkillAuthor)$/, ticked],
  [/\/met$/, (answer) => answer === 'true'],
  [/^\/reporter$/, (login) => login.trim().replace(/^@/, '')],
  [/^\/skill\/source$/, unlessSecret(normaliseSource)],
  [/^\/client\/name$/, unlessSecret((name) => normaliseClientName(name) ?? name)],
  [/^\/client\/version$/, unlessSecret(normaliseVersion)],
  [/^\/testedAt$/, dateOrAsTyped],
];

function dateOrAsTyped(typed: string): string {
  const reading = readDate(typed);
  return 'date' in reading ? reading.date : typed;
}

const read = (pointer: string, answer: string): unknown =>
  (READERS.find(([pattern]) => pattern.test(pointer))?.[1] ?? trimmed)(answer);

/** The report that the answers spell out. A field that was left empty is left out, and nothing is guessed. */
export function draftFrom(answers: Answers): Report {
  const draft = { skill: {}, client: {} } as Report;
  for (const [pointer, answer] of Object.entries(answers)) {
    const isForTheForm = pointer === README_WAS_ENOUGH || pointer.endsWith(FROM_FILE);
    const isBlock = answer === BLOCKED && pointer.endsWith('/outcome/status');
    if (isForTheForm || answer.trim() === '' || pointer + AS_JSON in answers || !applies(pointer, answers)) continue;
    if (isBlock) setAt(draft, pointer.replace('outcome/status', 'block'), {});
    else setAt(draft, pointer.replace(/\.json$/, ''), read(pointer, answer));
  }
  setAt(draft, '/schemaVersion', 1);
  setAt(draft, '/origin/kind', 'manual');
  if (answers[README_WAS_ENOUGH]) setAt(draft, '/install/extraSetup', []);
  // An empty run before a filled one still has to be there, for its findings to point at it.
  if (draft.runs) draft.runs = Array.from(draft.runs, (run) => withJudgedChecks({ ...run, task: { ...run?.task } }));

  // An id is a slug, in which a secret would no longer be recognised.
  const clean = scrubValue(draft).value;
  const isNamed =
    clean.skill.name && normaliseClientName(clean.client.name ?? '') && 'date' in readDate(clean.testedAt ?? '');
  draft.id ??= isNamed ? reportIdFor(clean, canonical(clean)) : 'unnamed-report';
  return draft;
}

/** A plan's checks are filled in before anyone has judged them, and must not make an outcome by themselves. */
function withJudgedChecks({ outcome, ...run }: Run): Run {
  const { checks = [], ...rest } = outcome ?? ({} as Outcome);
  const judged = checks.filter((check) => 'met' in check);
  if (judged.length === 0) return Object.keys(rest).length > 0 ? { ...run, outcome: rest } : run;

  // The registry counts all of a plan's checks or none, so that nobody can pick the ones that went well.
  const isContradiction = rest.status === 'complete' && judged.some(({ met }) => !met);
  if (!run.task.plan || judged.length === checks.length || isContradiction)
    return { ...run, outcome: { ...rest, checks: judged } };
  const verdicts = judged.map(({ text, met }) => `${met ? '✓' : '✗'} ${text}`);
  return { ...run, outcome: { ...rest, summary: [rest.summary ?? [], ...verdicts].flat().join('\n') } };
}

/** Keeps a value that is there already. */
function setAt(root: object, pointer: string, value: unknown): void {
  const keys = stepsOf(pointer);
  let holder = root as Record<string, unknown>;
  for (const [index, key] of keys.entries()) {
    const next = keys[index + 1];
    if (key in Object.prototype) return;
    holder[key] ??= next === undefined ? value : /^\d+$/.test(next) ? [] : {};
    holder = holder[key] as Record<string, unknown>;
  }
}

/** The inverse of `draftFrom`, for a report that may be invalid. What the form cannot show is kept as it is. */
export function answersFrom(report: Record<string, unknown>): Answers {
  const answers: Answers = {};
  const visit = (value: unknown, pointer: string): void => {
    const place = placeOf(pointer);
    if (place === 'field') Object.assign(answers, shownAs(value, pointer));
    else if (place === typeOf(value)) {
      for (const [key, inner] of Object.entries(value as object)) visit(inner, pointerTo([key], pointer));
    } else if (value !== undefined) answers[pointer + AS_JSON] = JSON.stringify(value);
  };
  visit(report, '');
  for (const [index, run] of (Array.isArray(report.runs) ? report.runs : []).entries()) {
    answers[`${runAt(index)}/task/text`] ??= '';
    if (run?.block) answers[`${runAt(index)}/outcome/status`] = BLOCKED;
  }
  return answers;
}

/** What the form has at a pointer: a field, a part of the report with fields in it, or nothing. */
function placeOf(pointer: string): 'field' | 'list' | 'object' | undefined {
  const checks = Number(/\/checks\/(\d+)/.exec(pointer)?.[1] ?? 0) + 1;
  const fields = fieldsAround(pointer, checks).map((field) => field.pointer);
  if (fields.includes(pointer)) return 'field';
  if (/^\/runs(?:\/\d+\/outcome\/checks)?$/.test(pointer)) return 'list';
  return fields.some((field) => field.startsWith(`${pointer}/`)) ? 'object' : undefined;
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value);

/** Whether each value has the type that the form has in its place. Its fields could not correct one that has not. */
export const fitsTheForm = (report: Record<string, unknown>): boolean =>
  Object.entries(answersFrom(report)).every(([key, answer]) => {
    const pointer = key.slice(0, -AS_JSON.length);
    const place = key.endsWith(AS_JSON) && placeOf(pointer);
    return !place || (place === 'field' && typeOf(JSON.parse(answer)) === typeOf(read(pointer, '')));
  });

function shownAs(value: unknown, pointer: string): Answers {
  if (value === undefined) return {};
  if (pointer === '/install/extraSetup' && canonical(value) === '[]') return { [README_WAS_ENOUGH]: 'yes' };
  const isUnticked = value === false && !pointer.endsWith('/met');
  const answer = isUnticked ? '' : [value].flat().join('\n');
  const isExact = answer !== '' && canonical(read(pointer, answer)) === canonical(value);
  return isExact ? { [pointer]: answer } : { [pointer]: answer, [pointer + AS_JSON]: JSON.stringify(value) };
}
