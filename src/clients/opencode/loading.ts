import { type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  listing: { ownSkills: ['customize-opencode'], markup: 180 },
  drops: [...NO_READABLE_HEADER, 'utf-16', 'no-name', 'no-description', 'name-not-text', 'description-not-text'],
};
