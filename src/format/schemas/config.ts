import {
  clientName,
  commit,
  count,
  flag,
  list,
  name,
  record,
  shaped,
  skillName,
  skillSource,
  text,
  textOr,
  topLevel,
} from './parts.js';

export const DOCTOR_DEFAULTS = {
  descriptionCharacters: 1024,
  listingCharacters: 1536,
  overlapPercent: 50,
  bodyLines: 500,
  bodyTokens: 5000,
  referenceDepth: 1,
  referenceLines: 100,
  emphaticWords: 5,
  repeatedTokens: 60,
};

const threshold = (about: string, key: keyof typeof DOCTOR_DEFAULTS) =>
  count(`${about} Default: ${DOCTOR_DEFAULTS[key]}.`, 1);

const doctor = record('Where `doctor` starts to give advice. They change no load defect.', {
  'descriptionCharacters?': threshold('The longest description.', 'descriptionCharacters'),
  'listingCharacters?': threshold('The longest description and `when_to_use` together.', 'listingCharacters'),
  'overlapPercent?': {
    ...threshold(
      "The largest share of their words that two skills' descriptions may have in common.",
      'overlapPercent',
    ),
    maximum: 100,
  },
  'bodyLines?': threshold('The longest body, in lines.', 'bodyLines'),
  'bodyTokens?': threshold('The longest body, in estimated tokens.', 'bodyTokens'),
  'referenceDepth?': threshold('The most links from SKILL.md to a reference.', 'referenceDepth'),
  'referenceLines?': threshold('The longest reference with no contents list, in lines.', 'referenceLines'),
  'emphaticWords?': threshold('The most words such as ALWAYS and NEVER within ten lines.', 'emphaticWords'),
  'repeatedTokens?': threshold('The longest block that two skills may share, in estimated tokens.', 'repeatedTokens'),
});

export const configSchema = topLevel('skill-compat configuration', 'The optional `skill-compat.yml` of a registry.', {
  'title?': text("The registry's name, shown on its site."),
  'repository?': shaped(
    'repository',
    'The GitHub repository, for links. Default: the git remote.',
    'example-org/skills',
  ),
  'skills?': list(
    'The skills that the schedule probes and, without `acceptsAnySkill`, the only ones that the registry accepts.',
    record('One skill, or with no name every skill of a source.', {
      source: skillSource,
      'name?': skillName,
      'commit?': commit,
      'about?': textOr(
        text('One line on what the skill does, for the site and its search: in English, or by language.'),
        record('', { 'en?': text('In English.'), 'zh?': text('In Chinese.') }),
      ),
    }),
  ),
  'acceptsAnySkill?': flag('Reports and plans may also be about skills that `skills` does not list.'),
  'clients?': list(
    'The clients that results are wanted for. Default: the known ones.',
    record('One client.', {
      name: clientName,
      'retestBefore?': name('Results from a lower version than this are stale.', '0.177.0'),
    }),
  ),
  'staleAfterDays?': count('A result that is older than this is stale. Default: 90.', 1),
  'privacy?': record('Settings of the privacy rules.', {
    'allow?': list('Values that may be published although they look private.', text('One exact value.')),
  }),
  'doctor?': doctor,
});
