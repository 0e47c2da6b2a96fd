import type { Vocabulary } from '../format/vocabulary.js';
import type { Messages } from '../messages/index.js';

/** What a question is, in any language. */
export interface Question {
  type: 'input' | 'textarea' | 'dropdown' | 'checkboxes';
  required?: boolean;
  /** The places in the report or plan that the answer fills, so that a finding can be told in the form's words. */
  fills?: readonly string[];
  placeholder?: string;
  /** GitHub wraps a textarea's answer in a code fence of this language. */
  render?: 'text' | 'json';
  /** The answer is kept exactly, whatever headings it holds. Only checkboxes may follow it. */
  verbatim?: boolean;
  /** A dropdown's options. */
  set?: keyof Vocabulary;
  /** Its first value is chosen from the start. */
  preselected?: boolean;
}

export interface QuestionWords {
  /** The heading in the body, and all that the parser has to go by. */
  label: string;
  description?: string | ((knownClients: string[]) => string);
  /** Markdown that is shown above the question, and never submitted. */
  section?: string;
  /** A dropdown's first option, which records nothing. It is chosen from the start. */
  nothing?: string;
  /** The checkboxes' labels, by their ids. */
  boxes?: Record<string, string>;
}

export interface Field extends Question, QuestionWords {
  /** Its name in a pre-filled link. */
  id: string;
  /** A dropdown's, in the form's language. */
  options: string[];
}

export type FormKind = keyof Messages['forms'];

/** One form in one language. */
export interface Form {
  kind: FormKind;
  messages: Messages;
  fields: readonly Field[];
}
