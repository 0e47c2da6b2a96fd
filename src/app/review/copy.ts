import { isError } from '../../format/problem.js';
import type { Stored } from '../../format/types.js';
import { en } from '../../messages/index.js';
import type { Check } from '../../registry/check.js';
import { type Admission, admit } from '../../rules/admit.js';
import { PRIVACY_RULES } from '../../rules/privacy.js';
import { hasErrors } from '../../rules/validate.js';

const LEAK_RULES = [...PRIVACY_RULES, 'secret-in-history'];

export type CopyPlan = { kind: 'not-needed' } | { kind: 'refused'; because: string } | ({ kind: 'copy' } & Admission);

/** Whether a change gets a scrubbed copy, and the copy's files. Their paths are derived, never taken from the change. */
export function planCopy({ findings, change, entries, config }: Check, now: number): CopyPlan {
  const errors = findings.filter(isError);
  if (!change || !errors.some(({ rule }) => LEAK_RULES.includes(rule))) return { kind: 'not-needed' };
  const refused = (because: string): CopyPlan => ({ kind: 'refused', because });

  if (!errors.every(({ rule }) => LEAK_RULES.includes(rule))) return refused('it has other errors too');
  if (change.change.otherPaths.length > 0) return refused('it changes files outside the registry');
  if (change.change.before.length > 0) return refused('it changes merged files, and the bot only adds files');
  if (change.added.size === 0) return refused('it adds no report or plan');

  const drafts = [...change.added].map(({ kind, value }) => ({ kind, value }) as Stored);
  const others = { entries: entries.filter((entry) => !entry.judged), unreadable: change.registry.contents.unreadable };
  const admission = admit(drafts, others, { config, now, messages: en });
  if (hasErrors(admission.findings))
    return refused('a leak is in a value that cannot be redacted, such as an id or an address');
  return { kind: 'copy', ...admission };
}
