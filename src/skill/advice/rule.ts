import type { DOCTOR_DEFAULTS } from '../../format/schemas/config.js';
import type { Advice, Placed } from '../../rules/skill-findings.js';
import type { Skill } from '../read.js';
import type { LinkedFiles } from './linked-files.js';
import type { Siblings } from './siblings.js';

export interface Subject {
  skill: Skill;
  contents: LinkedFiles;
  siblings: Siblings;
  thresholds: typeof DOCTOR_DEFAULTS;
}

export interface AdviceRule {
  id: string;
  /** The points that a skill loses if the rule fires, however often. The weights add up to 100. */
  weight: number;
  check(subject: Subject): Placed<Advice>[];
}
