import type { FileRule } from '../rule.js';
import { baselineWithSelection } from './baseline-with-selection.js';
import { blockFiledAsFailure } from './block-filed-as-failure.js';
import { blockedWithResult } from './blocked-with-result.js';
import { completeWithUnmetCheck } from './complete-with-unmet-check.js';
import { digestMismatch } from './digest-mismatch.js';
import { emptyLimits } from './empty-limits.js';
import { futureDate } from './future-date.js';
import { inexactVersion } from './inexact-version.js';
import { installedUndiscovered } from './installed-undiscovered.js';
import { nothingObserved } from './nothing-observed.js';
import { scoreWithoutEvidence } from './score-without-evidence.js';
import { selectedWithoutFiles } from './selected-without-files.js';
import { taskNamesSkill } from './task-names-skill.js';
import { unknownClient } from './unknown-client.js';

export const FILE_RULES: readonly FileRule[] = [
  inexactVersion,
  unknownClient,
  futureDate,
  nothingObserved,
  emptyLimits,
  blockedWithResult,
  blockFiledAsFailure,
  taskNamesSkill,
  installedUndiscovered,
  digestMismatch,
  selectedWithoutFiles,
  completeWithUnmetCheck,
  baselineWithSelection,
  scoreWithoutEvidence,
];
