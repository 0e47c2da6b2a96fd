import type { RegistryRule } from './context.js';
import { duplicateId } from './duplicate-id.js';
import { duplicateReport } from './duplicate-report.js';
import { idMismatch } from './id-mismatch.js';
import { planMismatch } from './plan-mismatch.js';
import { retestMismatch } from './retest-mismatch.js';
import { unknownReference } from './unknown-reference.js';
import { unknownSkill } from './unknown-skill.js';

export const REGISTRY_RULES: readonly RegistryRule[] = [
  idMismatch,
  duplicateId,
  duplicateReport,
  unknownSkill,
  unknownReference,
  planMismatch,
  retestMismatch,
];
