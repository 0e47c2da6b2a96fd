import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  obeysPaths: true,
  namePattern: /^[\p{L}\p{N}_:.-]+$/u,
  listing: {
    ownSkills: [
      ...'batch browser-use computer-use dataviz extension-creator goal-draft loop'.split(' '),
      ...'new-app qc-helper review simplify stuck workflow-authoring workflow-creator'.split(' '),
    ],
    markup: 100,
    // It does so once the listing is over 8,000 characters, which its own skills already are.
    offer: (skills) => skills.map(({ name, description }) => ({ name, description: description.split('\n')[0] ?? '' })),
  },
  drops: [
    ...NO_READABLE_HEADER,
    'utf-16',
    'space-after-dashes',
    'no-name',
    'no-description',
    'empty-name',
    'empty-description',
    'installed-too-deep',
  ],
};
