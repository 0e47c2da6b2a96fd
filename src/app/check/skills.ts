import type { Diagnosis, DoctorFinding } from '../../skill/doctor.js';

/** One skill on both sides of a change. */
export interface SkillChange {
  name: string;
  folder: string;
  change: 'added' | 'edited' | 'removed' | 'none';
  before: Diagnosis | undefined;
  after: Diagnosis | undefined;
}

/** A skill is followed by its folder, which a broken name leaves as it is, and after a move by its name. */
export function pairSkills(before: readonly Diagnosis[], after: readonly Diagnosis[]): SkillChange[] {
  const unpaired = new Set(before);
  const take = (isIt: (each: Diagnosis) => boolean) => {
    const found = [...unpaired].find(isIt);
    if (found) unpaired.delete(found);
    return found;
  };
  const inSameFolder = after.map(({ folder }) => take((each) => each.folder === folder));
  const pairs = after.map((skill, index): SkillChange => {
    const { name, folder } = skill;
    const earlier = inSameFolder[index] ?? take((each) => each.name === name);
    const isSame =
      earlier?.folder === folder && earlier.digest === skill.digest && defectsOf(earlier) === defectsOf(skill);
    return { name, folder, change: earlier ? (isSame ? 'none' : 'edited') : 'added', before: earlier, after: skill };
  });
  for (const skill of unpaired)
    pairs.push({ name: skill.name, folder: skill.folder, change: 'removed', before: skill, after: undefined });
  return pairs;
}

/** Lines and counts move with any edit, so they make no finding new. */
const keyOf = ({ severity, rule, file }: DoctorFinding) => `${severity} ${rule} ${file}`;

/** A manifest outside a skill's folder can change whether the installer finds it. */
const defectsOf = ({ findings }: Diagnosis) =>
  findings
    .filter(({ severity }) => severity === 'error')
    .map(keyOf)
    .join();

/** The findings that one side has and the other lacks. */
export function findingsOnlyIn(side: Diagnosis | undefined, other: Diagnosis | undefined): DoctorFinding[] {
  const known = new Set(other?.findings.map(keyOf));
  return side?.findings.filter((finding) => !known.has(keyOf(finding))) ?? [];
}
