import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  drops: [
    ...NO_READABLE_HEADER,
    'unreadable',
    'utf-16',
    'unquoted-colon',
    'invalid-yaml',
    'empty-name',
    'name-not-text',
    'description-not-text',
    'name-not-ascii',
    'name-too-long',
    'name-characters',
    'description-too-long',
    'description-too-many-units',
    'field-type',
  ],
};
