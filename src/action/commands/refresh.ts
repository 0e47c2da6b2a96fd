import { resolve } from 'node:path';
import * as core from '@actions/core';
import { refresh } from '../../app/refresh/index.js';
import { CannotRunError } from '../../format/errors.js';
import { findingsAsText } from '../../render/findings.js';
import { hasErrors } from '../../rules/validate.js';
import type { ActionContext } from '../context.js';
import { connectAsRunner, showProposed } from '../github.js';
import { annotationText, log, setFindingOutputs, writeSummary } from '../log.js';

/** The last job of the weekly probes. */
export default async function ({ root, workspace }: ActionContext): Promise<void> {
  const from = core.getInput('from');
  if (!from)
    throw new CannotRunError('The input `from` is empty. Give the folder that holds what the probe jobs wrote.');
  const github = connectAsRunner();
  const { findings, refused, proposed } = await refresh({ github, root, from: resolve(workspace, from) });
  for (const { path, reason } of refused) core.error(annotationText(`${path} was refused, because ${reason}.`));
  if (findings.length > 0) log(findingsAsText(findings));
  setFindingOutputs([...findings, ...refused.map(() => ({ severity: 'error' as const }))]);
  if (refused.length > 0 || hasErrors(findings)) {
    process.exitCode = 1;
    return log("Nothing was proposed. Read the probe jobs' logs to see what wrote these files.");
  }
  if (!proposed) return log('No observation changed or went stale.');
  writeSummary(proposed.body);
  showProposed(proposed);
}
