import { CannotRunError } from '../format/errors.js';
import { trimInvisible } from '../format/spelling.js';
import { termOf, type ValueOf, type Vocabulary, valuesOf } from '../format/vocabulary.js';

/** Why an answer cannot be taken. */
export class Refusal {
  constructor(readonly reason: string) {}
}

/** The person pressed Ctrl-C or Escape, perhaps in the middle of an answer. */
export class Cancelled extends CannotRunError {
  constructor(readonly typed = '') {
    super('Cancelled.');
  }
}

interface Question {
  /** Its answer is kept, or given by a flag, under this name. */
  id: string;
  message: string;
}

export interface TextQuestion extends Question {
  example?: string;
  initial?: string;
  /** An empty answer is taken, and means that there is none. */
  optional?: boolean;
  /** The answer as the format writes it. Default: as typed, trimmed. */
  read?(typed: string): string | Refusal;
}

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  hint?: string;
}

export interface ChoiceQuestion<Value extends string> extends Question {
  choices: readonly Choice<Value>[];
  initial?: Value;
}

/** Whoever answers: a person, the flags, or a draft that was kept. */
export interface Respondent {
  /** Empty only if the question is optional. */
  text(question: TextQuestion): Promise<string>;
  choose<Value extends string>(question: ChoiceQuestion<Value>): Promise<Value>;
  /** Gives a person something to read before the next question. */
  show?(title: string, text: string): void;
}

export type Answers = Record<string, string>;

export function readAnswer({ optional, read }: TextQuestion, typed: string): string | Refusal {
  if (trimInvisible(typed) === '') return optional ? '' : new Refusal('This needs an answer.');
  return read ? read(typed) : trimInvisible(typed);
}

/** With nobody to ask, the answer is no. */
export async function confirm(
  ask: Respondent | undefined,
  id: string,
  message: string,
  initial: 'yes' | 'no',
): Promise<boolean> {
  const choices = [
    { value: 'yes', label: 'Yes' },
    { value: 'no', label: 'No' },
  ];
  return (await ask?.choose({ id, message, choices, initial })) === 'yes';
}

interface ListQuestion extends Omit<TextQuestion, 'read'> {
  read(typed: string, earlier: readonly string[]): string | Refusal;
}

/** One answer after another, under the ids `<id>-1`, `<id>-2` and so on, until an empty one. */
export async function askList(ask: Respondent, first: ListQuestion, another: string): Promise<string[]> {
  const items: string[] = [];
  for (;;) {
    const id = `${first.id}-${items.length + 1}`;
    const read = (typed: string) => first.read(typed, items);
    const next = { id, message: `${another} (Enter if there is none)`, optional: true, read };
    const item = await ask.text(items.length === 0 ? { ...first, id, read } : next);
    if (item === '') return [...new Set(items)];
    items.push(item);
  }
}

/** A closed set of the format as choices, without those that `isPossible` rules out. */
export function choicesOf<Set extends keyof Vocabulary>(
  set: Set,
  isPossible: (value: ValueOf<Set>) => boolean = () => true,
): Choice<ValueOf<Set>>[] {
  return valuesOf(set)
    .filter(isPossible)
    .map((value) => ({ value, label: termOf(set, value).label, hint: termOf(set, value).meaning }));
}

/** Offers one more choice, for what was not observed, and gives nothing for it. */
export async function chooseOrSkip<Value extends string>(
  ask: Respondent,
  question: ChoiceQuestion<Value>,
  label: string,
): Promise<Value | undefined> {
  const choices = [...question.choices, { value: 'skip' as const, label }];
  const answer = await ask.choose<Value | 'skip'>({ ...question, choices });
  return answer === 'skip' ? undefined : answer;
}
