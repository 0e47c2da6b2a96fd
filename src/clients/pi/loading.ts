import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  listing: { ownSkills: [], markup: 180 },
  drops: [
    // In a folder with no SKILL.md, it takes any Markdown file with a description for a skill.
    ...NO_READABLE_HEADER.filter((code) => code !== 'file-name'),
    'utf-16',
    'unquoted-colon',
    'invalid-yaml',
    'no-description',
    'empty-description',
    'description-not-text',
  ],
};
