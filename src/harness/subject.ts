import type { SkillFiles } from '../clients/client.js';
import type { Report } from '../format/types.js';
import { groupBy } from '../format/values.js';
import { skillFinding } from '../messages/en/doctor.js';
import { digestsOf, type LoadDefect, loadDefects, type Skill } from '../skill/index.js';
import { readText } from '../skill/read.js';

/** A skill under test. */
export interface Subject extends Skill, SkillFiles {
  identity: Report['skill'] & { digest: string };
  /** The folder that the installer is pointed at: the skill's own, or one that holds it. */
  within: string;
  defects: LoadDefect[];
}

export type Origin = Pick<Report['skill'], 'source' | 'commit' | 'committedAt'>;

/** Why a layer fell short, as a report stores it. */
export type Cause = Pick<NonNullable<Report['listing']>, 'cause' | 'defect'>;

/**
 * `others` are the skills that were found in `within`. It throws an `InputError` for a link that leaves the folder,
 * before an installer can copy what it leads to.
 */
export function subjectOf(skill: Skill, within: string, origin: Origin, others: readonly Skill[] = []): Subject {
  return {
    ...skill,
    within,
    identity: { name: skill.name, ...origin, ...digestsOf(skill.folder) },
    defects: loadDefects(skill, within, others),
    read: (path) => readText(skill.folder, path)?.text,
  };
}

const CAUSES: Partial<Record<string, Cause['cause']>> = {
  'description-too-long': 'description-too-long',
  'not-searched': 'not-searched',
  'built-in-name': 'built-in-name',
  'plugin-name-too-long': 'plugin-name-too-long',
  'duplicate-name': 'name-collision',
};

/** What `doctor` knows of why this installer or client drops the skill, with sentences to follow an observation. */
export function knownDrop({ defects }: Subject, tool: string): { cause: Cause; sentences: string } | undefined {
  const known = defects.filter((defect) => defect.droppedBy.some(({ name }) => name === tool));
  const [first] = known;
  if (!first) return undefined;
  const cause = CAUSES[first.rule];
  const said = known.map(skillFinding).map(({ message, fix }) => `${message} ${fix}`);
  const sentences = ` skill-compat doctor says: ${said.join(' ')}`;
  return { cause: cause ? { cause } : { cause: 'defect', defect: first.rule }, sentences };
}

/** The fields of a report that say which skills were installed with this one. */
export function companyOf(subject: Subject, all: readonly Subject[]): Pick<Report['client'], 'otherSkills' | 'beside'> {
  const others = all.filter((each) => each !== subject);
  if (others.length === 0) return {};
  // A folder that is published nowhere has no source to name.
  const sets = [...groupBy(others, ({ identity }) => identity.source)].filter(([source]) => source !== '');
  return {
    otherSkills: [...new Set(others.map(({ name }) => name))],
    beside: sets.length > 0 ? sets.map(([source, { length }]) => ({ source, skills: length })) : undefined,
  };
}
