import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  obeysPaths: true,
  namePattern: /^[\p{L}\p{N}_:.-]+$/u,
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
