// Only what the report builder shows, so that a browser loads none of the rest.
import { VOCABULARY } from '../format/vocabulary.js';
import { builder } from './en/builder.js';
import { finding } from './en/findings/index.js';
import * as plans from './en/plans.js';
import type { Language } from './languages.js';
import { builder as zhBuilder } from './zh/builder.js';
import { finding as zhFinding } from './zh/findings/index.js';
import * as zhPlans from './zh/plans.js';
import { vocabulary as zhVocabulary } from './zh/vocabulary.js';

const en = { builder, finding, plans, vocabulary: VOCABULARY };

export const BUILDER_MESSAGES: Record<Language, typeof en> = {
  en,
  zh: { builder: zhBuilder, finding: zhFinding, plans: zhPlans, vocabulary: zhVocabulary },
};
