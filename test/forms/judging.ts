import { fileFromText } from '../../src/format/source-file.js';
import { judgeSubmission } from '../../src/forms/judge.js';
import { parseIssue } from '../../src/forms/parse.js';
import { readOthers } from '../../src/rules/validate.js';
import { filesOf } from '../support/builders.js';

/** What intake makes of a body, in a registry that holds `stored`. */
export function judge(body, stored = [], config = {}, title = '') {
  const others = readOthers(Object.entries(filesOf(...stored)).map(([path, text]) => fileFromText(path, text)));
  const options = { issue: 7, author: 'contributor', others, config, now: Date.parse('2026-12-25') };
  const { remarks, accepted } = judgeSubmission(parseIssue(body, { title, labels: [] }), options);
  return { remarks, accepted, file: accepted && JSON.parse(accepted.text) };
}
