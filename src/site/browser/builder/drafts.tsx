import { useState } from 'preact/hooks';
import { say } from './language.js';
import { type Draft, savedDrafts, storeDraft } from './storage.js';

/** With a notice, the change can be undone. */
export type Change = (changes: Partial<Draft>, notice?: string) => void;

export type Drafts = ReturnType<typeof useDrafts>;

/** After a reload or Back, the draft that this page showed. Otherwise the link's, or with no link the newest. */
function draftToOpen(blank: Draft): Draft {
  const shown = history.state?.draft;
  return savedDrafts().find(({ id, link }) => (shown ? id === shown : !blank.link || link === blank.link)) ?? blank;
}

/** The open draft. Every change is stored at once. */
export function useDrafts(blank: Draft) {
  const [draft, setDraft] = useState(() => draftToOpen(blank));
  const [undoable, setUndoable] = useState<{ notice: string; before: Draft }>();
  const [isRefused, setIsRefused] = useState(false);

  const open = (next: Draft, notice?: string): void => {
    setDraft(next);
    // Undoing after further typing would lose that in turn.
    setUndoable(notice === undefined ? undefined : { notice, before: draft });
    if (history.state?.draft !== next.id) history.replaceState({ draft: next.id }, '');
  };
  const change: Change = (changes, notice) => {
    const next = { ...draft, ...changes };
    setIsRefused(!storeDraft(next.id, next));
    open(next, notice);
  };
  const another = (): Draft => ({ ...blank, id: Date.now() });
  const clear = (): void => {
    storeDraft(draft.id);
    open(another(), say.draft.cleared);
  };
  return { draft, change, open, another, clear, isRefused, undoable };
}

/** Says that the draft is kept, and leads to the others. */
export function DraftBar({ draft, open, another, clear, isRefused }: Drafts) {
  const saved = savedDrafts();
  const others = saved.filter(({ id }) => id !== draft.id);
  const isKept = others.length < saved.length;
  return (
    <div class="drafts">
      <p class="actions">
        <small role={isRefused ? 'alert' : undefined}>{isRefused ? say.draft.notKept : say.draft.kept}</small>
        <button type="button" class="small" disabled={!isKept && !isRefused} onClick={clear}>
          {say.draft.clear}
        </button>
        <button type="button" class="small" disabled={!isKept || isRefused} onClick={() => open(another())}>
          {say.draft.another}
        </button>
      </p>
      {others.length > 0 && (
        <p class="actions">
          <small>{say.draft.others}</small>
          {others.map((other) => (
            <button type="button" class="small" onClick={() => open(other)}>
              {nameOf(other)}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}

function nameOf({ answers }: Draft): string {
  const task = answers['/runs/0/task/plan']?.replace(/.*#/, '');
  return [answers['/skill/name'], answers['/client/name'], task].filter(Boolean).join(' · ') || say.draft.unnamed;
}

export function UndoNotice({ undoable, change }: Drafts) {
  return (
    <div class="undo" aria-live="polite">
      {undoable && (
        <p>
          {undoable.notice}
          <button type="button" onClick={() => change(undoable.before)}>
            {say.undo}
          </button>
        </p>
      )}
    </div>
  );
}
