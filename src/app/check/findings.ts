import { posix } from 'node:path';
import { groupBy } from '../../format/values.js';
import { termOf } from '../../format/vocabulary.js';
import { allOf, plural } from '../../messages/en/words.js';
import { isClientWide } from '../../results/causes.js';
import { describeReach, isOffered, rankOf } from '../../results/reach.js';
import type { DoctorFinding } from '../../skill/doctor.js';
import { SKILL_FILE } from '../../skill/find.js';
import { toolLabel } from '../../skill/tools.js';
import type { ListingChange } from './listings.js';
import { findingsOnlyIn, type SkillChange } from './skills.js';

export interface CheckFinding {
  /** An error fails the check. A notice is `doctor`'s advice. */
  severity: 'error' | 'warning' | 'notice';
  rule: string;
  /** From the top of the repository. */
  file: string;
  line: number;
  message: string;
  remedy: string;
}

const startOf = ({ folder }: SkillChange) => ({ file: posix.join(folder, SKILL_FILE), line: 1 });

/** What `doctor` finds with the change and not without it. `isThere` tells whether the change keeps a folder. */
export function doctorFindings(
  pairs: readonly SkillChange[],
  failOn: 'error' | 'warning',
  isThere: (folder: string) => boolean,
): CheckFinding[] {
  // What no client drops a skill for, and the repository does already, is taken as its authors' choice.
  const accepted = new Set(pairs.flatMap(({ before }) => before?.findings.map(({ rule }) => rule) ?? []));
  const severityOf = (severity: DoctorFinding['severity'], rule: string) => {
    if (severity === 'warning') return failOn === 'warning' && !accepted.has(rule) ? 'error' : 'warning';
    return severity === 'error' ? 'error' : 'notice';
  };
  return pairs.flatMap((skill): CheckFinding[] => {
    const { name, folder, before, after } = skill;
    const holdsSkill = pairs.some((each) => each.after && (folder === '.' || each.folder.startsWith(`${folder}/`)));
    if (!after && isThere(folder) && !holdsSkill) {
      const message = `${folder} is still there, but has no ${SKILL_FILE} any more, so "${name}" is no skill.`;
      const remedy = 'Put the file back, or delete the whole folder.';
      return [{ severity: 'error', rule: 'no-longer-listed', ...startOf(skill), message, remedy }];
    }
    return findingsOnlyIn(after, before).map(({ severity, rule, file, line, message, fix, droppedBy }) => ({
      severity: severityOf(severity, rule),
      rule,
      file: posix.join(folder, file),
      line: line ?? 1,
      message: droppedBy.length > 0 ? `${message} It is dropped by ${allOf(droppedBy.map(toolLabel))}.` : message,
      remedy: fix,
    }));
  });
}

type Seen = ListingChange & { client: string };

function ruleFor({ skill, before, after }: Seen) {
  if (!after || (before && rankOf(after) >= rankOf(before))) return undefined;
  // A skill that asks to be hidden is no accident, and a change must be able to ask for that.
  if (after.status === 'hidden') return before && 'now-hidden';
  if (before && isOffered(before) && !isOffered(after)) return 'no-longer-listed';
  // No author can help what a client does to every skill.
  if (!before && isClientWide(after.cause)) return undefined;
  if (after.cause === 'crowded-out' && skill.change === 'none') return undefined;
  return rankOf(after) < rankOf({ status: 'installed' }) ? 'not-listed-in-full' : undefined;
}

const WORDS = {
  'no-longer-listed': ['error', 'was listed, and would not be'],
  'now-hidden': ['warning', 'was listed, and now asks to be kept from the model'],
  'not-listed-in-full': ['warning', 'would not be listed in full'],
} as const;

/** One finding for each skill that does worse, whatever the number of clients, and one where siblings pay for a change. */
export function listingFindings(
  clients: readonly { label: string; changes: ListingChange[] }[],
  changed: readonly SkillChange[],
): CheckFinding[] {
  const all = clients.flatMap(({ label, changes }) => changes.map((change): Seen => ({ ...change, client: label })));
  const findings = [...groupBy(all, ({ skill }) => skill)].flatMap(([skill, ofSkill]) =>
    [...groupBy(ofSkill, ruleFor)].flatMap(([rule, seen]): CheckFinding | [] => {
      if (!rule) return [];
      const [severity, what] = WORDS[rule];
      const places = [...groupBy(seen, ({ after }) => after && describeReach(after).toLowerCase())].map(
        ([reach, some]) => `${reach} in ${allOf(some.map(({ client }) => client))}`,
      );
      const causes = new Set(
        seen.flatMap(({ after }) =>
          after?.cause && after.cause !== 'defect' ? termOf('cause', after.cause).meaning : [],
        ),
      );
      const remedy = [...causes, '`skill-compat doctor` and `skill-compat probe` show this on your machine.'].join(' ');
      return { severity, rule, ...startOf(skill), message: `"${skill.name}" ${what}: ${places.join('; ')}.`, remedy };
    }),
  );
  return [...findings, ...crowding(all, changed)];
}

function crowding(all: readonly Seen[], changed: readonly SkillChange[]): CheckFinding[] {
  const victims = all.filter(
    ({ skill, before, after }) =>
      skill.change === 'none' && before && after?.cause === 'crowded-out' && rankOf(after) < rankOf(before),
  );
  if (victims.length === 0) return [];
  const where = [...groupBy(victims, ({ client }) => client)].map(
    ([client, some]) => `in ${client}, ${allOf(some.map(({ skill }) => `"${skill.name}"`))}`,
  );
  const count = new Set(victims.map(({ skill }) => skill)).size;
  const added = changed.filter(({ change }) => change === 'added');
  return (added.length > 0 ? added : changed.filter(({ after }) => after)).map((skill) => ({
    severity: 'warning',
    rule: 'crowds-out',
    ...startOf(skill),
    message: `With this change, the listing has no room for the whole description of ${plural(count, 'other skill')}: ${where.join('; ')}.`,
    remedy: 'Shorten some descriptions, or publish the skills as two sets.',
  }));
}
