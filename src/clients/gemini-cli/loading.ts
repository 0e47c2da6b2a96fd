import { type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  listing: { ownSkills: ['antigravity-support', 'skill-creator'], markup: 230 },
  drops: [...NO_READABLE_HEADER, 'no-name', 'no-description', 'installed-too-deep'],
};
