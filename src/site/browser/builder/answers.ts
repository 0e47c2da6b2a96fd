import { blockKindOf, readsLikeBlock } from '../../../format/blocks.js';
import { checkTexts } from '../../../format/checks.js';
import type { Plan, PlannedTask } from '../../../format/types.js';
import { areSameTexts } from '../../../rules/registry/same-texts.js';

/** What is typed into the form, by the JSON Pointer of the field that it fills. */
export type Answers = Record<string, string>;

/** After a pointer: the answer is a value from a file, as JSON, which no field can show exactly. */
export const AS_JSON = '.json';
/** This answer has no field in a report: it makes `install.extraSetup` an empty list. */
export const README_WAS_ENOUGH = '/install/readmeSufficed';
/** A choice beside the outcomes, which a report records as a block. */
export const BLOCKED = 'blocked';

export const runAt = (run: number): string => `/runs/${run}`;

/** The index of the run that a pointer is in. */
export function runOf(pointer: string): number | undefined {
  const index = /^\/runs\/(\d+)/.exec(pointer)?.[1];
  return index === undefined ? undefined : Number(index);
}

export const countRuns = (answers: Answers): number =>
  Object.keys(answers).reduce((count, pointer) => Math.max(count, (runOf(pointer) ?? -1) + 1), 0);

export function countChecks(answers: Answers, run: number): number {
  let count = 0;
  while (`${runAt(run)}/outcome/checks/${count}/text` in answers) count++;
  return count;
}

export const without = (answers: Answers, isDropped: (pointer: string) => boolean): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([pointer]) => !isDropped(pointer)));

/** Whether anything is filled in at a pointer or below it. */
export const hasAnswer = (answers: Answers, pointer: string): boolean =>
  Object.entries(answers).some(([key, answer]) => `${key}/`.startsWith(`${pointer}/`) && answer.trim() !== '');

export const isObserved = (answers: Answers, run: number): boolean =>
  ['selection/status', 'outcome/status'].some((field) => answers[`${runAt(run)}/${field}`]);

/** The origin of a report whose observations all come from transcripts. */
export const RECORDED: Answers = {
  [`/origin/kind${AS_JSON}`]: '"recorded"',
  [`/origin/tool${AS_JSON}`]: '"skill-compat report builder"',
};
const OBSERVATION =
  /^\/(?:(?:skill|client)\/name|(?:discovery|install|listing)\/status|runs\/\d+\/(?:selection|block))/;

/** The answers after a person changed one. What a file said about that field no longer holds. */
export function withAnswer(answers: Answers, pointer: string, answer: string): Answers {
  const outdated = [pointer + AS_JSON];
  if (pointer.endsWith('/met')) outdated.push(...['by', 'evidence'].map((key) => pointer.slice(0, -3) + key + AS_JSON));
  if (OBSERVATION.test(pointer) && answers[`/origin/kind${AS_JSON}`] === '"recorded"')
    outdated.push(...Object.keys(RECORDED));
  const next = { ...without(answers, (key) => outdated.includes(key)), [pointer]: answer };

  const at = pointer.replace(/\/(?:outcome\/status|block\/message)$/, '');
  if (at === pointer) return next;
  // What was typed as the reason for a failure or a miss is the block's error, whose words mostly tell its kind.
  const error = [`${at}/outcome/summary`, `${at}/selection/evidence`]
    .map((key) => answers[key] ?? '')
    .find(readsLikeBlock);
  if (answer === BLOCKED && error) next[`${at}/block/message`] ||= error;
  const kind = blockKindOf({ message: next[`${at}/block/message`] ?? '' });
  if (kind !== 'unknown') next[`${at}/block/kind`] ||= kind;
  return next;
}

export const withNewRun = (answers: Answers): Answers => ({
  ...answers,
  [`${runAt(countRuns(answers))}/task/text`]: '',
});

const renumbered = (answers: Answers, move: (run: number) => number): Answers =>
  Object.fromEntries(
    Object.entries(answers).map(([pointer, answer]) => [
      pointer.replace(/^\/runs\/(\d+)/, (_, run) => runAt(move(Number(run)))),
      answer,
    ]),
  );

export const answersOfRun = (answers: Answers, run: number): Answers => without(answers, (key) => runOf(key) !== run);

/** The answers without one run, and with the runs after it moved up. */
export const withoutRun = (answers: Answers, run: number): Answers =>
  renumbered(
    without(answers, (key) => runOf(key) === run),
    (each) => (each > run ? each - 1 : each),
  );

/** The answers with a removed run back in its place. */
export function withRunBack(answers: Answers, removed: { run: number; answers: Answers }): Answers {
  const run = Math.min(removed.run, countRuns(answers));
  return {
    ...renumbered(answers, (each) => (each < run ? each : each + 1)),
    ...renumbered(removed.answers, () => run),
  };
}

/** What `<plan id>#<task id>` leads to. */
export function findPlanned(plans: readonly Plan[], cited = ''): { plan: Plan; task: PlannedTask } | undefined {
  const [planId, taskId] = cited.split('#');
  const plan = plans.find(({ id }) => id === planId);
  const task = plan?.tasks.find(({ id }) => id === taskId);
  return plan && task && { plan, task };
}

export const checkAnswers = (texts: readonly string[], run: number): Answers =>
  Object.fromEntries(texts.map((text, index) => [`${runAt(run)}/outcome/checks/${index}/text`, text]));

/** What a planned task settles about a run. What happened is left for the tester. */
export function plannedAnswers(plan: Plan, task: PlannedTask, run: number): Answers {
  const at = runAt(run);
  return {
    '/skill/name': plan.skill.name,
    '/skill/source': plan.skill.source,
    [`${at}/task/plan`]: `${plan.id}#${task.id}`,
    [`${at}/task/text`]: task.text,
    [`${at}/task/fidelity`]: 'verbatim',
    [`${at}/task/naming`]: 'unnamed',
    [`${at}/task/expect`]: task.expect ?? '',
    ...checkAnswers(checkTexts(task), run),
  };
}

/** A run with another planned task, or with none. What was observed stays only if the task's words stay. */
export function withTask(answers: Answers, run: number, cited: string, plans: readonly Plan[]): Answers {
  const at = runAt(run);
  const text = answers[`${at}/task/text`] ?? '';
  const [before, after] = [findPlanned(plans, answers[`${at}/task/plan`]), findPlanned(plans, cited)];
  const isSameTask = after
    ? text.trim() === '' || areSameTexts([text.trim()], [after.task.text.trim()])
    : !before || !areSameTexts([text], [before.task.text]);
  const outdated = new RegExp(`^${at}/${isSameTask ? '(?:task/(?:plan|expect|naming)|outcome/checks)' : ''}`);
  return {
    [`${at}/task/text`]: '',
    ...without(answers, (pointer) => outdated.test(pointer)),
    ...(after && plannedAnswers(after.plan, after.task, run)),
  };
}
