import { join, relative } from 'node:path';
import { paragraphs, resultChanges, verdictHeading } from '../../app/bot.js';
import { secretsInPullText } from '../../app/pull-text.js';
import { validate } from '../../app/validate.js';
import type { Check } from '../../registry/check.js';
import { toSlashes } from '../../registry/files.js';
import { prefixOf } from '../../registry/git.js';
import { findingsAsMarkdown, findingsAsText, tally, VALID_IS_NOT_TRUE } from '../../render/findings.js';
import type { FramedFinding } from '../../rules/finding.js';
import { hasErrors } from '../../rules/validate.js';
import { annotate } from '../annotate.js';
import type { ActionContext } from '../context.js';
import { baseOf, pullTextOf } from '../event.js';
import { log, SUMMARY_BYTES, setFindingOutputs, writeSummary } from '../log.js';

/** The gate. It makes no API call, so a fork's read-only token is enough. */
export default async function gate(context: ActionContext): Promise<void> {
  const check = await validate({ root: context.root, base: baseOf(context) });
  // An annotation's path starts at the top of the repository, wherever that was checked out.
  const folder = prefixOf(context.root) ?? relative(context.workspace, context.root);
  const findings = [
    ...check.findings.map((finding) => ({ ...finding, file: toSlashes(join(folder, finding.file)) })),
    ...secretsInPullText(pullTextOf(context), check),
  ];

  if (findings.length > 0) log(`${findingsAsText(findings)}\n`);
  annotate(findings);
  log(tally(check.checked, findings));
  writeSummary(summaryOf(check, findings));
  setFindingOutputs(findings);
  if (hasErrors(findings)) process.exitCode = 1;
}

function summaryOf(check: Check, findings: readonly FramedFinding[]): string {
  return paragraphs(
    verdictHeading(findings),
    tally(check.checked, findings),
    findingsAsMarkdown(findings, SUMMARY_BYTES * 0.9),
    check.change && resultChanges(check, SUMMARY_BYTES * 0.09),
    `_${VALID_IS_NOT_TRUE}_`,
  );
}
