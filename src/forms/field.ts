import { VOCABULARY, type Vocabulary } from '../format/vocabulary.js';

interface Question {
  /** Its name in a pre-filled link. */
  id: string;
  /** The heading in the issue's body, and all that the parser has to go by. Never reword one that was released. */
  label: string;
  description?: string;
  required?: boolean;
  /** The places in the report or plan that the answer fills, so that a finding can be told in the form's words. */
  fills?: readonly string[];
}

export interface Input extends Question {
  type: 'input';
  placeholder?: string;
}

export interface Textarea extends Question {
  type: 'textarea';
  placeholder?: string;
  /** GitHub wraps the answer in a code fence of this language. */
  render?: 'text' | 'json';
  /** The answer is kept exactly, whatever headings it holds. Only checkboxes may follow it. */
  verbatim?: boolean;
}

export interface Dropdown extends Question {
  type: 'dropdown';
  set: keyof Vocabulary;
  /** A first option that records nothing. It is chosen from the start. */
  nothing?: string;
  /** The first value is chosen from the start. */
  preselected?: boolean;
}

export interface Checkboxes extends Question {
  type: 'checkboxes';
  options: readonly { id: string; label: string; required?: boolean }[];
}

export type Field = Input | Textarea | Dropdown | Checkboxes;

export interface Form {
  /** Its file in .github/ISSUE_TEMPLATE. */
  file: string;
  name: string;
  description: string;
  titlePrefix: string;
  /** GitHub skips a label that the repository lacks, so nothing may depend on it. */
  issueLabel: string;
  /** A string is Markdown that is shown and never submitted. */
  body: readonly (Field | string)[];
}

export const NOT_TESTED = 'Not tested';

export function fieldsOf(form: Form): Field[] {
  return form.body.filter((element) => typeof element !== 'string');
}

export function optionsOf({ set, nothing }: Dropdown): string[] {
  const labels = Object.values(VOCABULARY[set]).map((term) => term.label);
  return nothing ? [nothing, ...labels] : labels;
}
