import { finding } from './findings/index.js';
import { forms } from './forms.js';
import { remarks } from './remarks.js';

export const en = {
  forms,
  remarks,
  finding,
};
