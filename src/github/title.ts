import { slugOf } from '../format/layout.js';
import type { Stored } from '../format/types.js';
import { allOf, plural } from '../messages/en/words.js';

/** A title for the pull request that adds some files. Slugs hold no mention, reference or address for GitHub to act on. */
export function titleFor(files: readonly Stored[]): string {
  const named = (names: string[], noun: string) => {
    const distinct = new Set(names.map(slugOf));
    return distinct.size === 1 ? [...distinct].join() : plural(distinct.size, noun);
  };
  const counted = ['report', 'plan'].flatMap((kind) => {
    const count = files.filter((file) => file.kind === kind).length;
    return count === 0 ? [] : count === 1 ? `a ${kind}` : plural(count, kind);
  });
  const skills = named(
    files.map(({ value }) => value.skill.name),
    'skill',
  );
  const clients = files.flatMap(({ kind, value }) => (kind === 'report' ? value.client.name : []));
  const subject = clients.length > 0 ? `on ${skills} in ${named(clients, 'client')}` : `for ${skills}`;
  return `Add ${allOf(counted)} ${subject}`.replace(/\bgh-(?=\d)/g, 'gh ');
}
