import type { Cause } from '../../../rules/causes.js';
import { type FindingCatalogue, wordsFor } from '../../catalogue.js';
import type * as en from '../../en/findings/index.js';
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

/** A user's value stands in ASCII double quotes here too, because `toFindings` knows it by them. */
export const finding: typeof en.finding = (problem) => {
  const [message, remedy] = wordsFor<Cause, [string, string]>(FINDINGS, problem);
  return { message: problem.hasMore ? `${message}本文件后面还有同类问题。` : message, remedy };
};
