import { quote, type Severity } from '../format/problem.js';
import { squash, trimInvisible } from '../format/spelling.js';
import { termOf, type ValueOf, type Vocabulary, valuesOf } from '../format/vocabulary.js';
import { type Checkboxes, type Dropdown, type Field, fieldsOf, NOT_TESTED, optionsOf } from './field.js';
import { FENCE, type Submission } from './parse.js';
import type { Remark } from './remark.js';

const NO_RESPONSE = '_No response_';

/** Reads a submission's answers by their field's type, and collects what is wrong with them. */
export class Answers {
  readonly remarks: Remark[] = [];

  constructor(private readonly submission: Submission) {}

  field(id: string): Field {
    const field = fieldsOf(this.submission.form).find((each) => each.id === id);
    if (!field) throw new Error(`The form has no field "${id}"`);
    return field;
  }

  /** A question's label, for a message. */
  name(id: string): string {
    return `"${this.field(id).label}"`;
  }

  remark(id: string, message: string, remedy: string, severity: Severity = 'error'): void {
    const where = this.field(id).label;
    if (!this.hasErrorAt(where)) this.remarks.push({ rule: 'form', severity, where, message, remedy });
  }

  hasErrorAt(where: string | undefined): boolean {
    return this.remarks.some((remark) => remark.where === where && remark.severity === 'error');
  }

  /** A typed answer, or nothing if it is empty. */
  text(id: string): string | undefined {
    const field = this.field(id);
    const section = this.submission.sections.get(id) ?? '';
    const trimmed = trimInvisible(section);
    if (trimmed === '' || trimmed === NO_RESPONSE) return undefined;
    if (field.type !== 'textarea') return /^`([^`]+)`$/.exec(trimmed)?.[1] ?? trimmed;
    if (field.verbatim) return section;
    const text = field.render ? withoutOuterFence(trimmed) : trimmed;
    return [NO_RESPONSE, ''].includes(trimInvisible(text)) ? undefined : text;
  }

  /** If the answer is empty, that is an error, and `standIn` lets the other answers be checked in the same round. */
  needed(id: string, remedy: string, standIn = 'Not given'): string {
    const text = this.text(id);
    if (text === undefined) this.remark(id, 'It has no answer.', remedy);
    return text ?? standIn;
  }

  /** One item a line, without list bullets. */
  lines(id: string): string[] {
    const lines = this.text(id)?.split('\n') ?? [];
    return lines.map((line) => trimInvisible(trimInvisible(line).replace(/^[-*+•](?:\s|$)/, ''))).filter(Boolean);
  }

  choice<Set extends keyof Vocabulary>(id: string, set: Set): ValueOf<Set> | undefined {
    const field = this.field(id) as Dropdown;
    const text = this.text(id);
    const is = (option: string | undefined) => squash(option ?? '') === squash(text ?? '');
    if (text === undefined || ['None', NOT_TESTED, field.nothing].some(is)) return undefined;
    const value = valuesOf(set).find((each) => is(each) || is(termOf(set, each).label));
    if (!value)
      this.remark(id, `${quote(text)} is not one of its options.`, `Write one of: ${optionsOf(field).join(', ')}.`);
    return value;
  }

  isTicked(id: string, option: string): boolean {
    const label = (this.field(id) as Checkboxes).options.find((each) => each.id === option)?.label ?? '';
    return this.lines(id).some((line) => squash(line) === squash(`[x]${label}`));
  }
}

/** The closing fence may have been lost in an edit. */
function withoutOuterFence(text: string): string {
  const lines = text.split('\n');
  if (!FENCE.test(lines[0] ?? '')) return text;
  return lines.slice(1, FENCE.test(lines.at(-1) ?? '') ? -1 : undefined).join('\n');
}
