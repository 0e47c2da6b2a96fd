import { finding } from './findings/index.js';

export const en = {
  finding,
};
