import { scrubValue } from '../../../privacy/index.js';
import type { Answers } from './answers.js';
import { SITE } from './earlier-reports.js';

/** All that a person has entered for one report. */
export interface Draft {
  id: number;
  /** The query of the link that it began with. Another link begins another draft, so following one loses nothing. */
  link: string;
  answers: Answers;
  /** Each with the index that it had. */
  removedRuns: { run: number; answers: Answers }[];
  json: string;
  mode: 'form' | 'json';
}

/** Several registries can share one origin. */
const KEY = `skill-compat drafts ${SITE.pathname}`;

/** The one that was changed last comes first. */
export function savedDrafts(): Draft[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '[]').filter((draft: Draft) => draft.answers);
  } catch {
    // The browser may forbid storage.
    return [];
  }
}

/** Replaces the draft of that id, or with no draft deletes it. Returns whether the browser did so. */
export function storeDraft(id: number, draft?: Draft): boolean {
  const drafts = [...(draft ? [scrubValue(draft).value] : []), ...savedDrafts().filter((each) => each.id !== id)];
  try {
    if (drafts.length > 0) localStorage.setItem(KEY, JSON.stringify(drafts));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
