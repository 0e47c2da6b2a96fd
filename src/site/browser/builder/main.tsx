import { render } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { localDay } from '../../../format/dates.js';
import { decode } from '../../../format/encoding.js';
import { LIMITS } from '../../../format/limits.js';
import { type BuilderRegistry, checkDraft, checkFile } from './check.js';
import { type Answers, draftFrom } from './draft.js';
import { answersForTask, ReportForm } from './form.js';
import { Preview } from './preview.js';

declare global {
  interface Window {
    /** The page's registry.js sets it. */
    registry: BuilderRegistry;
  }
}

type Content = string | Uint8Array;

const { registry } = window;

/** Other pages link here with `?skill=`, `source=`, `client=`, `follows=` and `task=<plan id>#<task id>`. */
function answersFromLink(): Answers {
  const given = new URLSearchParams(location.search);
  return {
    '/skill/name': given.get('skill') ?? '',
    '/skill/source': given.get('source') ?? '',
    '/client/name': given.get('client') ?? '',
    '/follows/report': given.get('follows') ?? '',
    '/testedAt': localDay(new Date()),
    ...answersForTask(registry.plans, given.get('task') ?? '', 0),
  };
}

function Builder() {
  const [answers, setAnswers] = useState(answersFromLink);
  const [pasted, setPasted] = useState<Content>('');
  const [usesForm, setUsesForm] = useState(true);
  const checked = useMemo(() => {
    if (usesForm) return checkDraft({ kind: 'report', value: draftFrom(answers) }, registry, Date.now());
    return pasted === '' ? undefined : checkFile(pasted, registry, Date.now());
  }, [usesForm, answers, pasted]);

  return (
    <div class="builder">
      <div>
        <p class="actions">
          <button type="button" aria-pressed={usesForm} onClick={() => setUsesForm(true)}>
            Fill in a form
          </button>
          <button type="button" aria-pressed={!usesForm} onClick={() => setUsesForm(false)}>
            Paste or open JSON
          </button>
        </p>
        <div hidden={!usesForm}>
          <ReportForm
            answers={answers}
            setAnswers={setAnswers}
            findings={checked?.findings ?? []}
            plans={registry.plans}
          />
        </div>
        {!usesForm && <JsonInput content={pasted} setContent={setPasted} />}
      </div>
      <section class="card preview" aria-labelledby="preview">
        <h2 id="preview">Your report</h2>
        {checked ? (
          <Preview checked={checked} answers={usesForm ? answers : undefined} repository={registry.repository} />
        ) : (
          <p class="quiet">Paste a report or open a file, and it is checked here.</p>
        )}
      </section>
    </div>
  );
}

function JsonInput({ content, setContent }: { content: Content; setContent(content: Content): void }) {
  // One byte past the limit is enough for the rules to refuse it.
  const open = async (file: File | undefined) =>
    file && setContent(new Uint8Array(await file.slice(0, LIMITS.bytes + 1).arrayBuffer()));
  return (
    <div class="card fields">
      <div class="field wide">
        <label for="json">Report as JSON</label>
        <textarea
          id="json"
          class="code"
          rows={22}
          spellcheck={false}
          value={typeof content === 'string' ? content : decode(content).text}
          onInput={(event) => setContent(event.currentTarget.value)}
        />
      </div>
      <div class="field wide">
        <label for="file">Or open a file</label>
        <input id="file" type="file" accept=".json" onChange={(event) => open(event.currentTarget.files?.[0])} />
      </div>
    </div>
  );
}

render(<Builder />, document.querySelector('#builder') as Element);
