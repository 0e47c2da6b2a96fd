import { type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  listing: { ownSkills: ['kilo-config'], markup: 180 },
  drops: [
    ...NO_READABLE_HEADER.filter((code) => code !== 'unclosed-frontmatter'),
    'utf-16',
    'no-name',
    'no-description',
    'name-not-text',
    'description-not-text',
  ],
};
