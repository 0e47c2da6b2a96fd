import type { DOCTOR_DEFAULTS } from '../../format/schemas/config.js';
import type { Skill } from '../read.js';
import type { Library } from './library.js';
import type { Siblings } from './siblings.js';

export type Thresholds = typeof DOCTOR_DEFAULTS;

export interface Subject {
  skill: Skill;
  library: Library;
  siblings: Siblings;
  thresholds: Thresholds;
}

export interface Advice {
  /** Relative to the skill's folder. Default: its SKILL.md. */
  file?: string;
  line?: number;
  message: string;
  fix: string;
}

export interface AdviceRule {
  id: string;
  /** The points that a skill loses if the rule fires, however often. The weights add up to 100. */
  weight: number;
  check(subject: Subject): Advice[];
}
