import { plural } from '../messages/en/words.js';
import { findingsAsText } from '../render/findings.js';
import type { Admission } from '../rules/admit.js';
import { hasErrors } from '../rules/validate.js';
import { paint, print, printable, tell } from './output.js';

/** Says what `storeDrafts` did, and sets the exit code. False if nothing could be stored. */
export function showAdmission({ admitted, findings }: Admission): boolean {
  if (findings.length > 0) print(`${findingsAsText(findings, paint)}\n`);
  if (hasErrors(findings)) {
    tell('Nothing was written, because the result would have the errors above.');
    process.exitCode = 1;
    return false;
  }
  for (const { path, isNew, leaks } of admitted) {
    const redacted = isNew && leaks.length > 0 ? ` (${plural(leaks.length, 'value')} redacted)` : '';
    print(printable(`${isNew ? 'Wrote' : 'Already there:'} ${path}${redacted}`));
  }
  return true;
}
