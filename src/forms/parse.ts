import { squash } from '../format/spelling.js';
import type { Field, Form } from './field.js';
import { FORMS } from './forms.js';

/** An issue's body, split into the answers of one form. */
export interface Submission {
  form: Form;
  /** What stands under each heading, as it stands, by the field's id. */
  sections: Map<string, string>;
  /** The fields whose heading is there twice. Their answers cannot be told apart. */
  repeated: Field[];
  /** The fields whose heading also occurs inside the task, where it was kept as text. */
  quoted: Field[];
}

interface Heading {
  line: number;
  field: Field;
}

export const FENCE = /^\s{0,3}(?:`{3,}|~{3,}) ?[\w-]*\s*$/;

/** Nothing, for an issue that none of the forms wrote. */
export function parseIssue(body: string | null | undefined): Submission | undefined {
  const lines = (body ?? '').split(/\r\n|[\r\n]/);
  // A task may quote another form, so the one that starts first is the one that was filled in.
  const [match] = FORMS.map((form) => ({ form, headings: headingsOf(form, lines) }))
    .filter(({ form, headings }) => isWrittenBy(form, headings, lines))
    .sort((a, b) => firstOwnLine(a.form, a.headings) - firstOwnLine(b.form, b.headings));
  return match && split(match.form, match.headings, lines);
}

function headingsOf(form: Form, lines: readonly string[]): Heading[] {
  const byLabel = new Map(form.fields.map((field) => [squash(field.label), field]));
  return lines.flatMap((text, line) => {
    const label = text.length < 200 ? /^ {0,3}###[ \t](.*)/.exec(text)?.[1] : undefined;
    const field = label && byLabel.get(squash(label));
    return field ? [{ line, field }] : [];
  });
}

/** Another template may well ask for a "Client" or a "Skill name", and a bug report may quote a whole form. */
function isWrittenBy(form: Form, headings: readonly Heading[], lines: readonly string[]): boolean {
  const found = new Set(headings.map(({ field }) => field));
  const isQuoted = lines.slice(0, headings[0]?.line).filter((line) => FENCE.test(line)).length % 2 === 1;
  const isConfirmed = [...found].some((field) => field.id === 'confirmation');
  return !isQuoted && (isConfirmed || found.size >= Math.min(6, form.fields.length / 2));
}

function firstOwnLine(form: Form, headings: readonly Heading[]): number {
  const shared = new Set(FORMS.flatMap((other) => (other === form ? [] : other.fields.map(({ label }) => label))));
  return headings.find(({ field }) => !shared.has(field.label))?.line ?? Number.MAX_SAFE_INTEGER;
}

function split(form: Form, headings: readonly Heading[], lines: readonly string[]): Submission {
  const lastLineOf = new Map(headings.map(({ field, line }) => [field, line]));
  const closing = form.fields.at(-1);
  const boundaries: Heading[] = [];
  const [repeated, quoted] = [new Set<Field>(), new Set<Field>()];

  for (const heading of headings) {
    const { field, line } = heading;
    const current = boundaries.at(-1)?.field;
    const isAnswered = boundaries.some((boundary) => boundary.field === field);
    // The task comes after every other answer, so an earlier heading inside it can only be part of it.
    const isInTask = current?.verbatim && field !== current;
    if (isInTask && (isAnswered || (field === closing && line !== lastLineOf.get(field)))) quoted.add(field);
    else if (isAnswered) repeated.add(field);
    else boundaries.push(heading);
  }

  const sections = new Map(
    boundaries.map(({ field, line }, index) => {
      const section = lines.slice(line + 1, boundaries[index + 1]?.line);
      if (section[0] === '') section.shift();
      if (section.at(-1) === '') section.pop();
      return [field.id, section.join('\n')];
    }),
  );
  return { form, sections, repeated: [...repeated], quoted: [...quoted] };
}
