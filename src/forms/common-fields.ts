import type { Field } from './field.js';

export const PUBLIC_AT_ONCE =
  '**An issue is public the moment you send it.** Take out keys, e-mail addresses and user names first; ' +
  '`skill-compat scrub` finds most of them. A bot redacts what it finds, but only afterwards.';

export const SKILL_FIELDS: readonly Field[] = [
  {
    type: 'input',
    id: 'skill-name',
    label: 'Skill name',
    description: 'The `name` in its SKILL.md.',
    placeholder: 'release-notes',
    required: true,
    fills: ['/skill', '/skill/name'],
  },
  {
    type: 'input',
    id: 'skill-source',
    label: 'Skill source',
    description: 'Where it is published: `owner/repo` on GitHub, `npm:package`, or an https address.',
    placeholder: 'example-org/skills',
    required: true,
    fills: ['/skill/source'],
  },
];
