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

/** It warns, because a model can come upon the skill's file while it looks around the project. */
export const selectedUnlisted: FileRule = {
  id: 'selected-unlisted',
  *report({ listing, runs = [] }) {
    // A skill with `paths` is listed later, once such a file is opened.
    if ((listing?.status !== 'absent' && listing?.status !== 'hidden') || listing.cause === 'paths') return;
    if (runs.some(({ task, selection }) => task.naming === 'unnamed' && selection?.status === 'selected'))
      yield { code: 'selected-unlisted', severity: 'warning', pointer: '/listing/status', listing: listing.status };
  },
};
