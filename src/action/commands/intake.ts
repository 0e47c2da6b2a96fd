import { connect } from '../../github/index.js';
import type { ActionContext } from '../context.js';
import { readConnection } from '../github.js';
import { takeIn } from '../intake/intake.js';
import { log, setFindingOutputs, writeSummary } from '../log.js';
import { showProposed } from '../proposed.js';

/** An issue with errors is no failure of the job: the comment has told its author, and `valid` tells the workflow. */
export default async function intake(context: ActionContext): Promise<void> {
  const result = await takeIn(connect(readConnection()), context);
  if (result.skipped !== undefined) return log(result.skipped);

  for (const { severity, rule, where, message } of result.remarks)
    log(`${severity} ${rule}${where ? ` at "${where}"` : ''}: ${message}`);
  writeSummary(`## skill-compat: intake\n\n${result.said}`);
  setFindingOutputs(result.remarks);
  showProposed(result.proposed);
}
