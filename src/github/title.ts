import { slugOf } from '../format/layout.js';
import type { Stored } from '../format/types.js';

/** A title for the pull request that adds a file. Slugs hold no mention, reference or address for GitHub to act on. */
export function titleFor({ kind, value }: Stored): string {
  const subject =
    kind === 'report'
      ? `a report on ${slugOf(value.skill.name)} in ${slugOf(value.client.name)}`
      : `a plan for ${slugOf(value.skill.name)}`;
  return `Add ${subject}`.replace(/\bgh-(?=\d)/g, 'gh ');
}
