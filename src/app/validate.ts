import { type Check, checkRegistry } from '../registry/check.js';
import type { Finding } from '../rules/finding.js';

export interface ValidateOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** Judge only these files. One outside the registry is checked as if it were being added. */
  files?: readonly string[];
  /** Judge the change since this git ref, with the Change rules too. */
  base?: string | undefined;
  /** First fix what can only mean one thing. */
  fix?: boolean | undefined;
}

export async function validate({
  root = '.',
  files,
  base,
  fix,
}: ValidateOptions): Promise<Check & { fixed: Finding[] }> {
  if (!fix) return { ...(await checkRegistry({ root, files, base })), fixed: [] };
  const { fixed, check } = await (await import('../registry/fix.js')).fixRegistry({ root, files, base });
  return { ...check, fixed };
}
