import { compareDates, dayOf } from '../format/dates.js';
import { pathOf, slugOf } from '../format/layout.js';
import { schemaProblems } from '../format/schema-problems.js';
import { serialise } from '../format/serialise.js';
import { fileFromText } from '../format/source-file.js';
import type { Stored } from '../format/types.js';
import { canonical } from '../format/values.js';
import { type Leak, scrubValue } from '../privacy/index.js';
import type { FramedFinding } from './finding.js';
import { findDuplicates } from './registry/duplicate-report.js';
import type { Entry } from './rule.js';
import { entryOf, type Others, type ValidationInput, validateFiles } from './validate.js';

export interface AdmitOptions extends Pick<ValidationInput, 'config' | 'now' | 'messages' | 'change' | 'isCommitted'> {
  /** For what was just observed: a report that says the same as an earlier one follows it as a repeat. */
  observedAnew?: boolean;
}

export interface Admitted {
  /** Scrubbed, and with the id and `follows` that it ended up with. */
  stored: Stored;
  /** Relative to the registry's root. */
  path: string;
  text: string;
  leaks: Leak[];
  /** False if the registry has it already, at `path`. */
  isNew: boolean;
}

export interface Admission {
  admitted: Admitted[];
  /** With an error among them, nothing may be stored. */
  findings: FramedFinding[];
}

/** The one way in, whichever door a draft came through: scrub it, place it, and validate it against the registry. */
export function admit(
  drafts: readonly Stored[],
  others: Others,
  { config, now, messages, observedAnew, change, isCommitted }: AdmitOptions,
): Admission {
  const keyOf = ({ kind, value }: Stored) => `${kind} ${value.id}`;
  const taken = new Map(others.entries.map((entry) => [keyOf(entry), entry]));
  const fresh: Entry[] = [];

  const placed = drafts.map((draft) => {
    // Through JSON first, so that a field which is undefined is a field left out.
    const { value, leaks } = scrubValue(JSON.parse(JSON.stringify(draft.value)), config.privacy);
    const stored = { kind: draft.kind, value } as Stored;
    if (schemaProblems(stored.kind, value).length > 0) return { stored, path: unplaced(stored), leaks, isNew: true };

    // An id is made from the skill's name, and in that spelling the scrubber would not know a secret again.
    const id = stored.value.id.replace(slugOf(draft.value.skill.name), slugOf(stored.value.skill.name));
    stored.value.id = id;
    for (let attempt = 2; ; attempt++) {
      const holder = taken.get(keyOf(stored));
      if (holder && saysTheSame(holder, stored)) return { stored: holder, path: holder.file.path, leaks, isNew: false };
      if (!holder || !observedAnew) break;
      stored.value.id = `${id.slice(0, 120)}-${attempt}`;
    }
    const entry = entryOf(stored, fileFromText(pathOf(stored), ''), true);
    taken.set(keyOf(entry), entry);
    fresh.push(entry);
    return { stored, path: entry.file.path, leaks, isNew: true };
  });

  if (observedAnew) {
    for (const [{ value }, { value: original }] of findDuplicates([...others.entries, ...fresh])) {
      const isEarlier = () => compareDates(value.testedAt, original.testedAt) < 0;
      // A report cannot follow a later one, but with no time it can follow any of its day.
      if (isEarlier() && dayOf(value.testedAt) === dayOf(original.testedAt)) value.testedAt = dayOf(value.testedAt);
      if (!isEarlier()) value.follows = { report: original.id, as: 'repeat' };
    }
  }

  const admitted = placed.map((each) => ({ ...each, text: serialise(each.stored.kind, each.stored.value) }));
  const files = admitted
    .filter((each) => each.isNew)
    .map(({ stored, path, text }) => fileFromText(path, text, path === unplaced(stored)));
  const { findings } = validateFiles({ files, others, config, now, messages, change, isCommitted, observedAnew });
  return { admitted, findings };
}

/** What findings call a draft that is too broken to have a path. */
const unplaced = ({ kind }: Stored) => `draft ${kind}.json`;

const ADDED_LATER = new Set(['$schema', 'withdrawn', 'follows', 'reporter']);

/** What was added to a stored draft later does not make it another one. */
function saysTheSame(kept: Stored, draft: Stored): boolean {
  const fields = Object.entries(kept.value).filter(([key]) => key in draft.value || !ADDED_LATER.has(key));
  return canonical(Object.fromEntries(fields)) === canonical(draft.value);
}
