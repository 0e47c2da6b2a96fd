import { en, type Messages } from '../index.js';
import { finding } from './findings/index.js';
import { vocabulary } from './vocabulary.js';

export const zh: Messages = {
  ...en,
  finding,
  vocabulary,
};
