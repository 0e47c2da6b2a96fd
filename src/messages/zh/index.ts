import { en, type Messages } from '../index.js';
import { bot } from './bot.js';
import { checkText } from './check-text.js';
import { finding } from './findings/index.js';
import { forms } from './forms.js';
import { remarks } from './remarks.js';
import { vocabulary } from './vocabulary.js';

export const zh: Messages = {
  ...en,
  bot,
  checkText,
  forms,
  remarks,
  finding,
  vocabulary,
};
