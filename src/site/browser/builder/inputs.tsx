import { useLayoutEffect, useRef } from 'preact/hooks';
import { KNOWN_CLIENT_NAMES } from '../../../format/known-clients.js';
import type { FramedFinding } from '../../../rules/finding.js';
import { Sentence } from '../../components/text.js';
import { type Answers, BLOCKED, hasAnswer, withAnswer } from './answers.js';
import type { BuilderRegistry } from './check.js';
import type { Change } from './drafts.js';
import { applies, type Field, fieldOfFinding, fullLabel, inFormWords } from './fields.js';
import type { Draft } from './storage.js';

export interface Form extends Draft {
  change: Change;
  findings: readonly FramedFinding[];
  registry: BuilderRegistry;
}

export function Fields({ fields, form }: { fields: readonly Field[]; form: Form }) {
  return (
    <div class="fields">
      {fields.map(
        (field) => applies(field.pointer, form.answers) && <Input key={field.pointer} {...{ field, form }} />,
      )}
    </div>
  );
}

/** It opens when one of its fields gets an answer, so that nothing is sent unseen. */
export function OptionalFields({ title, fields, form }: { title: string; fields: readonly Field[]; form: Form }) {
  const details = useRef<HTMLDetailsElement>(null);
  const isAnswered = fields.some(({ pointer }) => hasAnswer(form.answers, pointer));
  useLayoutEffect(() => {
    if (isAnswered) details.current?.setAttribute('open', '');
  }, [isAnswered]);
  return (
    <details ref={details}>
      <summary>{title}</summary>
      <Fields fields={fields} form={form} />
    </details>
  );
}

function Input({ field, form }: { field: Field; form: Form }) {
  const { pointer, kind, label } = field;
  const { answers, findings } = form;
  const value = answers[pointer] ?? '';
  const answer = (text: string) => form.change({ answers: withAnswer(answers, pointer, text) });
  if (kind === 'tick') {
    return (
      <label class="tick wide">
        <input type="checkbox" id={pointer} checked={value !== ''} onChange={() => answer(value ? '' : 'yes')} />
        {label}
      </label>
    );
  }
  const options = optionsOf(field, answers);
  const suggestions = suggestionsFor(pointer, form);
  // On a phone the list of findings is far below, so each also stands at its field. An empty field is no mistake yet.
  const problem = value
    ? findings.find(
        (each) =>
          fieldOfFinding(each, answers)?.pointer === pointer &&
          (each.rule !== 'schema' || each.pointer.startsWith(pointer)),
      )
    : undefined;
  const hint = problem
    ? inFormWords(problem, field)
    : (options?.find((each) => each.value === value)?.meaning ?? field.hint);
  const control = {
    id: pointer,
    value,
    'aria-describedby': `${pointer}:hint`,
    'aria-invalid': problem?.severity === 'error' || undefined,
    onInput: (event: { currentTarget: { value: string } }) => answer(event.currentTarget.value),
  };
  return (
    <div class={kind === 'text' ? 'field wide' : 'field'}>
      <label for={pointer}>{label}</label>
      {kind === 'text' && <textarea rows={rowsFor(value)} spellcheck={false} {...control} />}
      {kind === 'line' && (
        <input spellcheck={false} autocomplete="off" list={suggestions && `${pointer}:list`} {...control} />
      )}
      {suggestions && (
        <datalist id={`${pointer}:list`}>
          {[...new Set(suggestions)].map((each) => (
            <option value={each} />
          ))}
        </datalist>
      )}
      {options && (
        <select {...control}>
          <option value="">{field.empty}</option>
          {options.map((each) => (
            <option value={each.value}>{each.label}</option>
          ))}
        </select>
      )}
      <small id={`${pointer}:hint`} class={problem?.severity}>
        {hint && <Sentence>{hint}</Sentence>}
      </small>
    </div>
  );
}

/** For browsers in which a text area does not grow by itself. */
const rowsFor = (text: string): number => Math.min(16, 1 + text.split('\n').length + Math.floor(text.length / 50));

function optionsOf({ pointer, options }: Field, answers: Answers): Field['options'] {
  const value = answers[pointer] ?? '';
  // After a block the model might still have chosen the skill.
  const isBlocked = answers[pointer.replace('selection', 'outcome')] === BLOCKED;
  const offered = options?.filter((each) => !isBlocked || each.value !== 'not-selected');
  // A file may hold a value that is not offered, and it has to be seen to be corrected.
  const isOffered = value === '' || offered?.some((each) => each.value === value);
  return !offered || isOffered
    ? offered
    : [...offered, options?.find((each) => each.value === value) ?? { value, label: value }];
}

function suggestionsFor(pointer: string, { answers, registry: { skills = [] } }: Form): readonly string[] | undefined {
  if (pointer === '/client/name') return KNOWN_CLIENT_NAMES;
  if (pointer === '/skill/name') return skills.map(({ name }) => name);
  if (pointer !== '/skill/source') return undefined;
  return skills.filter(({ name }) => name === answers['/skill/name']).map(({ source }) => source);
}

/** Moves to a control once it is rendered, also into a closed section. */
export function focusOn(id: string): void {
  requestAnimationFrame(() => {
    const control = document.getElementById(id);
    control?.closest('details')?.setAttribute('open', '');
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'center' });
  });
}

export function FieldButton({ field }: { field: Field }) {
  return (
    <button type="button" class="small" onClick={() => focusOn(field.pointer)}>
      {fullLabel(field)}
    </button>
  );
}
