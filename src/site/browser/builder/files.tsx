import { useEffect, useState } from 'preact/hooks';
import { scrub } from '../../../privacy/index.js';
import { Sentence } from '../../components/text.js';
import { runAt } from './answers.js';
import type { Change } from './drafts.js';
import { fieldFor } from './fields.js';
import { FieldButton } from './inputs.js';
import { say } from './language.js';
import { openFile } from './open-file.js';
import type { Draft } from './storage.js';
import { type Filled, fillFrom, type Transcript } from './transcript.js';

type Result = { refusal: string } | { transcript: Transcript; filled: Filled };

/** Takes a file that is chosen, or dropped anywhere on the page, and says what came of it. */
export function FilePicker({ draft, change }: { draft: Draft; change: Change }) {
  const [result, setResult] = useState<Result>();
  const refuse = (name: string, why: string) => setResult({ refusal: say.sentences(say.file.refused(name), why) });

  const read = (transcript: Transcript, task?: string) => {
    const filled = fillFrom(transcript, draft.answers, task);
    if (typeof filled === 'string') return refuse(transcript.name, filled);
    change({ answers: filled.answers, mode: 'form' }, say.transcript.filled(transcript.name, filled.run + 1));
    setResult({ transcript, filled });
  };
  const open = async ([file, ...others]: readonly File[]): Promise<void> => {
    if (!file) return;
    if (others.length > 0) return setResult({ refusal: say.file.oneAtATime });
    const opened = await openFile(file);
    if ('refusal' in opened) return refuse(file.name, opened.refusal);
    if ('transcript' in opened) return read(opened.transcript);
    change({ json: opened.json, mode: 'json' }, say.file.opened(file.name));
    setResult(undefined);
  };

  useEffect(() => {
    // Left to itself, the browser would replace this page with the file.
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      void open([...event.dataTransfer.files]).then(() => document.querySelector('.picker')?.scrollIntoView());
    };
    Object.assign(window, { ondragover: take, ondrop: take });
  });

  return (
    <div class="picker">
      <p class="actions">
        <input
          id="file"
          type="file"
          class="visually-hidden"
          aria-describedby="file:hint"
          onChange={({ currentTarget }) => {
            void open([...(currentTarget.files ?? [])]);
            // Otherwise choosing the same file again would be no change.
            currentTarget.value = '';
          }}
        />
        <label for="file" class="button">
          {say.file.label}
        </label>
        <small id="file:hint">{say.file.hint}</small>
      </p>
      <div role="alert">
        {result && 'refusal' in result && (
          <p class="notice refusal">
            <Sentence>{scrub(result.refusal).text}</Sentence>
          </p>
        )}
        {result && 'filled' in result && draft.mode === 'form' && (
          <Reading filled={result.filled} draft={draft} read={(task) => read(result.transcript, task)} />
        )}
      </div>
    </div>
  );
}

function Reading({ filled, draft, read }: { filled: Filled; draft: Draft; read(task?: string): void }) {
  const { notes, needs, tasks, run } = filled;
  const needed = needs && fieldFor(needs, draft.answers);
  return (
    <div class="notice">
      <p>{say.sentences(...notes, needed ? say.transcript.needs : say.transcript.check)}</p>
      {needed && (
        <p class="actions">
          <FieldButton field={needed} />
          <button type="button" class="small primary" onClick={() => read()}>
            {say.transcript.readAgain}
          </button>
        </p>
      )}
      {tasks.length > 1 && (
        <div class="field">
          <label for="message">{say.transcript.message}</label>
          <select
            id="message"
            value={tasks.indexOf(draft.answers[`${runAt(run)}/task/text`] ?? '')}
            onChange={({ currentTarget }) => read(tasks[Number(currentTarget.value)])}
          >
            {tasks.map((task, index) => (
              <option value={index}>{task.slice(0, 100)}</option>
            ))}
          </select>
        </div>
      )}
    </div>
  );
}
