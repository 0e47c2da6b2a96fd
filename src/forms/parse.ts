import { squash } from '../format/spelling.js';
import type { Field, Form } from './field.js';
import { FORMS } from './forms.js';
import { areOfForm, FENCE, type Heading, headingsOf } from './headings.js';
import { TEMPLATES } from './links.js';

/** An issue's body, split into the answers of one form. */
export interface Submission {
  form: Form;
  /** What stands under each heading, as it stands, by the field's id. */
  sections: Map<string, string>;
  /** What stands above the first heading. */
  preamble: string;
  /** The fields whose heading is there twice. Their answers cannot be told apart. */
  repeated: Field[];
  /** The fields whose heading also occurs inside the task, where it was kept as text. */
  quoted: Field[];
}

/** What a form sets on an issue besides its body. Its author can change both. */
export interface Marks {
  title: string;
  labels: readonly string[];
}

/** How people start a note that they add to an issue later. */
export const LATER_NOTE = /^[\s*_(（]{0,9}(?:(?:p\.?s|edit(?:ed)?|update)(?: ?\d)?|补充|更新|编辑|又及)[*_]*[:：.]/i;

const linesOf = (body: string | null | undefined) => (body ?? '').split(/\r\n|[\r\n]/);

function isMarkedAs({ kind }: Form, marks: Marks | undefined): boolean {
  const { title, label } = TEMPLATES[kind];
  return marks !== undefined && (squash(marks.title).startsWith(squash(title)) || marks.labels.includes(label));
}

/** Nothing, for an issue that none of the forms wrote or that only quotes one, as a bug report may. */
export function parseIssue(body: string | null | undefined, marks?: Marks): Submission | undefined {
  const lines = linesOf(body);
  // A task may quote another form, so the one that starts first is the one that was filled in.
  const [match] = FORMS.map((form) => ({ form, headings: readableHeadings(form, lines) }))
    .filter(({ form, headings }) => areOfForm(form, headings))
    .sort((a, b) => firstOwnLine(a.form, a.headings) - firstOwnLine(b.form, b.headings));
  if (!match) return undefined;
  const above = lines.slice(0, match.headings[0]?.line);
  const preamble = above.join('\n').trim();
  if (above.filter((line) => FENCE.test(line)).length % 2 === 1) return undefined;
  if (preamble && !LATER_NOTE.test(preamble) && !isMarkedAs(match.form, marks)) return undefined;
  return { ...split(match.form, match.headings, lines), preamble };
}

/** The form whose headings or tick box an issue holds, whether or not its answers can be read. */
export function formQuotedIn(body: string): Form | undefined {
  const [lines, text] = [linesOf(body), squash(body)];
  const holdsBox = ({ fields }: Form) => text.includes(squash(fields.at(-1)?.boxes?.confirmed as string));
  return FORMS.find((form) => holdsBox(form) || areOfForm(form, headingsOf(form, lines)));
}

/** Whether an issue without a form seems meant as a report or a plan. */
export function looksLikeEvidence(body: string, marks: Marks): boolean {
  const holdsJson = /"schemaVersion"\s*:/.test(body) && /"skill"\s*:/.test(body);
  return holdsJson || FORMS.some((form) => isMarkedAs(form, marks));
}

/** A restyled heading counts only for a question that has no exact one, since an answer may hold such a line too. */
function readableHeadings(form: Form, lines: readonly string[]): Heading[] {
  const all = headingsOf(form, lines);
  const exact = new Set(all.flatMap(({ field, style }) => (style === 'exact' ? field : [])));
  return all.filter(({ field, style }) => style === 'exact' || (style === 'restyled' && !exact.has(field)));
}

function firstOwnLine(form: Form, headings: readonly Heading[]): number {
  const shared = new Set(FORMS.flatMap((other) => (other === form ? [] : other.fields.map(({ label }) => label))));
  return headings.find(({ field }) => !shared.has(field.label))?.line ?? Number.MAX_SAFE_INTEGER;
}

function split(form: Form, headings: readonly Heading[], lines: readonly string[]): Omit<Submission, 'preamble'> {
  const lastLineOf = new Map(headings.map(({ field, line }) => [field, line]));
  const closing = form.fields.at(-1);
  const boundaries: Heading[] = [];
  const [repeated, quoted] = [new Set<Field>(), new Set<Field>()];

  for (const heading of headings) {
    const { field, line, style } = heading;
    const current = boundaries.at(-1)?.field;
    const isAnswered = boundaries.some((boundary) => boundary.field === field);
    // The task comes after every other answer, so an earlier heading inside it can only be part of it.
    const isInTask = current?.verbatim && field !== current;
    const isText = field === closing ? line !== lastLineOf.get(field) : isAnswered || style !== 'exact';
    if (isInTask && isText) quoted.add(field);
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
