import { fileNameOf } from '../../../format/layout.js';
import { jsonFormLink } from '../../../forms/links.js';
import type { Admitted } from '../../../rules/admit.js';
import type { FramedFinding } from '../../../rules/finding.js';
import { Mark } from '../../components/mark.js';
import { Copyable, Sentence } from '../../components/text.js';
import type { Checked } from './check.js';
import { CAN_LOAD } from './earlier-reports.js';
import { type Field, fieldOfFinding } from './fields.js';
import { FormFinding, JsonFinding, PerhapsDuplicate } from './findings.js';
import { FieldButton, type Form } from './inputs.js';
import { say } from './language.js';

const words = say.preview;

interface PreviewProps {
  checked: Checked;
  /** Given while the form is in use, so that findings can point into it. */
  form: Form | undefined;
  repository: string | undefined;
}

/** What would be sent, and what stands in its way. */
export function Preview({ checked: { findings, result, isValid, repeats }, form, repository }: PreviewProps) {
  const unanswered = new Map(
    findings.flatMap((finding) => emptyFieldOf(finding, form) ?? []).map((field) => [field.pointer, field]),
  );
  const mistakes = findings.filter((finding) => !emptyFieldOf(finding, form));
  const mayRepeat = findings.some(({ code }) => code === 'duplicate-report') ? undefined : repeats;
  const warnings = mistakes.length + (mayRepeat ? 1 : 0);
  const leaks = result?.leaks ?? [];
  return (
    <>
      <p role="status" class="status">
        {isValid ? (
          <Mark look={warnings > 0 ? 'mixed' : 'passed'}>{warnings > 0 ? words.warnings(warnings) : words.ready}</Mark>
        ) : mistakes.some(({ severity }) => severity === 'error') ? (
          <Mark look="failed">{words.invalid}</Mark>
        ) : (
          <Mark look="planned">{words.unanswered(unanswered.size)}</Mark>
        )}
      </p>
      {unanswered.size > 0 && (
        <p class="actions">
          {[...unanswered.values()].map((field) => (
            <FieldButton field={field} />
          ))}
        </p>
      )}
      {warnings > 0 && (
        <ul class="findings">
          {mistakes.map((finding) =>
            form ? <FormFinding {...{ finding, form, repeats }} /> : <JsonFinding finding={finding} />,
          )}
          {mayRepeat && <PerhapsDuplicate id={mayRepeat} form={form} />}
        </ul>
      )}
      {leaks.length > 0 && (
        <p class="notice">
          <strong>{words.redacted(leaks.length, [...new Set(leaks.map(({ kind }) => kind))])}</strong>{' '}
          {leaks.some(({ category }) => category === 'secret') && words.revoke}
        </p>
      )}
      <SendButtons result={isValid ? result : undefined} repository={repository} />
      {result && <Copyable text={result.text} what={words.theJson} />}
      {!CAN_LOAD && <p class="quiet">{words.fromDisk}</p>}
    </>
  );
}

/** The field that a finding only asks to have filled in. */
function emptyFieldOf(finding: FramedFinding, form: Form | undefined): Field | undefined {
  const field = form && fieldOfFinding(finding, form.answers);
  if (finding.rule === 'nothing-observed') return field;
  const isOnField = finding.rule === 'schema' && field?.pointer === finding.pointer;
  return isOnField && !form?.answers[finding.pointer]?.trim() ? field : undefined;
}

function SendButtons({ result, repository }: { result: Admitted | undefined; repository: string | undefined }) {
  const link = result && repository ? jsonFormLink(repository, result.text) : undefined;
  return (
    <>
      <p class="actions">
        {link && (
          <a class="button primary" href={link.url} target="_blank" rel="noreferrer">
            {words.openIssue}
          </a>
        )}
        <button type="button" disabled={!result} onClick={() => result && download(result)}>
          {words.download}
        </button>
      </p>
      {link && !link.prefilled && <p class="notice">{words.tooLong}</p>}
      {result && (
        <p class="quiet">
          <Sentence>{words.saveAs(result.path)}</Sentence>
        </p>
      )}
    </>
  );
}

function download({ path, text }: Admitted): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileNameOf(path) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
