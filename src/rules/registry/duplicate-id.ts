import type { Entry } from '../rule.js';
import { isNamedAfterId, type RegistryRule } from './context.js';

/** The lower, the better a file's claim to a contested id. */
const claim = (entry: Entry) => (entry.judged ? 2 : 0) + (isNamedAfterId(entry) ? 0 : 1);

export const duplicateId: RegistryRule = {
  id: 'duplicate-id',
  *check(registry) {
    for (const sharing of [...registry.byId.report.values(), ...registry.byId.plan.values()]) {
      if (sharing.length === 1) continue;
      const [owner, ...others] = sharing.toSorted((a, b) => claim(a) - claim(b));
      for (const { file, kind, value } of others.filter((entry) => entry.judged)) {
        yield {
          file,
          pointer: '/id',
          message: `The id "${value.id}" is taken by ${owner?.file.path}.`,
          remedy: `Give this ${kind} an id and a file name of its own, or delete it if it is a copy.`,
        };
      }
    }
    for (const entry of registry.contents.entries) {
      if (entry.kind !== 'plan' || !entry.judged) continue;
      const seen = new Set<string>();
      for (const [index, { id }] of entry.value.tasks.entries()) {
        if (seen.has(id)) {
          const message = `Two tasks of this plan have the id "${id}".`;
          yield {
            file: entry.file,
            pointer: `/tasks/${index}/id`,
            message,
            remedy: 'Give each task an id of its own.',
          };
        }
        seen.add(id);
      }
    }
  },
};
