import { cutTo } from '../listing-rules.js';
import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  listing: {
    ownSkills: ['check-kimi-code-docs', 'update-config', 'write-goal'],
    markup: 100,
    offer: (skills) => skills.map(({ name, description }) => ({ name, description: cutTo(description, 250) })),
  },
  drops: [
    ...NO_READABLE_HEADER,
    'utf-16',
    'unquoted-colon',
    'invalid-yaml',
    'no-name',
    'empty-name',
    'name-not-text',
    'no-description',
    'empty-description',
    'description-not-text',
  ],
};
