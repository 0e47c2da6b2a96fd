import type { DateFault } from '../format/dates.js';
import type { ValueOf } from '../format/vocabulary.js';

/** The questions that may not be left empty, always or after some other answer. */
export type NeededAnswer =
  | 'skill-name'
  | 'skill-source'
  | 'client'
  | 'client-version'
  | 'tested-at'
  | 'installer'
  | 'block-message'
  | 'selection-evidence'
  | 'outcome-summary'
  | 'limits'
  | 'follows-as'
  | 'fidelity'
  | 'task'
  | 'purpose'
  | 'json';

/** What can be wrong with a form's answers. `question` is a question's id, and `typed` is the author's text. */
export type RemarkCode =
  | { code: 'no-answer'; question: NeededAnswer }
  | { code: 'not-an-option'; typed: string; options: string[] }
  | {
      code: 'not-a-client' | 'check-without-verdict' | 'check-left-open' | 'no-such-check' | 'other-reporter';
      typed: string;
    }
  | { code: 'not-a-date'; typed: string; problem: DateFault }
  | { code: 'left-out' | 'block-without-stage'; question: 'install' | 'follows' | 'block-kind' | 'block-message' }
  | { code: 'not-a-form' | 'not-ticked' | 'heading-twice' | 'heading-in-task' | 'checks-without-status' | 'no-naming' }
  | { code: 'heading-gone'; labels: string[] }
  | { code: 'note-in-task' | 'part-of-version'; typed: string }
  | { code: 'name-respelled'; typed: string; name: string }
  | { code: 'check-misspelt'; typed: string; kind: ValueOf<'checkKind'> }
  | { code: 'check-file-outside' | 'file-without-name' | 'file-twice'; typed: string }
  | { code: 'merged-before' }
  | { code: 'path-taken'; path: string };

/** The findings whose own words are about JSON, as the run form tells them. `status` is an option's label. */
export type RunFormFinding =
  | { code: 'blocked-with-result'; status: string; isOutcome: boolean; started: boolean; selectionToo: boolean }
  | { code: 'duplicate-report'; original: string }
  | { code: 'block-filed-as-failure' | 'task-without-result' | 'nothing-observed' | 'task-names-skill' }
  | { code: 'installed-undiscovered' | 'selected-without-files' | 'complete-with-unmet-check' | 'retest-mismatch' }
  | {
      code:
        | 'other-checks'
        | 'other-text'
        | 'other-skill'
        | 'other-expectation'
        | 'unknown-reference'
        | 'plan-not-published';
    };
