import { resolve } from 'node:path';
import * as core from '@actions/core';
import type { Collected, CollectOptions } from '../app/job-reports.js';
import { CannotRunError } from '../format/errors.js';
import { findingsAsText } from '../render/findings.js';
import { hasErrors } from '../rules/validate.js';
import type { ActionContext } from './context.js';
import { connectAsRunner, showProposed } from './github.js';
import { annotationText, log, setFindingOutputs, writeSummary } from './log.js';

/** The last job of a scheduled workflow, which proposes what the jobs before it wrote. */
export async function collect(
  { root, workspace }: ActionContext,
  propose: (options: CollectOptions) => Promise<Collected>,
): Promise<void> {
  const from = core.getInput('from');
  if (!from)
    throw new CannotRunError(
      'The input `from` is empty. Give the folder that holds what the jobs before this one wrote.',
    );
  const {
    findings,
    refused,
    warnings = [],
    proposed,
  } = await propose({ github: connectAsRunner(), root, from: resolve(workspace, from) });
  for (const { path, reason } of refused) core.error(annotationText(`${path} was refused, because ${reason}.`));
  for (const warning of warnings) core.warning(annotationText(warning));
  if (findings.length > 0) log(findingsAsText(findings));
  setFindingOutputs([...findings, ...refused.map(() => ({ severity: 'error' as const }))]);
  if (refused.length > 0 || hasErrors(findings)) {
    process.exitCode = 1;
    return log("Nothing was proposed. Read the earlier jobs' logs to see what wrote these files.");
  }
  if (!proposed) return log('There is nothing new to propose.');
  writeSummary(proposed.body);
  showProposed(proposed);
}
