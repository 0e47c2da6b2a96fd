import { useState } from 'preact/hooks';
import type { Plan } from '../../../format/types.js';
import type { Finding } from '../../../rules/finding.js';
import { Sentence } from '../../components/text.js';
import { type Answers, plannedAnswers, withoutRun } from './draft.js';
import {
  checkFields,
  EARLY_BLOCK,
  type Field,
  INSTALLATION,
  LIMITS,
  RETEST,
  runFields,
  SETTING,
  SUBJECT,
} from './fields.js';

interface FormProps {
  answers: Answers;
  setAnswers(answers: Answers): void;
  findings: readonly Finding[];
  plans: readonly Plan[];
}

export function ReportForm(form: FormProps) {
  const [runs, setRuns] = useState(1);
  const removeRun = (run: number) => {
    form.setAnswers(withoutRun(form.answers, run));
    setRuns(runs - 1);
  };
  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <fieldset class="card">
        <legend>What you tested</legend>
        <Fields fields={SUBJECT} form={form} />
        <OptionalFields title="Model, settings and who you are" fields={SETTING} form={form} />
        <OptionalFields title="Was it found, installed and listed?" fields={INSTALLATION} form={form} />
        <OptionalFields title="Something stopped the test before any task" fields={EARLY_BLOCK} form={form} />
        <OptionalFields title="This retests an earlier report" fields={RETEST} form={form} />
      </fieldset>
      {Array.from({ length: runs }, (_, run) => (
        <RunFields run={run} form={form} remove={() => removeRun(run)} />
      ))}
      <p>
        <button type="button" onClick={() => setRuns(runs + 1)}>
          Add a run
        </button>
      </p>
      <fieldset class="card">
        <legend>What it does not show</legend>
        <Fields fields={LIMITS} form={form} />
      </fieldset>
    </form>
  );
}

function RunFields({ run, form, remove }: { run: number; form: FormProps; remove(): void }) {
  const { answers, setAnswers } = form;
  const { main, more } = runFields(run);
  const checkAt = (check: number) => `/runs/${run}/outcome/checks/${check}/text`;
  const checks: Field[] = [];
  for (let check = 0; checkAt(check) in answers; check++) checks.push(...checkFields(run, check));
  return (
    <fieldset class="card">
      <legend>Run {run + 1}</legend>
      <PlanChoice run={run} form={form} />
      <Fields fields={[...main, ...checks]} form={form} />
      <OptionalFields
        title="Blocked, a baseline, or a task that the skill should stay out of"
        fields={more}
        form={form}
      />
      <p class="actions">
        <button type="button" onClick={() => setAnswers({ ...answers, [checkAt(checks.length / 2)]: '' })}>
          Add a check
        </button>
        <button type="button" onClick={remove}>
          Remove run {run + 1}
        </button>
      </p>
    </fieldset>
  );
}

function PlanChoice({ run, form: { answers, setAnswers, plans } }: { run: number; form: FormProps }) {
  const pointer = `/runs/${run}/task/plan`;
  const skill = answers['/skill/name']?.trim();
  const offered = plans.filter(
    (plan) => !plan.withdrawn && (!skill || plan.skill.name === skill || answers[pointer]?.startsWith(`${plan.id}#`)),
  );
  if (offered.length === 0) return null;
  const choose = (cited: string) => {
    const isCheck = (key: string) => key.startsWith(`/runs/${run}/outcome/checks/`);
    const kept = Object.fromEntries(Object.entries(answers).filter(([key]) => !cited || !isCheck(key)));
    setAnswers({ ...kept, [pointer]: '', ...answersForTask(plans, cited, run) });
  };
  return (
    <div class="field wide">
      <label for={pointer}>From the queue</label>
      <select id={pointer} value={answers[pointer] ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">No, words of my own</option>
        {offered.map((plan) => (
          <optgroup label={`${plan.skill.name}: ${plan.title}`}>
            {plan.tasks.map((task) => (
              <option value={`${plan.id}#${task.id}`}>{`${plan.id}#${task.id}`}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

export function answersForTask(plans: readonly Plan[], cited: string, run: number): Answers {
  const [planId, taskId] = cited.split('#');
  const plan = plans.find(({ id }) => id === planId);
  const task = plan?.tasks.find(({ id }) => id === taskId);
  return plan && task ? plannedAnswers(plan, task, run) : {};
}

function OptionalFields({ title, ...fields }: { title: string; fields: readonly Field[]; form: FormProps }) {
  return (
    <details>
      <summary>{title}</summary>
      <Fields {...fields} />
    </details>
  );
}

function Fields({ fields, form }: { fields: readonly Field[]; form: FormProps }) {
  return (
    <div class="fields">
      {fields.map((field) => (
        <Input key={field.pointer} field={field} form={form} />
      ))}
    </div>
  );
}

function Input({ field, form: { answers, setAnswers, findings } }: { field: Field; form: FormProps }) {
  const { pointer, kind, label, options, suggestions } = field;
  const value = answers[pointer] ?? '';
  const answer = (text: string) => setAnswers({ ...answers, [pointer]: text });
  if (kind === 'tick') {
    return (
      <label class="tick wide">
        <input type="checkbox" id={pointer} checked={value !== ''} onChange={() => answer(value ? '' : 'yes')} />
        {label}
      </label>
    );
  }
  const problem = value && findings.find((each) => each.pointer === pointer && each.severity === 'error');
  const hint = problem ? problem.remedy : (options?.find((each) => each.value === value)?.meaning ?? field.hint);
  const control = {
    id: pointer,
    value,
    'aria-describedby': `${pointer}:hint`,
    'aria-invalid': problem ? true : undefined,
    onInput: (event: { currentTarget: { value: string } }) => answer(event.currentTarget.value),
  };
  return (
    <div class={kind === 'text' ? 'field wide' : 'field'}>
      <label for={pointer}>{label}</label>
      {kind === 'text' && <textarea rows={3} spellcheck={false} {...control} />}
      {kind === 'line' && (
        <input spellcheck={false} autocomplete="off" list={suggestions && `${pointer}:list`} {...control} />
      )}
      {suggestions && (
        <datalist id={`${pointer}:list`}>
          {suggestions.map((each) => (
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
      <small id={`${pointer}:hint`}>{hint && <Sentence>{hint}</Sentence>}</small>
    </div>
  );
}
