import { type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: { file: 'agents/openai.yaml', key: 'policy.allow_implicit_invocation', value: false },
  drops: [
    ...NO_READABLE_HEADER,
    'linked-file',
    'byte-order-mark',
    'utf-16',
    'not-utf-8',
    'no-description',
    'empty-description',
    'name-too-long',
    'metadata-type',
  ],
};
