// Apart from site.ts, so that a browser does not load the words of pages that are already rendered.
import { controls as en } from './en/controls.js';
import type { Language } from './languages.js';
import { controls as zh } from './zh/controls.js';

export const CONTROLS: Record<Language, typeof en> = { en, zh };
