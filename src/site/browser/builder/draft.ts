import { checkTexts } from '../../../format/checks.js';
import { readDate } from '../../../format/dates.js';
import { normaliseClientName } from '../../../format/known-clients.js';
import { reportIdFor } from '../../../format/layout.js';
import { stepsOf } from '../../../format/pointer.js';
import { normaliseSource } from '../../../format/spelling.js';
import type { Outcome, Plan, PlannedTask, Report, Run } from '../../../format/types.js';
import { normaliseVersion } from '../../../format/versions.js';
import { findLeaks, scrubValue } from '../../../privacy/index.js';

/** What is typed into the form, by the JSON Pointer of the field that it fills. */
export type Answers = Record<string, string>;

/** The one answer that has no field of its own: it makes `install.extraSetup` an empty list. */
export const README_WAS_ENOUGH = '/install/readmeSufficed';

/** Once normalised, a secret might no longer be recognised, so an answer that holds one is left for the scrubber. */
const unlessSecret = (normalise: (typed: string) => string) => (typed: string) =>
  findLeaks(typed).length > 0 ? typed : normalise(typed);
const lines = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);
const trimmed = (text: string) => text.trim();
const ticked = () => true;

/** How an answer becomes a value, by the end of its pointer. Any other is trimmed. */
const READERS: [RegExp, (answer: string) => unknown][] = [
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

/** The report that the answers spell out. A field that was left empty is left out, and nothing is guessed. */
export function draftFrom(answers: Answers): Report {
  const draft = { schemaVersion: 1, origin: { kind: 'manual' }, skill: {}, client: {} } as Report;
  const { [README_WAS_ENOUGH]: readmeWasEnough, ...fields } = answers;
  for (const [pointer, answer] of Object.entries(fields)) {
    if (answer.trim() === '') continue;
    const read = READERS.find(([pattern]) => pattern.test(pointer))?.[1] ?? trimmed;
    setAt(draft, pointer, read(answer));
  }
  if (readmeWasEnough) setAt(draft, '/install/extraSetup', []);
  // An empty run before a filled one still has to be there, for its findings to point at it.
  if (draft.runs) draft.runs = Array.from(draft.runs, (run) => withJudgedChecks({ ...run, task: { ...run?.task } }));

  // An id is a slug, in which a secret would no longer be recognised.
  const clean = scrubValue(draft).value;
  const isNamed =
    clean.skill.name && normaliseClientName(clean.client.name ?? '') && 'date' in readDate(clean.testedAt ?? '');
  draft.id = isNamed ? reportIdFor(clean, JSON.stringify(clean)) : 'unnamed-report';
  return draft;
}

/** A plan's checks are filled in before anyone has judged them, and must not make an outcome by themselves. */
function withJudgedChecks({ outcome, ...run }: Run): Run {
  const { checks = [], ...rest } = outcome ?? ({} as Outcome);
  const judged = checks.filter((check) => 'met' in check);
  if (judged.length > 0) return { ...run, outcome: { ...rest, checks: judged } };
  return Object.keys(rest).length > 0 ? { ...run, outcome: rest } : run;
}

/** Keeps a value that is there already. */
function setAt(root: object, pointer: string, value: unknown): void {
  const keys = stepsOf(pointer);
  let holder = root as Record<string, unknown>;
  for (const [index, key] of keys.entries()) {
    const next = keys[index + 1];
    holder[key] ??= next === undefined ? value : /^\d+$/.test(next) ? [] : {};
    holder = holder[key] as Record<string, unknown>;
  }
}

/** The answers without one run, and with the runs after it moved up. */
export function withoutRun(answers: Answers, run: number): Answers {
  return Object.fromEntries(
    Object.entries(answers).flatMap(([pointer, answer]) => {
      const index = Number(/^\/runs\/(\d+)\//.exec(pointer)?.[1] ?? -1);
      if (index === run) return [];
      return [[index > run ? pointer.replace(/\d+/, String(index - 1)) : pointer, answer]];
    }),
  );
}

/** What a planned task settles about a run. What happened is left for the tester. */
export function plannedAnswers(plan: Plan, task: PlannedTask, run: number): Answers {
  const at = `/runs/${run}`;
  return {
    '/skill/name': plan.skill.name,
    '/skill/source': plan.skill.source,
    [`${at}/task/plan`]: `${plan.id}#${task.id}`,
    [`${at}/task/text`]: task.text,
    [`${at}/task/fidelity`]: 'verbatim',
    [`${at}/task/naming`]: 'unnamed',
    [`${at}/task/expect`]: task.expect ?? '',
    ...Object.fromEntries(checkTexts(task).map((text, index) => [`${at}/outcome/checks/${index}/text`, text])),
  };
}
