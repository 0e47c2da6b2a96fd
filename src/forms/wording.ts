import { fieldName } from '../format/pointer.js';
import type { Report, Run } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import type { Finding } from '../rules/finding.js';
import type { Answers } from './answers.js';
import { type Field, type Form, fieldsOf, NOT_TESTED } from './field.js';
import { JSON_FORM } from './json-form.js';
import type { Remark } from './remark.js';

interface Case {
  finding: Finding;
  report: Report;
  run: Partial<Run>;
  /** A question's label, in quotes. */
  name(id: string): string;
}

type Wording = Partial<Pick<Remark, 'message' | 'remedy'>> & { field?: string };

/** The rules whose own words are about JSON, in the words of the run form. */
const RUN_FORM_WORDS: Record<string, (found: Case) => Wording> = {
  'blocked-with-result': ({ run: { block, outcome, selection }, name }) => {
    const answer = outcome
      ? `Final status is ${termOf('outcome', outcome.status).label}`
      : `The answer is ${termOf('selection', selection?.status ?? 'not-selected').label}`;
    const neverStarted = block?.stage === 'before-start';
    const selectionToo = outcome && selection && (neverStarted || selection.status === 'not-selected');
    return {
      message: `${answer}, but you say ${neverStarted ? 'the model never started' : 'the run was stopped from outside before its end'}.`,
      remedy:
        `A block says nothing about the skill, so write "${NOT_TESTED}" here${selectionToo ? ` and under ${name('selection')}` : ''}. ` +
        `If the model did get to the end, write "Nothing stopped it" under ${name('block-stage')} and empty the two answers after it.`,
    };
  },
  'block-filed-as-failure': ({ name }) => ({
    message:
      'Your explanation reads like a usage limit, a sign-in error or an outage, and none of those is a failure of the skill.',
    remedy: `If that is what ended the run, write "${NOT_TESTED}" here and answer ${name('block-stage')}`,
  }),
  'nothing-observed': ({ report, name }) =>
    report.runs
      ? {
          field: 'task',
          message: 'There is a task, but nothing about what happened to it.',
          remedy: `Answer ${name('selection')}, ${name('outcome')} or ${name('block-stage')} For a task that was not run, use the form "Propose a task".`,
        }
      : {
          message: `Every layer is "${NOT_TESTED}", and nothing stopped the test.`,
          remedy: 'Answer at least one with what you saw.',
        },
  'task-names-skill': () => ({
    field: 'naming',
    message: 'The answer is Unnamed, but the task names the skill.',
    remedy: 'Leave the task as it was sent. Write "Named" here, or "Hinted" if the name is only in passing.',
  }),
  'installed-undiscovered': () => ({
    message: 'You say that the installer did not find the skill, and also that it put the files there.',
    remedy: 'Write "By hand" or "Plugin" here if the files came another way.',
  }),
  'selected-without-files': () => ({
    message: 'The answer is Missing, but you say that the client offered or chose the skill.',
    remedy: 'Find the copy that the client used, and describe that install.',
  }),
  'complete-with-unmet-check': () => ({
    message: 'Final status is Complete, but you say that a success check was not met.',
    remedy: 'Write "Partial" if the result is usable, or else "Failed".',
  }),
  'duplicate-report': ({ finding, name }) => ({
    remedy: `If you really ran it again, write ${/"report": ("[^"]+")/.exec(finding.remedy)?.[1] ?? "that report's id"} under ${name('follows')} and "Repeat" under ${name('follows-as')} Otherwise close this issue.`,
  }),
  'plan-mismatch': ({ finding: { pointer }, name }) => {
    if (pointer.endsWith('/checks'))
      return { remedy: "Judge each of the plan's checks and no others. Their numbers will do, as in `yes: 1`." };
    if (pointer.endsWith('/text'))
      return { remedy: `If you sent the planned text, paste it exactly. If not, empty ${name('plan')}.` };
    if (pointer.endsWith('/plan'))
      return { remedy: "Copy the skill's name and source from the plan, or empty this answer." };
    return {
      field: 'expect',
      message: 'The planned task says the opposite.',
      remedy: 'Empty this answer, and the plan will give it.',
    };
  },
  'unknown-reference': () => ({ remedy: 'Copy it from the registry, or empty this answer.' }),
  'plan-not-published': () => ({ remedy: 'Run the task again, or empty this answer to send it as an unplanned run.' }),
  'retest-mismatch': ({ name }) => ({ remedy: `Check ${name('follows')} and ${name('follows-as')}, or empty both.` }),
};

/** A finding about the draft, told at the question whose answer caused it. `report` is given for the run form. */
export function inFormWords(finding: Finding, form: Form, answers: Answers, report?: Report): Remark {
  const { rule, severity, pointer } = finding;
  if (rule === 'duplicate-id' && form !== JSON_FORM) {
    const message = 'What this issue said before is merged already, and merged evidence is never changed.';
    return { rule, severity, message, remedy: 'Open a new issue.' };
  }
  const name = (id: string) => answers.name(id);
  const words = (report && RUN_FORM_WORDS[rule]?.({ finding, report, run: report.runs?.[0] ?? {}, name })) ?? {};
  const field = words.field ? answers.field(words.field) : fieldThatFills(form, pointer);
  const { message = finding.message, remedy = finding.remedy } = words;
  if (!field) return { rule, severity, message, remedy, where: report ? undefined : fieldName(pointer) || undefined };
  return {
    rule,
    severity,
    where: field.label,
    message: message.replace(`\`${fieldName(pointer)}\``, 'The answer'),
    remedy,
  };
}

function fieldThatFills(form: Form, pointer: string): Field | undefined {
  const places = fieldsOf(form).flatMap((field) => (field.fills ?? []).map((place) => ({ field, place })));
  return places
    .filter(({ place }) => `${pointer}/`.startsWith(`${place}/`))
    .sort((a, b) => b.place.length - a.place.length)[0]?.field;
}
