import { skillFinding } from '../../messages/en/doctor.js';
import type { Diagnosis, DoctorFinding } from '../doctor.js';
import { SKILL_FILE } from '../find.js';
import { isManualOnly } from '../hidden.js';
import type { Skill } from '../read.js';
import type { Calibration } from './calibration.js';
import type { Answer } from './opinions.js';

/** The points that a criterion takes once it counts, however often it is found. */
const WEIGHT = 5;

/** Adds a judge's findings. Only a criterion on which `calibration` showed it reliable takes points. */
export function withOpinions(diagnosis: Diagnosis, skill: Skill, answer: Answer, calibration?: Calibration): Diagnosis {
  if ('error' in answer) return { ...diagnosis, judged: answer };
  const findings = answer.kept
    .filter(({ criterion }) => criterion !== 'should-be-manual' || !isManualOnly(skill))
    .map(
      ({ criterion, line, quote, reason }): DoctorFinding => ({
        rule: criterion,
        severity: calibration?.criteria[criterion]?.countsTowardsScore ? 'advice' : 'note',
        file: skill.file?.name ?? SKILL_FILE,
        line,
        quote,
        ...skillFinding({ code: criterion, reason }),
        droppedBy: [],
      }),
    );
  const counted = findings.filter(({ severity }) => severity === 'advice').map(({ rule }) => [rule, WEIGHT] as const);
  const deductions = { ...diagnosis.deductions, ...Object.fromEntries(counted) };
  const earned = Object.values(deductions).reduce((points, weight) => points - weight, 100);
  return {
    ...diagnosis,
    score: Math.max(0, Math.min(diagnosis.cap, earned)),
    deductions,
    findings: [...diagnosis.findings, ...findings],
    judged: { model: answer.model, discarded: answer.discarded },
  };
}
