import { InputError } from '../../format/errors.js';
import { shortHash } from '../../format/layout.js';
import { namingOf } from '../../format/naming.js';
import { wordingKey } from '../../format/spelling.js';
import type { Plan, PlannedTask } from '../../format/types.js';
import { compareText } from '../../format/values.js';

/** With fewer, the held-out part would have one wording of a kind. */
const FEWEST_OF_A_KIND = 4;
const TRAINING_SHARE = 0.6;

export interface Parts {
  training: PlannedTask[];
  heldOut: PlannedTask[];
}

/**
 * Splits a plan's wordings, each kind apart. A wording's hash decides, so the plan's order does not, and the same plan is
 * always split alike. One that points at the skill tests no description, and one that is there twice could be in both parts.
 */
export function splitWordings({ id, skill, tasks }: Plan): Parts {
  const unnamed = tasks.filter(({ text }) => namingOf(skill.name, text) === 'unnamed');
  const sorted = [...new Map(unnamed.map((task) => [wordingKey(task.text), task]))]
    .sort(([a], [b]) => compareText(shortHash(a), shortHash(b)))
    .map(([, { checks: _, ...task }]) => task);
  const selecting = sorted.filter(({ expect }) => expect !== 'ignore');
  const nearMisses = sorted.filter(({ expect }) => expect === 'ignore');
  if (Math.min(selecting.length, nearMisses.length) < FEWEST_OF_A_KIND)
    throw new InputError(
      `The plan "${id}" has too few wordings to tune with: ${selecting.length} that should select the skill without naming it, and ${nearMisses.length} that should not. It needs ${FEWEST_OF_A_KIND} of each, and ten of each are better. \`skill-compat new wordings\` has a model draft twenty.`,
    );
  const countOf = (kind: PlannedTask[]) => Math.round(kind.length * TRAINING_SHARE);
  return {
    training: [selecting, nearMisses].flatMap((kind) => kind.slice(0, countOf(kind))),
    heldOut: [selecting, nearMisses].flatMap((kind) => kind.slice(countOf(kind))),
  };
}
