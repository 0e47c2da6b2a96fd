import {
  allow,
  choice,
  clientName,
  commit,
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
  textOr,
  topLevel,
  withdrawn,
} from './parts.js';

const check = textOr(
  text('A sentence for a person or a model to judge, or an object for the machine.'),
  record('', {
    text: text('What is checked, in words.'),
    kind: choice('checkKind', 'How the machine decides.'),
    'value?': textOr(
      { description: 'The text, regular expression, JSON Schema, tool or command.', pattern: '[\\s\\S]' },
      { description: '' },
    ),
    'file?': text('A path in the project. Default: the final answer.'),
    'not?': flag('True if the check is met when that is not so.'),
  }),
);

const inputFile = textOr(
  { description: "The file's text, or where it is in the skill's source." },
  record('', {
    path: text("From the skill's folder, or else from the top of its repository."),
    sha256: {
      description: "The SHA-256 of the file's bytes, in hex.",
      type: 'string',
      pattern: '^(sha256:)?[0-9a-f]{64}$',
    },
  }),
);

const task = record('One task.', {
  id: shaped('planId', 'Names the task within the plan: a-z, 0-9, `.`, `_` and `-`.', 'announce'),
  text: text('The message to send, character for character. It must not name the skill.'),
  'expect?': expect,
  'files?': {
    description:
      'Put into the project before the task, by their paths there. Each is its text, or `{ "path", "sha256" }` for a file in the source of the skill.',
    type: 'object',
    additionalProperties: inputFile,
  },
  'checks?': list(
    'What a good result shows. Three to five are best. Each is a sentence for a person or a model to judge, or an object for the machine.',
    check,
  ),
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
    'beside?': list(
      'Other skills to install too, in the baseline runs as well.',
      record("A source's skills, or one of them.", { source: skillSource, 'name?': skillName, 'commit?': commit }),
    ),
    tasks: list('The tasks.', task, { minItems: 1 }),
    'withdrawn?': withdrawn,
  },
);
