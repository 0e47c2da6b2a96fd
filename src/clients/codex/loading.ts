import { nameOnly, untilFull } from '../listing-rules.js';
import { type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: { file: 'agents/openai.yaml', key: 'policy.allow_implicit_invocation', value: false },
  longestPluginName: 129,
  listing: {
    ownSkills: ['imagegen', 'openai-docs', 'skill-creator', 'skill-installer'],
    markup: 43,
    // An entry has the name again in its path.
    offer: (skills) => untilFull(skills, 20_210, ({ name }) => 2 * name.length + 25).map(nameOnly),
  },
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
