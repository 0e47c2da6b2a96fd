import { cutTo, type ListingRules, nameOnly } from '../listing-rules.js';
import { DISABLE_MODEL_INVOCATION, type Loading } from '../loading.js';

/** The listing gets 30,000 characters, or 8,000 with a model of 200,000 tokens. Its own skills always take this many. */
const OWN_CHARACTERS = 6320;

/** Every name is listed, and then each description that still fits. */
const offer: ListingRules['offer'] = (skills, model) => {
  let room = (model ? 8000 : 30_000) - OWN_CHARACTERS - skills.reduce((sum, { name }) => sum + name.length + 3, 0);
  return skills.map((skill) => {
    const description = cutTo([skill.description, skill.whenToUse].filter(Boolean).join(' - '), 1536);
    if (description.length + 2 > room) return nameOnly(skill);
    room -= description.length + 2;
    return { name: skill.name, description };
  });
};

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  obeysPaths: true,
  reservedNames: ['claude-api', 'workflow-authoring'],
  listing: {
    ownSkills: [
      ...'claude-api code-review dataviz fewer-permission-prompts init keybindings-help loop'.split(' '),
      ...'plugin-authoring run security-review simplify update-config workflow-authoring'.split(' '),
    ],
    markup: 5,
    models: ['claude-sonnet-4-5'],
    offer,
  },
  drops: ['file-name', 'unreadable', 'installed-too-deep'],
};
