import { clientLabel, isKnownClient, normaliseClientName } from '../../../format/known-clients.js';
import { fieldName } from '../../../format/pointer.js';
import { normaliseSource } from '../../../format/spelling.js';
import { findLeaks } from '../../../privacy/index.js';
import { installCommand } from '../../../render/install.js';
import { Copyable } from '../../components/text.js';
import { type Answers, AS_JSON, countRuns, runAt, withNewRun, without, withRunBack } from './answers.js';
import { REPORT_FIELDS } from './fields.js';
import { Fields, type Form, focusOn, OptionalFields } from './inputs.js';
import { say } from './language.js';
import { RunFields } from './run.js';

export function ReportForm({ form }: { form: Form }) {
  const addRun = () => {
    form.change({ answers: withNewRun(form.answers) });
    focusOn(`${runAt(countRuns(form.answers))}/task/text`);
  };
  return (
    <form onSubmit={(event) => event.preventDefault()}>
      <fieldset class="card">
        <legend>{say.sections.subject}</legend>
        <Fields fields={REPORT_FIELDS.subject} form={form} />
        <HowToInstall answers={form.answers} />
        {(['setting', 'installation', 'earlyBlock', 'retest'] as const).map((section) => (
          <OptionalFields title={say.sections[section]} fields={REPORT_FIELDS[section]} form={form} />
        ))}
      </fieldset>
      {Array.from({ length: countRuns(form.answers) }, (_, run) => (
        <RunFields run={run} form={form} />
      ))}
      <RemovedRun form={form} />
      <p>
        <button type="button" onClick={addRun}>
          {say.run.add}
        </button>
      </p>
      <fieldset class="card">
        <legend>{say.sections.limits}</legend>
        <Fields fields={REPORT_FIELDS.limits} form={form} />
      </fieldset>
      <KeptValues form={form} />
    </form>
  );
}

/** The run that was removed last. It can be brought back whatever has been typed since. */
function RemovedRun({ form: { answers, removedRuns, change } }: { form: Form }) {
  const last = removedRuns.at(-1);
  if (!last) return null;
  const undo = () => {
    change({ answers: withRunBack(answers, last), removedRuns: removedRuns.slice(0, -1) });
    focusOn(`${runAt(Math.min(last.run, countRuns(answers)))}/task/text`);
  };
  return (
    <p class="notice actions">
      <span id="removed-run">{say.run.removed(last.run + 1)}</span>
      <button type="button" class="small" id="undo-removal" aria-describedby="removed-run" onClick={undo}>
        {say.undo}
      </button>
    </p>
  );
}

function HowToInstall({ answers }: { answers: Answers }) {
  const [name = '', source = '', typedClient = ''] = ['/skill/name', '/skill/source', '/client/name'].map((pointer) =>
    answers[pointer]?.trim(),
  );
  const client = normaliseClientName(typedClient) ?? '';
  const command = name && isKnownClient(client) && installCommand({ name, source: normaliseSource(source) }, client);
  if (!command || findLeaks(command).some(({ category }) => category === 'secret')) return null;
  return (
    <div class="advice">
      <p>{say.howToInstall(clientLabel(client))}</p>
      <Copyable text={command} what={say.theCommand} />
    </div>
  );
}

/** What a file held beyond the form's fields. It is sent as it is, so it is listed, and can be removed. */
function KeptValues({ form: { answers, change } }: { form: Form }) {
  const kept = Object.keys(answers).filter(
    (key) =>
      key.endsWith(AS_JSON) &&
      !(key.slice(0, -AS_JSON.length) in answers) &&
      !/^\/(?:schemaVersion|origin\/(?:kind|tool))\b/.test(key),
  );
  if (kept.length === 0) return null;
  return (
    <details class="card">
      <summary>{say.sections.kept}</summary>
      <ul class="kept">
        {kept.map((key) => {
          const name = fieldName(key.slice(0, -AS_JSON.length));
          const remove = () => change({ answers: without(answers, (each) => each === key) }, say.removed(name));
          return (
            <li>
              <button type="button" class="small" onClick={remove}>
                {say.remove(name)}
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
