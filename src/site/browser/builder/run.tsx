import { textOfCheck, valueOfCheck } from '../../../format/checks.js';
import type { Plan, PlannedCheck, PlannedTask } from '../../../format/types.js';
import { Copyable, Said } from '../../components/text.js';
import { type Answers, answersOfRun, countChecks, findPlanned, runAt, withoutRun, withTask } from './answers.js';
import { applies, checkFields, runFields } from './fields.js';
import { Fields, type Form, focusOn, OptionalFields } from './inputs.js';
import { messages, say } from './language.js';

interface RunProps {
  run: number;
  form: Form;
}

export function RunFields({ run, form }: RunProps) {
  const { answers, removedRuns, change, registry } = form;
  const at = runAt(run);
  const { task, result, options } = runFields(run);
  const planned = findPlanned(registry.plans, answers[`${at}/task/plan`]);
  const plannedChecks = planned?.task.checks ?? [];
  const checks = Array.from({ length: countChecks(answers, run) }, (_, check) => checkFields(run, check));
  const judged = checks.filter(([, met]) => answers[met.pointer]).length;
  const takesChecks = applies(`${at}/outcome/checks`, answers);
  const addCheck = () => {
    const pointer = `${at}/outcome/checks/${checks.length}/text`;
    change({ answers: { ...answers, [pointer]: '' } });
    focusOn(pointer);
  };
  const remove = () => {
    const removed = { run, answers: answersOfRun(answers, run) };
    change({ answers: withoutRun(answers, run), removedRuns: [...removedRuns, removed] });
    focusOn('undo-removal');
  };
  return (
    <fieldset class="card">
      <legend>{say.run.title(run + 1)}</legend>
      <PlanChoice run={run} form={form} />
      {planned && <Preparation {...planned} />}
      <Fields fields={[...task, ...result]} form={form} />
      {takesChecks &&
        checks.map(([text, met]) => {
          const check = plannedChecks.find((each) => textOfCheck(each) === answers[text.pointer]);
          return (
            <div class="check">
              {check && <PlannedCheckText check={check} />}
              <Fields fields={check ? [met] : [text, met]} form={form} />
            </div>
          );
        })}
      {takesChecks && planned && judged > 0 && judged < checks.length && <p class="notice">{say.check.someJudged}</p>}
      <OptionalFields title={say.sections.runOptions} fields={planned ? options.slice(1) : options} form={form} />
      <p class="actions">
        {takesChecks && plannedChecks.length === 0 && (
          <button type="button" onClick={addCheck}>
            {say.check.add}
          </button>
        )}
        <button type="button" onClick={remove}>
          {say.run.remove(run + 1)}
        </button>
      </p>
    </fieldset>
  );
}

function PlanChoice({ run, form: { answers, change, registry } }: RunProps) {
  const pointer = `${runAt(run)}/task/plan`;
  const [cited = '', skill] = [answers[pointer], answers['/skill/name']?.trim()];
  const offered = registry.plans.filter(
    (plan) => cited.startsWith(`${plan.id}#`) || (!plan.withdrawn && (!skill || plan.skill.name === skill)),
  );
  if (offered.length === 0 && !cited) return null;
  const choose = (task: string) => {
    const next = withTask(answers, run, task, registry.plans);
    change({ answers: next }, losesAnswers(answers, next) ? say.run.changed : undefined);
  };
  return (
    <div class="field wide">
      <label for={pointer}>{say.fields['task/plan'][0]}</label>
      <select id={pointer} value={cited} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{say.empty.ownWords}</option>
        {cited && !findPlanned(offered, cited) && <option value={cited}>{cited}</option>}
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

const losesAnswers = (before: Answers, after: Answers): boolean =>
  Object.entries(before).some(([pointer, answer]) => answer !== '' && after[pointer] !== answer);

/** What a planned task needs besides its words. */
function Preparation({ plan: { beside = [], allow }, task }: { plan: Plan; task: PlannedTask }) {
  const files = Object.entries(task.files ?? {});
  return (
    <div class="advice">
      {task.expect === 'ignore' && <p class="notice">{say.run.staysOut}</p>}
      {beside.length > 0 && <p>{say.run.beside(beside.map(messages.plans.besideSet))}</p>}
      <p>{messages.plans.permissions(allow)}</p>
      {files.length > 0 && <p>{say.run.files}</p>}
      {files.map(([path, file]) => {
        const name = (
          <>
            <code>{path}</code> <small>{messages.plans.inputFile(file)}</small>
          </>
        );
        return typeof file === 'string' ? (
          <details>
            <summary>{name}</summary>
            <Copyable text={file} what={path} />
          </details>
        ) : (
          <p>{name}</p>
        );
      })}
      <p>{say.run.send}</p>
      <Copyable text={task.text} what={say.run.theTask} prose />
    </div>
  );
}

function PlannedCheckText({ check }: { check: PlannedCheck }) {
  const value = typeof check === 'string' ? undefined : valueOfCheck(check);
  return (
    <p>
      <Said>{textOfCheck(check)}</Said>
      {typeof check !== 'string' && (
        <small>
          {say.sentences(say.check.rule, messages.plans.machineCheck(check))} {value && <code>{value}</code>}
        </small>
      )}
    </p>
  );
}
