import { DISABLE_MODEL_INVOCATION, type Loading } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  drops: ['file-name', 'too-deep'],
};
