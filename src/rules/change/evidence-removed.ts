import { stemOf } from '../../format/layout.js';
import type { ChangeRule } from './context.js';

export const evidenceRemoved: ChangeRule = {
  id: 'evidence-removed',
  *check({ revisions, lost, registry }) {
    for (const file of lost) {
      yield {
        file,
        message: 'A merged file with a Reading error is deleted, and evidence only grows.',
        remedy: 'Restore it and repair it. If it is wrong, also withdraw it.',
      };
    }
    // A file that the change broke is still there, and has its Reading error.
    const broken = new Set(registry.contents.unreadable.map((file) => stemOf(file.path)));
    for (const { before, after } of revisions) {
      if (after || broken.has(stemOf(before.file.path))) continue;
      yield {
        file: before.file,
        message: `The merged ${before.kind} "${before.value.id}" is deleted or has lost its id, and evidence only grows.`,
        remedy: 'Restore it. If it is wrong, add "withdrawn": { "reason": "…" } to it.',
      };
    }
  },
};
