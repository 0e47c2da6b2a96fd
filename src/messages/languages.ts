// Apart from index.ts, so that a command that speaks only English does not load the other languages.
import { en, type Messages } from './index.js';
import { zh } from './zh/index.js';

export const MESSAGES = { en, zh } satisfies Record<string, Messages>;

export type Language = keyof typeof MESSAGES;
