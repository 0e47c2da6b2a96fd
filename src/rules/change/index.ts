import type { ChangeRule } from './context.js';
import { evidenceAmended } from './evidence-amended.js';
import { evidenceRemoved } from './evidence-removed.js';
import { evidenceRewritten } from './evidence-rewritten.js';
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
