import type { FileRule } from '../rule.js';
import { blockedWithResult, blockFiledAsFailure } from './blocks.js';
import { emptyLimits } from './empty-limits.js';
import { digestMismatch, installedUndiscovered, selectedUnlisted, selectedWithoutFiles } from './install.js';
import { invalidCheck, unsafePath } from './plan-tasks.js';
import * as runs from './runs.js';
import { earlyDate, futureDate, inexactVersion, unknownClient } from './set-up.js';

export const FILE_RULES: readonly FileRule[] = [
  inexactVersion,
  unknownClient,
  futureDate,
  earlyDate,
  runs.nothingObserved,
  emptyLimits,
  blockedWithResult,
  blockFiledAsFailure,
  runs.taskNamesSkill,
  installedUndiscovered,
  digestMismatch,
  selectedWithoutFiles,
  selectedUnlisted,
  runs.completeWithUnmetCheck,
  runs.baselineWithSelection,
  runs.scoreWithoutEvidence,
  invalidCheck,
  unsafePath,
];
