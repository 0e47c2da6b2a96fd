import { fileFromText } from '../format/source-file.js';
import type { Config, Stored } from '../format/types.js';
import { en } from '../messages/index.js';
import { type Admitted, admit } from '../rules/admit.js';
import type { Change } from '../rules/change/context.js';
import { hasErrors, type Others, type Validation, validateFiles } from '../rules/validate.js';
import { Answers } from './answers.js';
import type { Submission } from './parse.js';
import { readJson } from './read-json.js';
import { readPlan } from './read-plan.js';
import { readReport } from './read-report.js';
import type { Remark } from './remark.js';
import { RUN_FORM } from './run-form.js';
import { TASK_FORM } from './task-form.js';
import { inFormWords } from './wording.js';

export interface JudgeOptions {
  issue: number;
  /** The issue's author, who becomes the `reporter`. */
  author: string | undefined;
  others: Others;
  config: Config;
  now: number;
  /** What git knows of the default branch. Without it, a plan's date of publication is not checked. */
  change?: Change | undefined;
}

export interface Judgement {
  remarks: Remark[];
  /** Absent if one of the remarks is an error. */
  accepted?: Admitted & { validation: Validation };
}

/** Form, draft, scrub, validate: the file that an issue would add, or what its author has to fix. */
export function judgeSubmission(submission: Submission, options: JudgeOptions): Judgement {
  const { others, config, now, change } = options;
  const answers = new Answers(submission);
  const { remarks } = answers;
  checkHeadings(submission, answers);
  const draft = hasErrors(remarks) ? undefined : draftOf(submission, answers, options);
  if (!answers.isTicked('confirmation', 'confirmed')) {
    answers.remark('confirmation', 'The box is not ticked.', 'Tick it, if what it says is true.');
  }
  if (!draft) return { remarks };

  // A draft with stand-ins for missing answers can contradict itself, but cannot be compared with the registry.
  const isWhole = !hasErrors(remarks);
  const admission = admit([draft], isWhole ? others : { entries: [], unreadable: [] }, { config, now, messages: en });
  const admitted = admission.admitted[0] as Admitted;
  const file = fileFromText(admitted.path, admitted.text, admitted.path.startsWith('draft '));
  const validation = validateFiles({
    files: admitted.isNew ? [file] : [],
    config,
    now,
    messages: en,
    ...(isWhole && { others, change }),
  });

  const report = submission.form === RUN_FORM && draft.kind === 'report' ? draft.value : undefined;
  const told = validation.findings.map((finding) => inFormWords(finding, submission.form, answers, report));
  remarks.push(...told.filter(({ where }) => !answers.hasErrorAt(where)));
  return hasErrors(remarks) ? { remarks } : { remarks, accepted: { ...admitted, validation } };
}

function checkHeadings({ repeated, quoted }: Submission, answers: Answers): void {
  for (const { id } of repeated) {
    answers.remark(
      id,
      'Its heading is in the issue twice, so the answers cannot be told apart.',
      'If one is inside an answer, put a character such as ">" before it, or send the report as JSON.',
    );
  }
  for (const { id } of quoted) {
    answers.remark(
      id,
      'Its heading also occurs after the start of the task, and was kept as part of the task.',
      'If you meant that as an answer, move it up.',
      'warning',
    );
  }
}

function draftOf(
  { form }: Submission,
  answers: Answers,
  { issue, author, others, config }: JudgeOptions,
): Stored | undefined {
  if (form === TASK_FORM) return { kind: 'plan', value: readPlan(answers, issue) };
  const plans = others.entries.flatMap((entry) => (entry.kind === 'plan' ? [entry.value] : []));
  const draft: Stored | undefined =
    form === RUN_FORM ? { kind: 'report', value: readReport(answers, issue, plans) } : readJson(answers, config);
  if (draft?.kind !== 'report') return draft;
  const { reporter } = draft.value;
  if (reporter && reporter.toLowerCase() !== author?.toLowerCase()) {
    answers.remark(
      'json',
      `It names "${reporter}" as its reporter, and was filed under the issue's author instead.`,
      "If it is written up from someone else's record, say so in `origin`.",
      'warning',
    );
  }
  return { kind: 'report', value: { ...draft.value, reporter: author } };
}
