import type { Loading } from '../loading.js';

export const loading: Loading = {
  drops: [
    'file-name',
    'no-frontmatter',
    'unclosed-frontmatter',
    'frontmatter-not-first',
    'no-name',
    'no-description',
    'too-deep',
  ],
};
