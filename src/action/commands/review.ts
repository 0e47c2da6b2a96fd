import { review } from '../../app/review/index.js';
import type { ActionContext } from '../context.js';
import { validatedHeadOf } from '../event.js';
import { connectAsRunner, showProposed } from '../github.js';
import { log, setFindingOutputs, writeSummary } from '../log.js';

/** It informs, and `validate` is the gate, so a pull request's errors are no failure of this job. */
export default async function (context: ActionContext): Promise<void> {
  const reviews = await review({ github: connectAsRunner(), root: context.root, head: validatedHeadOf(context) });
  if (reviews.length === 0)
    return log('No open pull request has the commit of that run as its head, so there is nothing to review.');

  for (const { number, said, copy } of reviews) {
    log(`Pull request ${number} ${said ? 'was reviewed' : 'does not touch the registry, and is left alone'}.`);
    if (said) writeSummary(said);
    showProposed(copy);
  }
  setFindingOutputs(reviews.flatMap(({ findings }) => findings));
}
