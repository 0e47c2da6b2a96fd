import { fieldName } from '../../format/pointer.js';
import type { ChangeRule } from './context.js';

export const evidenceRewritten: ChangeRule = {
  id: 'evidence-rewritten',
  *check({ revisions }) {
    for (const { after, difference } of revisions) {
      if (!after || difference?.rewritten === undefined) continue;
      yield {
        file: after.file,
        pointer: difference.rewritten,
        message: `\`${fieldName(difference.rewritten)}\` of a merged ${after.kind} is changed.`,
        remedy: `Undo that, and add a new ${after.kind}. A merged one can only be moved, reformatted, redacted or withdrawn.`,
      };
    }
  },
};
