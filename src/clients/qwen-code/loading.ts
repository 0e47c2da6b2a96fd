import type { ListingRules } from '../listing-rules.js';
import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

const OWN_CHARACTERS = 5856;
const MARKUP = 104;

/** Once the listing is over 8,000 characters, each description keeps only its first line. */
const offer: ListingRules['offer'] = (skills) => {
  const length = skills.reduce(
    (sum, { name, description, whenToUse = '' }) => sum + MARKUP + name.length + description.length + whenToUse.length,
    OWN_CHARACTERS,
  );
  return skills.map(({ name, description }) => ({
    name,
    description: length > 8000 ? (description.split('\n')[0] ?? '') : description,
  }));
};

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  obeysPaths: true,
  namePattern: /^[\p{L}\p{N}_:.-]+$/u,
  listing: {
    ownSkills: [
      ...'batch browser-use computer-use dataviz extension-creator goal-draft loop'.split(' '),
      ...'new-app qc-helper review simplify stuck workflow-authoring workflow-creator'.split(' '),
    ],
    markup: MARKUP,
    offer,
  },
  drops: [
    ...NO_READABLE_HEADER,
    'utf-16',
    'space-after-dashes',
    'no-name',
    'no-description',
    'empty-name',
    'empty-description',
    'installed-too-deep',
  ],
};
