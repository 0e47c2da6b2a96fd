import type { FileRule } from '../rule.js';

export const digestMismatch: FileRule = {
  id: 'digest-mismatch',
  report({ skill, install }) {
    if (!skill.digest || !install?.digest) return [];
    const equal = skill.digest === install.digest;
    if (install.status !== (equal ? 'differs' : 'identical')) return [];
    return [
      {
        pointer: '/install/status',
        message: `The install is "${install.status}", but the digests of the source and the installed folder ${equal ? 'are equal' : 'differ'}.`,
        remedy: `Set the status to "${equal ? 'identical' : 'differs'}", or take both digests again with \`skill-compat doctor\`.`,
      },
    ];
  },
};
