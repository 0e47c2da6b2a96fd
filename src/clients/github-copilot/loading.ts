import { type ListingRules, nameOnly, untilFull } from '../listing-rules.js';
import { DISABLE_MODEL_INVOCATION, type Loading, NO_READABLE_HEADER } from '../loading.js';

const MARKUP = 94;

const escapedLength = (text: string) =>
  text
    .replace(/["']/g, '&quot;')
    .replace(/[<>]/g, '&lt;')
    .replace(/&(?!quot;|lt;)/g, '&amp;').length;

/** Whole entries up to 15,000 characters, then names up to 5,000. */
const offer: ListingRules['offer'] = (skills) => {
  const whole = untilFull(skills, 15_000, ({ name, description }) => escapedLength(name + description) + MARKUP);
  return [...whole, ...untilFull(skills.slice(whole.length), 4960, ({ name }) => name.length + 2).map(nameOnly)];
};

export const loading: Loading = {
  manualOnly: DISABLE_MODEL_INVOCATION,
  listing: { ownSkills: ['customize-cloud-agent', 'github-pr-media'], markup: MARKUP, offer },
  drops: [
    ...NO_READABLE_HEADER,
    'unreadable',
    'utf-16',
    'unquoted-colon',
    'invalid-yaml',
    'empty-name',
    'name-not-text',
    'description-not-text',
    'name-not-ascii',
    'name-too-long',
    'name-characters',
    'description-too-long',
    'description-too-many-units',
    'field-type',
  ],
};
