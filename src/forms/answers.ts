import { isError, type Severity } from '../format/problem.js';
import { squash, trimInvisible } from '../format/spelling.js';
import type { ValueOf, Vocabulary } from '../format/vocabulary.js';
import { wordsFor } from '../messages/catalogue.js';
import type { Messages } from '../messages/index.js';
import type { NeededAnswer, RemarkCode } from '../messages/remark-codes.js';
import type { Finding } from '../rules/finding.js';
import type { Field, Form } from './field.js';
import { FENCE } from './headings.js';
import type { Submission } from './parse.js';
import { meansNothing, valueMeant } from './synonyms.js';

/** A finding as an issue's author meets it. It may quote them, so it is text, never Markdown. */
export interface Remark extends Pick<Finding, 'rule' | 'severity' | 'message' | 'remedy'> {
  /** The question's label, or a place in pasted JSON. */
  where?: string | undefined;
}

export function remarkOf(messages: Messages, coded: RemarkCode, rule = 'form'): Remark {
  const [message, remedy] = wordsFor(messages.remarks.answers, coded);
  return { rule, severity: 'error', message, remedy };
}

const NO_RESPONSE = '_No response_';

/** Reads a submission's answers by their field's type, and collects what is wrong with them. */
export class Answers {
  readonly remarks: Remark[] = [];
  readonly form: Form;

  constructor(private readonly submission: Submission) {
    this.form = submission.form;
  }

  field(id: string): Field {
    const field = this.form.fields.find((each) => each.id === id);
    if (!field) throw new Error(`The form has no field "${id}"`);
    return field;
  }

  remark(id: string, coded: RemarkCode, severity: Severity = 'error'): void {
    const where = this.field(id).label;
    if (!this.hasErrorAt(where)) this.remarks.push({ ...remarkOf(this.form.messages, coded), severity, where });
  }

  hasErrorAt(where: string | undefined): boolean {
    return this.remarks.some((remark) => remark.where === where && isError(remark));
  }

  /** A typed answer, or nothing if it is empty. */
  text(id: string): string | undefined {
    const field = this.field(id);
    const section = this.submission.sections.get(id) ?? '';
    const trimmed = trimInvisible(section);
    if (trimmed === '' || trimmed === NO_RESPONSE) return undefined;
    if (field.type === 'input' && meansNothing(trimmed)) return undefined;
    if (field.type !== 'textarea') return /^`([^`]+)`$/.exec(trimmed)?.[1] ?? trimmed;
    if (field.verbatim) return section;
    const text = field.render ? withoutOuterFence(trimmed) : trimmed;
    return [NO_RESPONSE, ''].includes(trimInvisible(text)) ? undefined : text;
  }

  /** If the answer is empty, that is an error, and `standIn` lets the other answers be checked in the same round. */
  needed(id: NeededAnswer, standIn = 'Not given'): string {
    const text = this.text(id);
    if (text === undefined) this.remark(id, { code: 'no-answer', question: id });
    return text ?? standIn;
  }

  /** One item a line, without list bullets. */
  lines(id: string): string[] {
    const lines = this.text(id)?.split('\n') ?? [];
    return lines.map((line) => trimInvisible(trimInvisible(line).replace(/^[-*+•](?:\s|$)/, ''))).filter(Boolean);
  }

  choice<Set extends keyof Vocabulary>(id: string, set: Set): ValueOf<Set> | undefined {
    const field = this.field(id);
    const text = this.text(id);
    if (text === undefined || squash(text) === squash(field.nothing ?? 'None')) return undefined;
    const value = valueMeant(set, text);
    if (!value && meansNothing(text)) return undefined;
    if (!value) this.remark(id, { code: 'not-an-option', typed: text, options: field.options });
    return value;
  }

  isTicked(id: string, option: string): boolean {
    return this.lines(id).some((line) => squash(line) === squash(`[x]${this.field(id).boxes?.[option]}`));
  }
}

/** The closing fence may have been lost in an edit. */
function withoutOuterFence(text: string): string {
  const lines = text.split('\n');
  if (!FENCE.test(lines[0] ?? '')) return text;
  return lines.slice(1, FENCE.test(lines.at(-1) ?? '') ? -1 : undefined).join('\n');
}
