import * as core from '@actions/core';
import { check } from '../../app/check/index.js';
import { checkSummary, NO_SKILL_CHANGES } from '../../app/check/text.js';
import { CannotRunError } from '../../format/errors.js';
import { annotate } from '../annotate.js';
import type { ActionContext } from '../context.js';
import { baseOf } from '../event.js';
import { choiceInput, listInput } from '../inputs.js';
import { annotationText, log, logScrubbed, SUMMARY_BYTES, setFindingOutputs, writeSummary } from '../log.js';

/** It makes no API call and asks no model, so it works on a fork's pull request. */
export default async function checkSkills(context: ActionContext): Promise<void> {
  const base = baseOf(context);
  if (!base)
    throw new CannotRunError(
      '`check` compares a change with its base. Run it in a workflow that has `on: pull_request`.',
    );
  const result = await check(
    {
      root: context.root,
      base,
      folder: core.getInput('folder') || undefined,
      clients: listInput('client'),
      models: listInput('model'),
      failOn: choiceInput('fail-on', ['warning', 'error']),
    },
    { onProgress: logScrubbed },
  );
  const { skills, findings, clients, problems } = result;
  if (skills.length === 0) log(NO_SKILL_CHANGES);
  for (const { file, line, severity, rule, message } of findings)
    log(`${file}:${line} ${severity} ${rule}: ${message}`);
  annotate(findings);
  for (const problem of problems) core.warning(annotationText(problem));
  writeSummary(checkSummary(result, SUMMARY_BYTES / 2));
  setFindingOutputs(findings.flatMap(({ severity }) => (severity === 'notice' ? [] : { severity })));
  if (findings.some(({ severity }) => severity === 'error')) process.exitCode = 1;
  // One client's broken release must not stop every pull request. With no client at all, too little was checked.
  else if (clients.length === 0 && problems.length > 0) process.exitCode = 2;
}
