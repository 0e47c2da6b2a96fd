import { connect } from '../../github/index.js';
import type { ActionContext } from '../context.js';
import { credentialOf, readConnection } from '../github.js';
import { log, setFindingOutputs, writeSummary } from '../log.js';
import { showProposed } from '../proposed.js';
import { reviewRun } from '../review/review.js';

/** It informs, and `validate` is the gate, so a pull request's errors are no failure of this job. */
export default async function review(context: ActionContext): Promise<void> {
  const connection = readConnection();
  const reviews = await reviewRun(connect(connection), credentialOf(connection), context);
  if (reviews.length === 0)
    return log('No open pull request has the commit of that run as its head, so there is nothing to review.');

  for (const { number, said, copy } of reviews) {
    log(
      said
        ? `Reviewed pull request ${number}.`
        : `Pull request ${number} does not touch the registry, and is left alone.`,
    );
    if (said) writeSummary(said);
    showProposed(copy);
  }
  setFindingOutputs(reviews.flatMap(({ findings }) => findings));
}
