import type { ChangeRule } from './context.js';
import { evidenceAmended, evidenceRemoved, evidenceRewritten } from './evidence.js';
import { secretInHistory } from './leaks.js';
import { mixedChange } from './mixed-change.js';
import { misplacedFile, nestedClone } from './places.js';
import { planNotPublished } from './plan-not-published.js';

export const CHANGE_RULES: readonly ChangeRule[] = [
  evidenceRemoved,
  evidenceRewritten,
  evidenceAmended,
  planNotPublished,
  secretInHistory,
  misplacedFile,
  nestedClone,
  mixedChange,
];
