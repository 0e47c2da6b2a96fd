import type { ReadingCause } from '../format/causes.js';
import type { Problem } from '../format/problem.js';
import type { StoredKind } from '../format/types.js';

/** Every cause of a finding, as a code with data. `messages/` words them. */
export type Cause = ReadingCause | ReportCause | RegistryCause | ChangeCause;

export type AnyProblem = Problem<Cause>;

/** What one report or plan shows by itself. A leak's `kind` says what it looks like, never what it is. */
export type ReportCause =
  | { code: 'secret' | 'personal-data' | 'secret-in-path' | 'personal-data-in-path'; kind: string }
  | { code: 'inexact-version' | 'inexact-installer'; version: string }
  | { code: 'client-like-known'; name: string; known: string }
  | { code: 'future-date' | 'date-before-skills'; testedAt: string }
  | { code: 'date-before-commit'; testedAt: string; committedAt: string }
  | { code: 'selected-unlisted'; listing: string }
  | { code: 'block-in-discovery' | 'block-in-attachment' }
  | { code: 'client-other' | 'empty-report' | 'empty-run' | 'empty-limits' | 'runs-after-block' | 'miss-before-end' }
  | { code: 'outcome-after-block'; status: string; selectionToo: boolean }
  | { code: 'selection-before-start'; status: string }
  | { code: 'block-filed-as-failure'; layer: 'outcome' | 'selection'; status: string }
  | { code: 'task-names-skill' | 'planned-task-names-skill' | 'installed-undiscovered' | 'baseline-with-selection' }
  | { code: 'digests-equal' | 'digests-differ' | 'selected-without-files' | 'listed-without-files' }
  | { code: 'complete-with-unmet-check'; unmet: number }
  | { code: 'check-lacks-field' | 'check-ignores-field'; kind: string; field: string }
  | { code: 'check-not-a-schema' | 'check-not-a-pattern' | 'check-needs-commands' }
  | { code: 'path-leaves-folder' | 'path-configures-client' | 'path-is-a-folder'; path: string }
  | { code: 'trigger-score-without-runs' | 'output-score-without-baseline' };

export type RegistryCause =
  | { code: 'id-mismatch'; id: string; fileName: string; isCopy: boolean }
  | { code: 'id-taken'; id: string; kind: StoredKind; owner: string }
  | { code: 'duplicate-task-id' | 'unknown-followed-report'; id: string }
  | { code: 'duplicate-report' | 'maybe-duplicate-report'; original: { id: string; path: string }; canFollow: boolean }
  | { code: 'unknown-skill'; name: string; source: string }
  | { code: 'unknown-plan' | 'plan-of-other-skill' | 'text-not-as-planned'; plan: string }
  | { code: 'unknown-task'; plan: string; task: string }
  | { code: 'expect-not-as-planned'; plan: string; planned: string }
  | { code: 'checks-not-as-planned'; plan: string; count: number }
  | { code: 'odd-version'; version: string; usual: string; meant: string | undefined }
  | { code: 'path-not-on-windows'; fault: PathFault }
  | { code: 'path-differs-in-case'; twin: string }
  | { code: 'retest-loop' }
  | { code: 'retest-of-other-skill' | 'retest-not-narrowed' | 'retest-without-fix'; earlier: string }
  | { code: 'retest-before-original'; earlier: string; testedAt: string }
  | { code: 'retest-of-other-tasks'; earlier: string; relation: string };

export type PathFault = 'character' | 'device' | 'ending';

export type ChangeCause =
  | { code: 'unreadable-evidence-removed' }
  | { code: 'evidence-removed'; kind: StoredKind; id: string }
  | { code: 'evidence-rewritten'; kind: StoredKind; field: string }
  | { code: 'evidence-amended'; kind: StoredKind; reporter: string | undefined; how: ('withdrawn' | 'redacted')[] }
  | { code: 'plan-not-published'; plan: string }
  | { code: 'plan-published-later'; plan: string; publishedOn: string; testedOn: string }
  | { code: 'history-too-large'; commit: string }
  | { code: 'secret-in-history' | 'personal-data-in-history' | 'secret-in-message'; commit: string; kind: string }
  | { code: 'secret-in-config'; kind: string }
  | { code: 'misplaced-file'; kind: StoredKind; belongs: string }
  | { code: 'nested-clone' }
  | { code: 'mixed-change'; paths: string[] };
