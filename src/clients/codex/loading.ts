import type { Loading } from '../loading.js';

export const loading: Loading = {
  manualOnly: { file: 'agents/openai.yaml', key: 'policy.allow_implicit_invocation', value: false },
  drops: [
    'file-name',
    'no-frontmatter',
    'unclosed-frontmatter',
    'frontmatter-not-first',
    'linked-file',
    'byte-order-mark',
    'no-description',
  ],
};
