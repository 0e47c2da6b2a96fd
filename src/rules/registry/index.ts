import type { RegistryRule } from './context.js';
import { duplicateReport } from './duplicate-report.js';
import { duplicateId, idMismatch } from './ids.js';
import { oddVersion } from './odd-version.js';
import { unportablePath } from './paths.js';
import { planMismatch, unknownReference, unknownSkill } from './references.js';
import { retestMismatch } from './retest-mismatch.js';

export const REGISTRY_RULES: readonly RegistryRule[] = [
  idMismatch,
  duplicateId,
  duplicateReport,
  unknownSkill,
  unknownReference,
  planMismatch,
  retestMismatch,
  oddVersion,
  unportablePath,
];
