import { fileNameOf } from '../../format/layout.js';
import { quote } from '../../format/problem.js';
import { isNamedAfterId, type RegistryRule } from './context.js';

export const idMismatch: RegistryRule = {
  id: 'id-mismatch',
  *check(registry) {
    for (const entry of registry.standing) {
      if (isNamedAfterId(entry)) continue;
      const { id } = entry.value;
      // Other files refer to the id, so it is the name that gives way. In a copy of another file, it is the id.
      const isCopy = registry.byId[entry.kind].get(id)?.length !== 1;
      yield {
        file: entry.file,
        pointer: '/id',
        message: `The id is "${id}", but the file is named ${quote(fileNameOf(entry.file.path))}.`,
        remedy: isCopy ? 'Give it an id of its own, and name the file <id>.json.' : `Rename the file to ${id}.json.`,
        fix: isCopy ? undefined : { kind: 'rename-file', to: `${id}.json` },
      };
    }
  },
};
