import type { ComponentChildren } from 'preact';
import type { FramedFinding } from '../../../rules/finding.js';
import { Sentence } from '../../components/text.js';
import { BLOCKED, runAt, runOf, withAnswer } from './answers.js';
import { fieldFor, fieldOfFinding, inFormWords } from './fields.js';
import { FieldButton, type Form } from './inputs.js';
import { say } from './language.js';

interface FormFindingProps {
  finding: FramedFinding;
  form: Form;
  repeats: string | undefined;
}

/** A finding in the form's words, with a button that leads to its field. */
export function FormFinding({ finding, form, repeats }: FormFindingProps) {
  const { code, pointer, severity, rule } = finding;
  const field = fieldOfFinding(finding, form.answers);
  const block = () =>
    form.change({ answers: withAnswer(form.answers, `${runAt(runOf(pointer) ?? 0)}/outcome/status`, BLOCKED) });
  return (
    <Item severity={severity} text={inFormWords(finding, field)} place={rule}>
      {field && <FieldButton field={field} />}
      {code === 'block-filed-as-failure' && (
        <button type="button" class="small primary" onClick={block}>
          {say.preview.markBlocked}
        </button>
      )}
      {code === 'duplicate-report' && repeats && <RepeatButton form={form} id={repeats} />}
    </Item>
  );
}

export function JsonFinding({ finding: { message, remedy, severity, rule, line } }: { finding: FramedFinding }) {
  const selectLine = () => {
    const area = document.getElementById('json') as HTMLTextAreaElement;
    const lines = area.value.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  };
  return (
    <Item severity={severity} text={say.sentences(message, remedy)} place={say.json.place(rule, line)}>
      <button type="button" class="small" onClick={selectLine}>
        {say.json.goToLine(line)}
      </button>
    </Item>
  );
}

export function PerhapsDuplicate({ id, form }: { id: string; form: Form | undefined }) {
  const login = form && fieldFor('/reporter', form.answers);
  return (
    <Item severity="warning" text={say.preview.perhapsDuplicate(id)} place="duplicate-report">
      {login && <FieldButton field={login} />}
      {form && <RepeatButton form={form} id={id} />}
    </Item>
  );
}

function Item(props: Pick<FramedFinding, 'severity'> & { text: string; place: string; children: ComponentChildren }) {
  return (
    <li>
      <strong>{say.preview.severity[props.severity]}</strong>
      <Sentence>{props.text}</Sentence> <small>{props.place}</small>
      <span class="actions">{props.children}</span>
    </li>
  );
}

function RepeatButton({ form: { answers, change }, id }: { form: Form; id: string }) {
  const mark = () => change({ answers: { ...answers, '/follows/report': id, '/follows/as': 'repeat' } });
  return (
    <button type="button" class="small primary" onClick={mark}>
      {say.preview.markRepeat}
    </button>
  );
}
