import type { FileRule } from '../rule.js';

export const installedUndiscovered: FileRule = {
  id: 'installed-undiscovered',
  *report({ discovery, install }) {
    if (discovery?.status === 'not-found' && install?.method === 'installer' && install.status !== 'missing')
      yield { code: 'installed-undiscovered', pointer: '/install/method' };
  },
};

export const digestMismatch: FileRule = {
  id: 'digest-mismatch',
  *report({ skill, install }) {
    if (!skill.digest || !install?.digest) return;
    const areEqual = skill.digest === install.digest;
    if (install.status === (areEqual ? 'differs' : 'identical'))
      yield { code: areEqual ? 'digests-equal' : 'digests-differ', pointer: '/install/status' };
  },
};

export const selectedWithoutFiles: FileRule = {
  id: 'selected-without-files',
  *report({ install, listing, runs }) {
    if (install?.status !== 'missing') return;
    if (runs?.some((run) => !run.baseline && run.selection?.status === 'selected'))
      yield { code: 'selected-without-files', pointer: '/install/status' };
    else if (listing && listing.status !== 'hidden' && listing.status !== 'absent')
      yield { code: 'listed-without-files', pointer: '/install/status' };
  },
};
