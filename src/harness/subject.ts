import type { SkillFiles } from '../clients/client.js';
import type { Report } from '../format/types.js';
import { skillFinding } from '../messages/en/doctor.js';
import { digestFolder, loadDefects, readSkill, type Skill } from '../skill/index.js';
import { readText } from '../skill/read.js';

/** A skill under test. */
export interface Subject extends Skill, SkillFiles {
  identity: Report['skill'] & { digest: string };
  /** The folder that the installer is pointed at: the skill's own, or one that holds it. */
  within: string;
}

/** Throws an `InputError` for a link that leaves the folder, before an installer can copy what it leads to. */
export function subjectOf(folder: string, within: string, from: Pick<Report['skill'], 'source' | 'commit'>): Subject {
  const skill = readSkill(folder);
  return {
    ...skill,
    within,
    identity: { name: skill.name, ...from, digest: digestFolder(folder) },
    read: (path) => readText(skill.folder, path)?.text,
  };
}

/** What `doctor` knows of why this installer or client drops the skill, as sentences to follow an observation. */
export function diagnosis(subject: Subject, tool: string): string {
  return loadDefects(subject, subject.within)
    .filter((defect) => defect.droppedBy.some(({ name }) => name === tool))
    .map(skillFinding)
    .map(({ message, fix }) => ` skill-compat doctor says: ${message} ${fix}`)
    .join('');
}
