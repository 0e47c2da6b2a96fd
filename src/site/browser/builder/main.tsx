import { render } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseJson } from '../../../format/json.js';
import type { Report } from '../../../format/types.js';
import { canonical, isRecord } from '../../../format/values.js';
import { scrub } from '../../../privacy/index.js';
import { checkFile, checkForm } from './check.js';
import { answersFrom, draftFrom, fitsTheForm } from './draft.js';
import { DraftBar, type Drafts, UndoNotice, useDrafts } from './drafts.js';
import { useEarlierReports } from './earlier-reports.js';
import { FilePicker } from './files.js';
import { ReportForm } from './form.js';
import type { Form } from './inputs.js';
import { say } from './language.js';
import { answersFromLink } from './link.js';
import { Preview } from './preview.js';
import type { Draft } from './storage.js';

function Builder({ blank }: { blank: Draft }) {
  const drafts = useDrafts(blank);
  const { draft, change } = drafts;
  const { answers, json, mode } = draft;
  const report = useMemo(() => (mode === 'form' ? draftFrom(answers) : parseJson(json).value), [draft]);
  const reports = useEarlierReports(report);
  const registry = { ...window.registry, reports };
  const checked = useMemo(() => {
    if (mode === 'form') return checkForm(report as Report, registry, Date.now());
    return json === '' ? undefined : checkFile(json, registry, Date.now());
  }, [draft, reports]);
  const form: Form = { ...draft, change, findings: checked?.findings ?? [], registry };

  return (
    <div class="builder">
      <div>
        <p class="actions">
          {(['form', 'json'] as const).map((each) => (
            <button type="button" aria-pressed={mode === each} onClick={() => change({ mode: each })}>
              {say.modes[each]}
            </button>
          ))}
        </p>
        <FilePicker key={draft.id} draft={draft} change={change} />
        <DraftBar {...drafts} />
        {mode === 'form' ? <ReportForm key={draft.id} form={form} /> : <JsonInput drafts={drafts} value={report} />}
      </div>
      <section class="card preview" aria-labelledby="preview">
        <h2 id="preview">{say.preview.title}</h2>
        {checked ? (
          <Preview checked={checked} form={mode === 'form' ? form : undefined} repository={registry.repository} />
        ) : (
          <p class="quiet">{say.json.empty}</p>
        )}
      </section>
      <UndoNotice {...drafts} />
    </div>
  );
}

function JsonInput({ drafts: { draft, change, another }, value }: { drafts: Drafts; value: unknown }) {
  const isReport = isRecord(value) && ('client' in value || 'testedAt' in value);
  const fits = isReport && fitsTheForm(value);
  const edit = (report: Record<string, unknown>) => {
    const blank = another();
    // What was typed into the form stays, as another draft.
    const isFormUsed = canonical(draft.answers) !== canonical(blank.answers);
    change({ ...(isFormUsed && blank), answers: answersFrom(report), mode: 'form' });
  };
  return (
    <div class="card field">
      <label for="json">{say.json.label}</label>
      <textarea
        id="json"
        class="code"
        rows={22}
        spellcheck={false}
        value={draft.json}
        onInput={(event) => change({ json: event.currentTarget.value })}
      />
      {isReport && (
        <p class="actions">
          <button type="button" disabled={!fits} onClick={() => edit(value)}>
            {say.json.edit}
          </button>
          {!fits && <small>{say.json.wrongTypes}</small>}
        </p>
      )}
    </div>
  );
}

const link = new URLSearchParams(location.search);
void answersFromLink(link).then((answers) => {
  // As it will be stored, so that the two can be compared.
  const query = scrub(String(link)).text;
  const blank: Draft = { id: Date.now(), link: query, answers, removedRuns: [], json: '', mode: 'form' };
  render(<Builder blank={blank} />, document.querySelector('#builder') as Element);
});
