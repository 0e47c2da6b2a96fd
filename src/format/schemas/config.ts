import {
  clientName,
  commit,
  count,
  list,
  name,
  record,
  shaped,
  skillName,
  skillSource,
  text,
  topLevel,
} from './parts.js';

export const configSchema = topLevel('skill-compat configuration', 'The optional `skill-compat.yml` of a registry.', {
  'title?': text("The registry's name, shown on its site."),
  'repository?': shaped(
    'repository',
    'The GitHub repository, for links. Default: the git remote.',
    'example-org/skills',
  ),
  'skills?': list(
    'If given, the only skills that the registry accepts, and those that its schedule probes.',
    record('One skill, or with no name every skill of a source.', {
      source: skillSource,
      'name?': skillName,
      'commit?': commit,
    }),
  ),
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
});
