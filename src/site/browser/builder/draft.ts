import { readDate } from '../../../format/dates.js';
import { normaliseClientName } from '../../../format/known-clients.js';
import { reportIdFor } from '../../../format/layout.js';
import { pointerTo, stepsOf } from '../../../format/pointer.js';
import { normaliseSource } from '../../../format/spelling.js';
import type { Outcome, Report, Run } from '../../../format/types.js';
import { canonical, isRecord } from '../../../format/values.js';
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
    const checks = Number(/\/checks\/(\d+)/.exec(pointer)?.[1] ?? 0) + 1;
    const fields = fieldsAround(pointer, checks).map((field) => field.pointer);
    if (fields.includes(pointer)) Object.assign(answers, shownAs(value, pointer));
    else if (isGroup(value, pointer, fields)) {
      for (const [key, inner] of Object.entries(value)) visit(inner, pointerTo([key], pointer));
    } else if (value !== undefined) answers[pointer + AS_JSON] = JSON.stringify(value);
  };
  visit(report, '');
  for (const [index, run] of (Array.isArray(report.runs) ? report.runs : []).entries()) {
    answers[`${runAt(index)}/task/text`] ??= '';
    if (run?.block) answers[`${runAt(index)}/outcome/status`] = BLOCKED;
  }
  return answers;
}

function isGroup(value: unknown, pointer: string, fields: readonly string[]): value is object {
  if (/\/(?:runs|checks)$/.test(pointer)) return Array.isArray(value);
  return isRecord(value) && fields.some((field) => field.startsWith(`${pointer}/`));
}

function shownAs(value: unknown, pointer: string): Answers {
  if (value === undefined) return {};
  if (pointer === '/install/extraSetup' && canonical(value) === '[]') return { [README_WAS_ENOUGH]: 'yes' };
  const isUnticked = value === false && !pointer.endsWith('/met');
  const answer = isUnticked ? '' : [value].flat().join('\n');
  const isExact = answer !== '' && canonical(read(pointer, answer)) === canonical(value);
  return isExact ? { [pointer]: answer } : { [pointer]: answer, [pointer + AS_JSON]: JSON.stringify(value) };
}
