import { DISABLE_MODEL_INVOCATION, type Loading } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  obeysPaths: true,
  reservedNames: ['claude-api', 'workflow-authoring'],
  drops: ['file-name', 'unreadable', 'installed-too-deep'],
};
