import type { FileRule } from '../rule.js';

export const installedUndiscovered: FileRule = {
  id: 'installed-undiscovered',
  report({ discovery, install }) {
    if (discovery?.status !== 'not-found' || install?.method !== 'installer' || install.status === 'missing') return [];
    return [
      {
        pointer: '/install/method',
        message: 'The installer did not find the skill, yet it is said to have installed the files.',
        remedy: 'Set the method to "manual" or "plugin" if the files came another way. Otherwise discovery is "found".',
      },
    ];
  },
};
