import { InputError } from '../../format/errors.js';
import { shortHash, slugOf } from '../../format/layout.js';
import { mentionOf } from '../../format/naming.js';
import type { Stored } from '../../format/types.js';
import { plural } from '../../messages/en/words.js';
import type { Facts } from '../facts.js';
import type { Imported } from '../importer.js';
import { open } from './common.js';

export function convertRetestQueue(value: unknown, facts: Facts): Imported {
  const items = open(value).at('items').items();
  if (items.length === 0) throw new InputError('The queue has no items, so there is nothing to import.');
  const { source } = facts.need({ source: undefined });
  const drafts: Stored[] = [];
  const notes: string[] = [];

  for (const item of items) {
    const name = item.at('skill').text().trim();
    const text = item.at('promptZh').text();
    const checks = item.at('acceptanceZh').texts();
    if (mentionOf(name, text) === 'call') {
      notes.push(`A task for ${name} was left out, because it names the skill.`);
      continue;
    }
    // The id comes from the content, so that it is the same when the queue has grown or been reordered.
    const id = `${slugOf(name)}-${shortHash(JSON.stringify([source.toLowerCase(), text, checks]))}`;
    const tasks = [{ id: 'retest', text, checks: checks.length > 0 ? checks : undefined }];
    drafts.push({
      kind: 'plan',
      value: { schemaVersion: 1, id, title: item.at('titleZh').text(), skill: { name, source }, tasks },
    });
  }

  const executed = items.filter((item) => item.at('execution').isPresent).length;
  if (executed > 0)
    notes.push(
      `The results of ${plural(executed, 'item')} in the queue were left out, because a plan holds no result.`,
    );
  return { drafts, notes };
}
