import { VOCABULARY } from '../../format/vocabulary.js';
import { bot } from './bot.js';
import { finding } from './findings/index.js';
import { forms } from './forms.js';
import { remarks } from './remarks.js';

export const en = {
  bot,
  forms,
  remarks,
  finding,
  vocabulary: VOCABULARY,
};
