import { VOCABULARY } from '../../format/vocabulary.js';
import { bot } from './bot.js';
import { checkText } from './check-text.js';
import { finding } from './findings/index.js';
import { forms } from './forms.js';
import { remarks } from './remarks.js';

export const en = {
  bot,
  checkText,
  forms,
  remarks,
  finding,
  vocabulary: VOCABULARY,
};
