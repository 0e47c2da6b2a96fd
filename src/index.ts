import { checkRegistry } from './registry/check.js';
import { type Finding, withoutFrame } from './rules/finding.js';

export { CannotRunError, InputError } from './format/errors.js';
export type { Config, Plan, Report, Run } from './format/types.js';
export { findLeaks, type Leak, type PrivacyOptions, scrub } from './privacy/index.js';
export type { Finding };

export interface ValidateOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** Judge only these files. One outside the registry is checked as if it were being added. */
  files?: readonly string[];
  /** Judge the change since this git ref, with the Change rules too. */
  base?: string;
}

/** What `skill-compat validate --format json` prints. */
export async function validate({
  root = '.',
  files,
  base,
}: ValidateOptions = {}): Promise<{ checked: number; findings: Finding[] }> {
  const { checked, findings } = await checkRegistry({ root, files, base });
  return { checked, findings: findings.map(withoutFrame) };
}
