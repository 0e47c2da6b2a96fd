import type { Stored } from '../format/types.js';
import type { Admission } from '../rules/admit.js';
import { type Finding, withoutFrame } from '../rules/finding.js';
import { hasErrors } from '../rules/validate.js';

/** A report or plan as it was stored. `isNew` is false if the registry had it already. */
export type WrittenFile = Stored & { path: string; isNew: boolean };

/** A use case's result as plain data. With an error among the findings, nothing was written. */
export function withFiles<Result extends Admission>({
  admitted,
  findings,
  ...rest
}: Result): Omit<Result, keyof Admission> & { files: WrittenFile[]; findings: Finding[] } {
  const files = admitted.map(
    ({ stored: { kind, value }, path, isNew }) => ({ kind, value, path, isNew }) as WrittenFile,
  );
  return { ...rest, files: hasErrors(findings) ? [] : files, findings: findings.map(withoutFrame) };
}
