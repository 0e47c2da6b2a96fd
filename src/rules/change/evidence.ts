import { stemOf } from '../../format/layout.js';
import { fieldName } from '../../format/pointer.js';
import type { ChangeRule } from './context.js';

export const evidenceRemoved: ChangeRule = {
  id: 'evidence-removed',
  *check({ revisions, lost, registry }) {
    for (const file of lost) yield { file, code: 'unreadable-evidence-removed' };
    for (const { before, after } of revisions) {
      // A file that the change broke is still there, and has its Reading error.
      if (after || registry.isUnreadable(stemOf(before.file.path))) continue;
      yield { file: before.file, code: 'evidence-removed', kind: before.kind, id: before.value.id };
    }
  },
};

export const evidenceRewritten: ChangeRule = {
  id: 'evidence-rewritten',
  *check({ revisions }) {
    for (const { after, difference: { rewritten: pointer } = {} } of revisions) {
      if (!after || pointer === undefined) continue;
      yield { file: after.file, code: 'evidence-rewritten', pointer, kind: after.kind, field: fieldName(pointer) };
    }
  },
};

export const evidenceAmended: ChangeRule = {
  id: 'evidence-amended',
  *check({ revisions }) {
    for (const { after, difference = {} } of revisions) {
      const pointer = difference.withdrawn ?? difference.redacted;
      if (!after || pointer === undefined || difference.rewritten !== undefined) continue;
      const how = (['withdrawn', 'redacted'] as const).filter((each) => difference[each]);
      const reporter = after.kind === 'report' ? after.value.reporter : undefined;
      yield {
        file: after.file,
        code: 'evidence-amended',
        severity: 'warning',
        pointer,
        kind: after.kind,
        reporter,
        how,
      };
    }
  },
};
