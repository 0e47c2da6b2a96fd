import type { ChangeRule } from './context.js';
import { evidenceAmended, evidenceRemoved, evidenceRewritten } from './evidence.js';
import { mixedChange } from './mixed-change.js';
import { planNotPublished } from './plan-not-published.js';
import { secretInHistory } from './secret-in-history.js';

export const CHANGE_RULES: readonly ChangeRule[] = [
  evidenceRemoved,
  evidenceRewritten,
  evidenceAmended,
  planNotPublished,
  secretInHistory,
  mixedChange,
];
