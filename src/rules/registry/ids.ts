import { fileNameOf } from '../../format/layout.js';
import type { Entry } from '../rule.js';
import type { RegistryRule } from './context.js';

const isNamedAfterId = ({ file, value }: Entry) => file.outside || fileNameOf(file.path) === `${value.id}.json`;

export const idMismatch: RegistryRule = {
  id: 'id-mismatch',
  *check(registry) {
    for (const { file, kind, value } of registry.active.filter((entry) => !isNamedAfterId(entry))) {
      const { id } = value;
      // Other files refer to the id, so it is the name that gives way. In a copy of another file, it is the id.
      const isCopy = registry.byId[kind].get(id)?.length !== 1;
      const fix = isCopy ? undefined : ({ kind: 'rename-file', to: `${id}.json` } as const);
      yield { file, code: 'id-mismatch', pointer: '/id', id, fileName: fileNameOf(file.path), isCopy, fix };
    }
  },
};

/** The lower, the better a file's claim to a contested id. */
const claim = (entry: Entry) => (entry.judged ? 2 : 0) + (isNamedAfterId(entry) ? 0 : 1);

export const duplicateId: RegistryRule = {
  id: 'duplicate-id',
  *check(registry) {
    for (const sharing of [...registry.byId.report.values(), ...registry.byId.plan.values()]) {
      if (sharing.length === 1) continue;
      const [owner, ...others] = sharing.toSorted((a, b) => claim(a) - claim(b)) as [Entry, ...Entry[]];
      for (const { file, kind, value } of others.filter((entry) => entry.judged))
        yield { file, code: 'id-taken', pointer: '/id', id: value.id, kind, owner: owner.file.path };
    }
    for (const { kind, judged, file, value } of registry.contents.entries) {
      if (kind !== 'plan' || !judged) continue;
      const seen = new Set<string>();
      for (const [index, { id }] of value.tasks.entries()) {
        if (seen.has(id)) yield { file, code: 'duplicate-task-id', pointer: `/tasks/${index}/id`, id };
        seen.add(id);
      }
    }
  },
};
