import { fileFromText } from '../format/source-file.js';
import type { Config, Stored } from '../format/types.js';
import { type Admitted, admit } from '../rules/admit.js';
import type { Change } from '../rules/change/context.js';
import { hasErrors, type Others, type Validation, validateFiles } from '../rules/validate.js';
import { Answers, type Remark } from './answers.js';
import { checkLayout } from './layout.js';
import type { Submission } from './parse.js';
import { readJson } from './read-json.js';
import { readPlan } from './read-plan.js';
import { readReport } from './read-report.js';
import { readSkill } from './read-skill.js';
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
  const { messages } = submission.form;
  checkLayout(submission, answers);
  const draft = hasErrors(remarks) ? undefined : draftOf(answers, options);
  if (!answers.isTicked('confirmation', 'confirmed')) answers.remark('confirmation', { code: 'not-ticked' });
  if (!draft) return { remarks };

  // A draft with stand-ins for missing answers can contradict itself, but cannot be compared with the registry.
  const isWhole = !hasErrors(remarks);
  const admission = admit([draft], isWhole ? others : { entries: [], unreadable: [] }, { config, now, messages });
  const admitted = admission.admitted[0] as Admitted;
  const file = fileFromText(admitted.path, admitted.text, admitted.path.startsWith('draft '));
  const validation = validateFiles({
    files: admitted.isNew ? [file] : [],
    config,
    now,
    messages,
    ...(isWhole && { others, change }),
  });

  const report = submission.form.kind === 'run' && draft.kind === 'report' ? draft.value : undefined;
  const told = validation.findings.map((finding) => inFormWords(finding, submission.form, report));
  remarks.push(...told.filter(({ where }) => !answers.hasErrorAt(where)));
  return hasErrors(remarks) ? { remarks } : { remarks, accepted: { ...admitted, validation } };
}

function draftOf(answers: Answers, { issue, author, others, config }: JudgeOptions): Stored | undefined {
  const skill = () => readSkill(answers, [...(config.skills ?? []), ...others.entries.map(({ value }) => value.skill)]);
  if (answers.form.kind === 'task') return { kind: 'plan', value: readPlan(answers, issue, skill()) };
  const plans = others.entries.flatMap((entry) => (entry.kind === 'plan' ? [entry.value] : []));
  const draft: Stored | undefined =
    answers.form.kind === 'run'
      ? { kind: 'report', value: readReport(answers, issue, skill(), plans) }
      : readJson(answers, config);
  if (draft?.kind !== 'report') return draft;
  const { reporter } = draft.value;
  if (reporter && reporter.toLowerCase() !== author?.toLowerCase())
    answers.remark('json', { code: 'other-reporter', typed: reporter }, 'warning');
  return { kind: 'report', value: { ...draft.value, reporter: author } };
}
