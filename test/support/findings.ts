import { fileFromText } from '../../src/format/source-file.js';
import { en } from '../../src/messages/index.js';
import { readOthers, validateFiles } from '../../src/rules/validate.js';
import { filesOf } from './builders.js';

export const NOW = Date.parse('2026-12-25T12:00:00Z');

/** Validates `{ path: text or bytes }` as a whole registry, in this process. */
export function findingsIn(files, config = {}) {
  const sources = Object.entries(files).map(([path, content]) => fileFromText(path, content));
  return validateFiles({ files: sources, others: readOthers([]), config, now: NOW, messages: en }).findings;
}

/** "rule pointer" for each finding, with "(w)" after a warning's rule. */
export const brief = (findings) =>
  findings.map(({ rule, severity, pointer }) => `${rule}${severity === 'warning' ? '(w)' : ''} ${pointer}`.trim());

/** Every finding of a registry that holds these reports and plans. */
export const check = (...values) => brief(findingsIn(filesOf(...values)));
