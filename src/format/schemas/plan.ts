import {
  allow,
  clientName,
  count,
  expect,
  flag,
  list,
  record,
  schemaVersion,
  shaped,
  skillName,
  skillSource,
  text,
  topLevel,
  withdrawn,
} from './parts.js';

const task = record('One task.', {
  id: shaped('planId', 'Names the task within the plan: a-z, 0-9, `.`, `_` and `-`.', 'announce'),
  text: text('The message to send, character for character. It must not name the skill.'),
  'expect?': expect,
  'checks?': list('What a good result shows. Three to five are best.', text('One check that anyone can observe.')),
});

export const planSchema = topLevel(
  'skill-compat plan',
  'Tasks and their success checks, published before anyone runs them. A plan holds no result.',
  {
    schemaVersion,
    id: shaped(
      'planId',
      "The file's name without `.json`: up to 128 of a-z, 0-9, `.`, `_` and `-`.",
      'release-notes-basics',
    ),
    title: text('What the plan tests, in a few words.'),
    skill: record('The skill to test.', { name: skillName, source: skillSource }),
    'clients?': list(
      "The clients that results are wanted for; any client may report. Default: the registry's.",
      clientName,
    ),
    'allow?': allow('What the tasks need. It is a request, which whoever runs them has to grant.'),
    'repeats?': count('How many times to run each task. Default: 1.', 1),
    'baseline?': flag('True if each task should also be run with the skill not installed.'),
    tasks: list('The tasks.', task, { minItems: 1 }),
    'withdrawn?': withdrawn,
  },
);
