import { FOLDERS, pathOf } from '../../format/layout.js';
import { readStored } from '../../format/read.js';
import { canonical } from '../../format/values.js';
import { scrubValue } from '../../privacy/index.js';
import type { ChangeRule } from './context.js';
import { isStoredKind } from './other-files.js';

export const misplacedFile: ChangeRule = {
  id: 'misplaced-file',
  *check({ change: { outside }, roles, registry }) {
    const wasThere = new Set(outside.before.map(({ path }) => path));
    for (const file of outside.files) {
      const kind = roles.get(file);
      if (!isStoredKind(kind) || wasThere.has(file.path)) continue;
      const { stored } = readStored(file);
      const namesakes = stored ? (registry.byId[kind].get(stored.value.id) ?? []) : [];
      // A built site holds a copy of each report.
      if (namesakes.some(({ value }) => canonical(value) === canonical(stored?.value))) continue;
      // In the spelling of a path, a secret in the skill's name would get past the masking.
      const clean = stored && scrubValue(stored, registry.contents.config.privacy).value;
      yield { file, code: 'misplaced-file', kind, belongs: clean ? pathOf(clean) : `${FOLDERS[kind]}/` };
    }
  },
};

export const nestedClone: ChangeRule = {
  id: 'nested-clone',
  *check({ change }) {
    for (const file of change.clones) yield { file, code: 'nested-clone' };
  },
};
