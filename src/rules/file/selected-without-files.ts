import type { FileRule } from '../rule.js';

export const selectedWithoutFiles: FileRule = {
  id: 'selected-without-files',
  report({ install, listing, runs }) {
    if (install?.status !== 'missing') return [];
    const selected = runs?.some((run) => !run.baseline && run.selection?.status === 'selected');
    const listed = listing && listing.status !== 'hidden' && listing.status !== 'absent';
    if (!selected && !listed) return [];
    return [
      {
        pointer: '/install/status',
        message: `The files are "missing", yet the skill was ${selected ? 'selected' : 'listed to the model'}.`,
        remedy:
          'Find the copy that the client used and describe that install. If it was another skill, correct the later layers.',
      },
    ];
  },
};
