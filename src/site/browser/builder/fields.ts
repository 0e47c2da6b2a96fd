import type { Vocabulary } from '../../../format/vocabulary.js';
import type { FieldName } from '../../../messages/en/builder.js';
import type { FramedFinding } from '../../../rules/finding.js';
import { type Answers, BLOCKED, countChecks, countRuns, README_WAS_ENOUGH, runAt, runOf } from './answers.js';
import { messages, say } from './language.js';

export interface Field {
  pointer: string;
  label: string;
  kind: 'line' | 'text' | 'tick' | 'choice';
  hint?: string | undefined;
  options?: readonly { value: string; label: string; meaning?: string }[];
  /** What leaving a choice empty means. */
  empty?: string;
}

/** The makers of fields whose names are relative to `at`. */
function fieldsAt(at: string) {
  const field =
    (kind: Field['kind']) =>
    (name: FieldName): Field => {
      const [label, hint] = say.fields[name];
      return { pointer: at + name, label, kind, hint };
    };
  const choice = (name: FieldName, set: keyof Vocabulary, empty: keyof typeof say.empty) => ({
    ...field('choice')(name),
    empty: say.empty[empty],
    options: Object.entries(messages.vocabulary[set]).map(([value, term]) => ({ value, ...term })),
  });
  return { line: field('line'), text: field('text'), tick: field('tick'), choice };
}

const { line, text, tick, choice } = fieldsAt('');

export const REPORT_FIELDS = {
  subject: [
    line('/skill/name'),
    line('/skill/source'),
    line('/client/name'),
    line('/client/version'),
    line('/testedAt'),
    choice('/client/os', 'os', 'notGiven'),
  ],
  setting: [
    line('/client/model'),
    choice('/client/surface', 'surface', 'notGiven'),
    line('/skill/digest'),
    line('/skill/commit'),
    text('/client/settings'),
    line('/reporter'),
    line('/id'),
    tick('/origin/bySkillAuthor'),
  ],
  installation: [
    line('/installer'),
    choice('/discovery/status', 'discovery', 'notObserved'),
    choice('/install/status', 'install', 'notObserved'),
    choice('/install/method', 'installMethod', 'notGiven'),
    choice('/listing/status', 'listing', 'notObserved'),
    text('/install/extraSetup'),
    tick(README_WAS_ENOUGH),
  ],
  earlyBlock: [choice('/block/kind', 'blockKind', 'nothing'), text('/block/message')],
  retest: [line('/follows/report'), choice('/follows/as', 'follows', 'none')],
  limits: [text('/limits')],
};

export function runFields(run: number) {
  const { line, text, tick, choice } = fieldsAt(`${runAt(run)}/`);
  const outcome = choice('outcome/status', 'outcome', 'notJudged');
  return {
    plan: [line('task/plan')],
    task: [text('task/text'), choice('task/fidelity', 'fidelity', 'choose'), choice('task/naming', 'naming', 'choose')],
    result: [
      { ...outcome, options: [...outcome.options, { value: BLOCKED, ...say.blocked }] },
      text('block/message'),
      choice('block/kind', 'blockKind', 'choose'),
      choice('block/stage', 'blockStage', 'choose'),
      text('outcome/summary'),
      choice('selection/status', 'selection', 'notObserved'),
      text('selection/evidence'),
    ],
    options: [choice('task/expect', 'expect', 'used'), text('task/context'), tick('task/laterTurn'), tick('baseline')],
  };
}

export function checkFields(run: number, check: number): [text: Field, met: Field] {
  const at = `${runAt(run)}/outcome/checks/${check}`;
  const options = [
    { value: 'true', label: say.check.met },
    { value: 'false', label: say.check.notMet },
  ];
  return [
    { pointer: `${at}/text`, label: say.check.text(check + 1), kind: 'text' },
    { pointer: `${at}/met`, label: say.check.question(check + 1), kind: 'choice', options, empty: say.empty.notJudged },
  ];
}

/** Whether an answer applies, given the others. One that does not is neither shown nor sent, and is not lost either. */
export function applies(pointer: string, answers: Answers): boolean {
  const [, at, part, field] = /^(\/runs\/\d+)\/(\w+)(?:\/(\w+))?/.exec(pointer) ?? [];
  const isBlocked = answers[`${at}/outcome/status`] === BLOCKED;
  if (part === 'block') return isBlocked;
  if (part === 'outcome') return !isBlocked || field === 'status';
  if (part !== 'selection') return true;
  return !answers[`${at}/baseline`] && (!isBlocked || answers[`${at}/block/stage`] === 'mid-run');
}

/** The fields of the part of the form that a pointer is in: the report's own, or one run's. */
export function fieldsAround(pointer: string, checks: number): Field[] {
  const run = runOf(pointer);
  if (run === undefined) return Object.values(REPORT_FIELDS).flat();
  const { plan, task, result, options } = runFields(run);
  return [task, result, options, plan, ...Array.from({ length: checks }, (_, check) => checkFields(run, check))].flat();
}

/** A pointer's own field, or else the first one in the nearest part of the report. */
export function fieldFor(pointer: string, answers: Answers): Field | undefined {
  const shown = fieldsAround(pointer, countChecks(answers, runOf(pointer) ?? 0)).filter((field) =>
    applies(field.pointer, answers),
  );
  for (let part = pointer; part !== ''; part = part.slice(0, part.lastIndexOf('/'))) {
    const field = shown.find((each) => `${each.pointer}/`.startsWith(`${part}/`));
    if (field) return field;
  }
  return undefined;
}

/** Where a finding is put right. */
export function fieldOfFinding({ code, pointer }: FramedFinding, answers: Answers): Field | undefined {
  // A task's words must stay as they were sent.
  if (code === 'task-names-skill') return fieldFor(pointer.replace(/text$/, 'naming'), answers);
  if (code === 'empty-run') return fieldFor(`${pointer}/outcome/status`, answers);
  return fieldFor(code === 'empty-report' && countRuns(answers) > 0 ? `${runAt(0)}/task/text` : pointer, answers);
}

/** A field's label, with its run. */
export function fullLabel({ pointer, label }: Field): string {
  const run = runOf(pointer);
  return run === undefined ? label : say.run.field(run + 1, label);
}

/** A finding's message and remedy, with fields named as the form labels them. */
export function inFormWords({ code, pointer, ...own }: FramedFinding, field: Field | undefined): string {
  const [remedy = own.remedy, message = own.message] =
    code in say.findings ? say.findings[code as keyof typeof say.findings] : [];
  const isOnField = field && `${pointer}/`.startsWith(`${field.pointer}/`);
  return say.sentences(isOnField ? message.replace(/^`[^`]+` /, say.subject(field.label)) : message, remedy);
}
