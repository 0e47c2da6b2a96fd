import { intake } from '../../app/intake/index.js';
import type { ActionContext } from '../context.js';
import { issueOf } from '../event.js';
import { connectAsRunner, showProposed } from '../github.js';
import { log, setFindingOutputs, writeSummary } from '../log.js';

/** An issue with errors is no failure of the job: the comment has told its author, and `valid` tells the workflow. */
export default async function (context: ActionContext): Promise<void> {
  const result = await intake({ github: connectAsRunner(), root: context.root, ...issueOf(context) });
  if (result.skipped !== undefined) return log(result.skipped);

  for (const { severity, rule, where, message } of result.remarks)
    log(`${severity} ${rule}${where ? ` at "${where}"` : ''}: ${message}`);
  writeSummary(`## skill-compat: intake\n\n${result.said}`);
  setFindingOutputs(result.remarks);
  showProposed(result.proposed);
}
