import { DISABLE_MODEL_INVOCATION, type Loading } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  drops: [
    'file-name',
    'no-frontmatter',
    'unclosed-frontmatter',
    'frontmatter-not-first',
    'unquoted-colon',
    'name-not-ascii',
    'description-too-long',
  ],
};
