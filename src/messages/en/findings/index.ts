import type { AnyProblem, Cause } from '../../../rules/causes.js';
import type { Explanation } from '../../../rules/finding.js';
import { type FindingCatalogue, wordsFor } from '../../catalogue.js';
import { CHANGE_FINDINGS } from './change.js';
import { FILE_FINDINGS, SYNTAX_FINDINGS } from './reading.js';
import { REGISTRY_FINDINGS } from './registry.js';
import { REPORT_FINDINGS } from './report.js';
import { ADVICE, MISTAKES } from './schema.js';

const FINDINGS: FindingCatalogue<Cause> = {
  ...FILE_FINDINGS,
  ...SYNTAX_FINDINGS,
  'schema-mistake': ({ mistake, advice }) => [wordsFor(MISTAKES, mistake), wordsFor(ADVICE, advice)],
  ...REPORT_FINDINGS,
  ...REGISTRY_FINDINGS,
  ...CHANGE_FINDINGS,
};

/** The words may hold a secret: only `toFindings` masks them. It knows a user's value by its double quotes. */
export function finding(problem: Cause & Pick<AnyProblem, 'hasMore'>): Explanation {
  const [message, remedy] = wordsFor<Cause, [string, string]>(FINDINGS, problem);
  return { message: problem.hasMore ? `${message} More like it follow in this file.` : message, remedy };
}
