import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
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
