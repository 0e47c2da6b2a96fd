import { fileNameOf } from '../../../format/layout.js';
import { jsonFormLink } from '../../../forms/links.js';
import { plural } from '../../../messages/en/words.js';
import { VALID_IS_NOT_TRUE } from '../../../render/findings.js';
import type { Admitted } from '../../../rules/admit.js';
import type { Finding } from '../../../rules/finding.js';
import { Mark } from '../../components/mark.js';
import { Copyable, Sentence } from '../../components/text.js';
import type { Checked } from './check.js';
import type { Answers } from './draft.js';
import { labelAt } from './fields.js';

interface PreviewProps {
  checked: Checked;
  /** Given while the form is in use, so that findings can point into it. */
  answers: Answers | undefined;
  repository: string | undefined;
}

/** What would be sent, and what stands in its way. */
export function Preview({ checked: { findings, result, isValid }, answers, repository }: PreviewProps) {
  const isUnanswered = ({ rule, pointer }: Finding) =>
    answers !== undefined && rule === 'schema' && labelAt(pointer) !== undefined && !answers[pointer]?.trim();
  const unanswered = findings.filter(isUnanswered);
  const mistakes = findings.filter((finding) => !isUnanswered(finding));
  const leaks = result?.leaks ?? [];
  return (
    <>
      <p role="status" class="status">
        {isValid ? (
          <Mark look="passed">Valid, and ready to send</Mark>
        ) : mistakes.some(({ severity }) => severity === 'error') ? (
          <Mark look="failed">Not valid yet</Mark>
        ) : (
          <Mark look="planned">{plural(unanswered.length, 'field')} to fill in</Mark>
        )}
      </p>
      {unanswered.length > 0 && (
        <p class="actions">
          {unanswered.map(({ pointer }) => (
            <FieldButton pointer={pointer} />
          ))}
        </p>
      )}
      {mistakes.length > 0 && (
        <ul class="findings">
          {mistakes.map(({ severity, message, remedy, rule, pointer, line }) => (
            <li>
              <strong>{severity === 'error' ? 'Error' : 'Warning'}: </strong>
              <Sentence>{`${message} ${remedy}`}</Sentence>{' '}
              <small>
                {rule}
                {!result && `, line ${line}`}
              </small>{' '}
              {answers && labelAt(pointer) && <FieldButton pointer={pointer} />}
            </li>
          ))}
        </ul>
      )}
      {leaks.length > 0 && (
        <p class="notice">
          <strong>{plural(leaks.length, 'value')} redacted</strong> (
          {[...new Set(leaks.map(({ kind }) => kind))].join(', ')}).
          {leaks.some(({ category }) => category === 'secret') &&
            ' If a credential was shared anywhere else, revoke it.'}
        </p>
      )}
      <SendButtons result={isValid ? result : undefined} repository={repository} />
      {result && <Copyable text={result.text} what="the JSON" />}
      <p class="quiet">
        {VALID_IS_NOT_TRUE} The registry also checks for duplicates and retests when the report arrives.
      </p>
    </>
  );
}

function FieldButton({ pointer }: { pointer: string }) {
  const focus = () => {
    const field = document.getElementById(pointer);
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  };
  return (
    <button type="button" class="small" onClick={focus}>
      {labelAt(pointer)}
    </button>
  );
}

function SendButtons({ result, repository }: { result: Admitted | undefined; repository: string | undefined }) {
  const form = result && repository ? jsonFormLink(repository, result.text) : undefined;
  return (
    <>
      <p class="actions">
        {form && (
          <a class="button primary" href={form.url} target="_blank" rel="noreferrer">
            Open the issue form
          </a>
        )}
        <button type="button" disabled={!result} onClick={() => result && download(result)}>
          Download JSON
        </button>
      </p>
      {form && !form.prefilled && (
        <p class="notice">This is too long for a link. Copy it below, and paste it into the form.</p>
      )}
      {result && (
        <p class="quiet">
          For a pull request, save it as <code>{result.path}</code>.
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
