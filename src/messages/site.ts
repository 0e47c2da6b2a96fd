import * as en from './en/site.js';
import type { Language } from './languages.js';
import * as zh from './zh/site.js';

/** The words of the site's pages, and of the results on them. */
export type SiteMessages = typeof en;

export const SITE_MESSAGES: Record<Language, SiteMessages> = { en, zh };
