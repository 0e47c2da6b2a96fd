import { emphaticWall, longBody, repeatedBlock } from './body.js';
import { longDescription, overlappingDescription } from './description.js';
import { backslashPath, missingFile } from './paths.js';
import { nestedReference, noContents, unlinkedFile } from './references.js';
import type { AdviceRule } from './rule.js';
import { unguardedSideEffect } from './side-effects.js';

export const ADVICE_RULES: readonly AdviceRule[] = [
  longDescription,
  overlappingDescription,
  unguardedSideEffect,
  missingFile,
  longBody,
  unlinkedFile,
  nestedReference,
  noContents,
  backslashPath,
  emphaticWall,
  repeatedBlock,
];
