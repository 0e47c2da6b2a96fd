import { squash, trimInvisible } from '../format/spelling.js';
import type { Answers } from './answers.js';
import type { Field } from './field.js';
import { FENCE, headingsOf, looksLikeHeading } from './headings.js';
import { LATER_NOTE, type Submission } from './parse.js';

/** Remarks on edits after which an answer could be lost, or be taken for part of another. */
export function checkLayout(submission: Submission, answers: Answers): void {
  const { form, sections, repeated, quoted } = submission;
  for (const { id } of repeated) answers.remark(id, { code: 'heading-twice' });
  for (const { id } of quoted) answers.remark(id, { code: 'heading-in-task' }, 'warning');

  // The answer to a question whose heading is gone has become the end of the answer above it.
  let above = submission.preamble;
  let missing: Field[] = [];
  for (const field of [...form.fields, undefined]) {
    const section = field ? sections.get(field.id) : '';
    if (field && section === undefined) {
      missing.push(field);
      continue;
    }
    checkGap(missing, above, answers);
    [above, missing] = [section ?? '', []];
  }

  const task = form.fields.find((field) => field.verbatim);
  const note =
    task &&
    answers
      .text(task.id)
      ?.split('\n')
      .slice(1)
      .find((line) => LATER_NOTE.test(line));
  if (note) answers.remark(task.id, { code: 'note-in-task', typed: note }, 'warning');
}

function checkGap(missing: readonly Field[], above: string, answers: Answers): void {
  const [first] = missing;
  if (!first) return;
  const lines = withoutFirstCodeBlock(trimInvisible(above).split('\n'));
  const later = lines.slice(1).filter((line) => line.trim());
  const labels = missing.map(({ label }) => label);
  const isOption = (field: Field) =>
    field.options.some((option) => later.some((line) => squash(line) === squash(option)));
  const lost = headingsOf({ ...answers.form, fields: missing }, lines)[0]?.field ?? missing.find(isOption);
  if (lost) answers.remark(lost.id, { code: 'heading-gone', labels: [lost.label] });
  else if (lines.some(looksLikeHeading)) answers.remark(first.id, { code: 'heading-gone', labels });
  // More than one paragraph may be one answer, or two.
  else if (lines.some((line) => !line.trim()) && later.length > 0)
    answers.remark(first.id, { code: 'heading-gone', labels }, 'warning');
}

/** GitHub fences some answers, and what is inside that fence is certainly part of them. */
function withoutFirstCodeBlock(lines: string[]): string[] {
  const end = FENCE.test(lines[0] ?? '') ? lines.findIndex((line, index) => index > 0 && FENCE.test(line)) : 0;
  return lines.slice(Math.max(end, 0));
}

/** The text that belongs to no answer: above the form, and beside its checkboxes. */
export function textOutsideAnswers({ form, sections, preamble }: Submission): string {
  const besideBoxes = form.fields.flatMap(({ id, boxes }) => {
    const labels = Object.values(boxes ?? {}).map(squash);
    const lines = boxes ? (sections.get(id)?.split('\n') ?? []) : [];
    return lines.filter((line) => !labels.some((label) => squash(line).endsWith(label)));
  });
  return [preamble, ...besideBoxes].filter((line) => line.trim()).join('\n');
}
