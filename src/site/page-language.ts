import { CONTROLS } from '../messages/controls.js';
import type { Language } from '../messages/languages.js';

let rendering: Language | undefined;

export function setPageLanguage(language: Language): void {
  rendering = language;
}

/** Of the page that is being rendered, or in a browser of the one that is open. */
export const pageLanguage = (): Language =>
  rendering ??
  (Object.keys(CONTROLS) as Language[]).find(
    (each) => CONTROLS[each].tag === globalThis.document?.documentElement.lang,
  ) ??
  'en';

export const controlWords = () => CONTROLS[pageLanguage()];
