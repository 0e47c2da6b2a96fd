import { dirname, resolve } from 'node:path';
import { InputError } from '../format/errors.js';
import { DOCTOR_DEFAULTS } from '../format/schemas/config.js';
import type { Config } from '../format/types.js';
import { skillFinding } from '../messages/en/doctor.js';
import { toSlashes } from '../registry/files.js';
import type { Placed, SkillFinding } from '../rules/skill-findings.js';
import { ADVICE_RULES } from './advice/index.js';
import { LinkedFiles } from './advice/linked-files.js';
import type { Subject } from './advice/rule.js';
import { Siblings } from './advice/siblings.js';
import { contentDefects } from './defects/contents.js';
import { digestFiles } from './digest.js';
import { listContents } from './files.js';
import { findSkills, SKILL_FILE, skillsDirectlyIn } from './find.js';
import { hiddenNotes } from './hidden.js';
import { loadDefects } from './load-defects.js';
import { readSkill, type Skill } from './read.js';
import type { Tool } from './tools.js';

export interface DoctorFinding {
  rule: string;
  /** `error`: a load defect that gets the skill dropped or refused. `warning`: any other load defect. */
  severity: 'error' | 'warning' | 'advice' | 'note';
  /** Relative to the skill's folder. */
  file: string;
  line: number | null;
  /** Of a judge's finding: the words of the file that it is about. */
  quote?: string;
  message: string;
  fix: string;
  droppedBy: readonly Tool[];
}

export interface Diagnosis {
  name: string;
  folder: string;
  /** None if a link leaves the folder. */
  digest: string | null;
  score: number;
  /** The highest score that its load defects allow. */
  cap: number;
  /** The points that each advice rule took. */
  deductions: Record<string, number>;
  findings: DoctorFinding[];
  /** With a judge: its model and how many of its findings were discarded, or why it gave none. */
  judged?: { model: string; discarded: number } | { error: string };
}

/** Of one rule, in one skill. */
const MOST_FINDINGS = 100;
const SCORE_CAPS = { error: 40, warning: 80, advice: 100, note: 100 } as const;

/** Why a client may drop or overlook the skill in a folder, or each skill under it. It is advice, never evidence. */
export function diagnose(folder: string, config: Config = {}): Diagnosis[] {
  const folders = findSkills(folder);
  const [first] = folders;
  if (first === undefined) {
    throw new InputError(
      `There is no ${SKILL_FILE} in ${folder} or under it, so no client finds a skill there. Add one, or give another folder.`,
    );
  }
  const skills = folders.map(readSkill);
  const isOneSkill = resolve(folder).startsWith(resolve(first));
  const siblings = new Siblings([...skills, ...(isOneSkill ? neighboursOf(resolve(first)) : [])]);
  const thresholds = { ...DOCTOR_DEFAULTS, ...config.doctor };
  return skills.map((skill, index) => ({
    name: skill.name,
    folder: toSlashes(folders[index] ?? skill.folder),
    ...examine({ skill, siblings, thresholds }, isOneSkill ? first : folder, skills),
  }));
}

function neighboursOf(folder: string): Skill[] {
  return skillsDirectlyIn(dirname(folder))
    .filter((each) => each !== folder)
    .map(readSkill);
}

function examine(
  subject: Omit<Subject, 'contents'>,
  within: string,
  others: readonly Skill[],
): Omit<Diagnosis, 'name' | 'folder'> {
  const { skill } = subject;
  const entry = skill.file?.name ?? SKILL_FILE;
  const listed = listContents(skill.folder);
  const { files, refused } = listed;
  const contents = new LinkedFiles(skill, files, entry);
  const finding = (
    severity: DoctorFinding['severity'],
    found: Placed<SkillFinding> & { rule?: string; droppedBy?: readonly Tool[] },
  ): DoctorFinding => {
    const { code, rule = code, file = entry, line = null, droppedBy = [] } = found;
    return { rule, severity, file, line, ...skillFinding(found), droppedBy };
  };

  const advised = ADVICE_RULES.map((rule) => ({ ...rule, advice: rule.check({ ...subject, contents }) })).filter(
    ({ advice }) => advice.length > 0,
  );
  const findings = [
    ...loadDefects(skill, within, others).map((defect) =>
      finding(defect.droppedBy.length > 0 ? 'error' : 'warning', defect),
    ),
    ...contentDefects(skill, listed).map((defect) =>
      finding(defect.code === 'refused-link' ? 'error' : 'warning', defect),
    ),
    ...hiddenNotes(skill).map((note) => finding('note', note)),
    ...advised.flatMap(({ id, advice }) =>
      advice.slice(0, MOST_FINDINGS).map((each) => finding('advice', { ...each, rule: id })),
    ),
  ];

  const cap = findings.reduce((lowest, { severity }) => Math.min(lowest, SCORE_CAPS[severity]), 100);
  const earned = advised.reduce((points, { weight }) => points - weight, 100);
  return {
    digest: refused.length > 0 ? null : digestFiles(files).digest,
    score: Math.min(cap, earned),
    cap,
    deductions: Object.fromEntries(advised.map(({ id, weight }) => [id, weight])),
    findings,
  };
}
