import { KNOWN_CLIENTS } from '../format/known-clients.js';
import { PUBLIC_AT_ONCE, SKILL_FIELDS } from './common-fields.js';
import { type Form, NOT_TESTED } from './field.js';
import { FORM_FILES } from './files.js';

const SET_UP: Form['body'] = [
  ...SKILL_FIELDS,
  {
    type: 'input',
    id: 'skill-commit',
    label: 'Skill commit',
    description: 'The commit of the source that you tested, if you know it.',
    fills: ['/skill/commit'],
  },
  {
    type: 'input',
    id: 'client',
    label: 'Client',
    description: `${KNOWN_CLIENTS.map((client) => client.label).join(', ')}, or the name of another.`,
    required: true,
    fills: ['/client/name'],
  },
  {
    type: 'input',
    id: 'client-version',
    label: 'Client version',
    description: 'Exactly what its `--version` prints. Leave it empty only if you never started the client.',
    placeholder: '0.177.3',
    fills: ['/client', '/client/version'],
  },
  {
    type: 'input',
    id: 'tested-at',
    label: 'Date of the test',
    placeholder: '2026-12-20',
    required: true,
    fills: ['/testedAt'],
  },
  { type: 'dropdown', id: 'os', label: 'Operating system', set: 'os', fills: ['/client/os'] },
  { type: 'input', id: 'model', label: 'Model', description: "The model's id.", fills: ['/client/model'] },
  { type: 'dropdown', id: 'surface', label: 'How did you use the client?', set: 'surface', fills: ['/client/surface'] },
];

const INSTALL: Form['body'] = [
  '## Layers 1 and 2: installing',
  {
    type: 'dropdown',
    id: 'discovery',
    label: 'Did the installer find the skill?',
    set: 'discovery',
    nothing: NOT_TESTED,
    fills: ['/discovery'],
  },
  {
    type: 'input',
    id: 'installer',
    label: 'Installer and its version',
    description: 'Needed if you answered the question above.',
    placeholder: 'skills@1.5.22',
    fills: ['/installer'],
  },
  {
    type: 'dropdown',
    id: 'install',
    label: 'Did the files arrive?',
    set: 'install',
    nothing: NOT_TESTED,
    fills: ['/install'],
  },
  {
    type: 'dropdown',
    id: 'install-method',
    label: 'What put the files there?',
    set: 'installMethod',
    fills: ['/install/method'],
  },
  {
    type: 'dropdown',
    id: 'listing',
    label: 'Did the client offer the skill to its model?',
    set: 'listing',
    nothing: NOT_TESTED,
    fills: ['/listing'],
  },
];

const BLOCK: Form['body'] = [
  '## Blocks\n\nA usage limit or an outage says nothing about the skill. Report it here, and never as a failure.',
  {
    type: 'dropdown',
    id: 'block-stage',
    label: 'Was the test stopped from outside?',
    description: 'An error that the client recovered from does not count.',
    set: 'blockStage',
    nothing: 'Nothing stopped it',
    fills: ['/block', '/runs/0/block'],
  },
  {
    type: 'dropdown',
    id: 'block-kind',
    label: 'What stopped it?',
    set: 'blockKind',
    fills: ['/block/kind', '/runs/0/block/kind'],
  },
  {
    type: 'textarea',
    id: 'block-message',
    label: 'The error that stopped it',
    description: 'As the client showed it. Needed if the test was stopped.',
    render: 'text',
    fills: ['/block/message', '/runs/0/block/message'],
  },
];

const RESULT: Form['body'] = [
  '## Layers 3 and 4: the run\n\nIf you sent no task, go on to "What does this report not show?".',
  {
    type: 'dropdown',
    id: 'selection',
    label: 'Did the client choose the skill?',
    set: 'selection',
    nothing: NOT_TESTED,
    fills: ['/runs/0/selection'],
  },
  {
    type: 'textarea',
    id: 'selection-evidence',
    label: 'How could you tell?',
    description: "A tool call, a file read or the model's own word. Needed if you answered the question above.",
    fills: ['/runs/0/selection/evidence'],
  },
  {
    type: 'dropdown',
    id: 'outcome',
    label: 'Final status',
    description: `Leave it at "${NOT_TESTED}" if the run was stopped from outside, or you did not judge the result.`,
    set: 'outcome',
    nothing: NOT_TESTED,
    fills: ['/runs/0/outcome'],
  },
  {
    type: 'textarea',
    id: 'outcome-summary',
    label: 'What was delivered, and what was not?',
    description: 'Needed with a final status.',
    fills: ['/runs/0/outcome/summary'],
  },
  {
    type: 'textarea',
    id: 'checks',
    label: 'Success checks',
    description:
      'One a line, after `yes:` if the result met it or `no:` if it did not. For a planned task, judge all of ' +
      "the plan's checks; their numbers will do, as in `yes: 1`.",
    placeholder: 'yes: It names the version.\nno: It is under 100 words.',
    fills: ['/runs/0/outcome/checks'],
  },
];

const CONTEXT: Form['body'] = [
  '## Limits',
  {
    type: 'textarea',
    id: 'limits',
    label: 'What does this report not show?',
    description: 'At least one thing, one a line.',
    placeholder: 'One task, one run.',
    required: true,
    fills: ['/limits'],
  },
  {
    type: 'textarea',
    id: 'log',
    label: 'Log excerpt',
    description: 'A few lines that back up your answers.',
    render: 'text',
    fills: ['/attachments'],
  },
  {
    type: 'input',
    id: 'follows',
    label: 'Earlier report that this one retests',
    description: 'Its id, if there is one.',
    fills: ['/follows'],
  },
  { type: 'dropdown', id: 'follows-as', label: 'What kind of retest is it?', set: 'follows', fills: ['/follows/as'] },
];

const TASK: Form['body'] = [
  '## The task\n\nLeave this part as it is if you only installed the skill.',
  {
    type: 'input',
    id: 'plan',
    label: 'Planned task',
    description: 'If you ran a task from the queue: `<plan id>#<task id>`.',
    fills: ['/runs/0/task/plan'],
  },
  {
    type: 'dropdown',
    id: 'expect',
    label: 'Was the task meant for the skill?',
    description: 'A near miss is a task that the skill should stay out of. A planned task says this itself.',
    set: 'expect',
    fills: ['/runs/0/task/expect'],
  },
  {
    type: 'dropdown',
    id: 'naming',
    label: 'Did the task point at the skill?',
    description: 'Only a task that did not can show that the client chooses the skill by itself.',
    set: 'naming',
    fills: ['/runs/0/task/naming'],
  },
  {
    type: 'dropdown',
    id: 'fidelity',
    label: 'Is the task below word for word?',
    set: 'fidelity',
    preselected: true,
    fills: ['/runs/0/task/fidelity'],
  },
  {
    type: 'textarea',
    id: 'context',
    label: 'What else did the model have?',
    description: 'Attachments, open files or earlier messages.',
    fills: ['/runs/0/task/context'],
  },
  {
    type: 'checkboxes',
    id: 'circumstances',
    label: 'Does either of these apply?',
    options: [
      { id: 'later-turn', label: 'The task was not the first message of the conversation.' },
      { id: 'author', label: 'I am an author of the skill.' },
    ],
  },
  // Not `render`: what GitHub does to a code fence inside a fenced answer is not known.
  {
    type: 'textarea',
    id: 'task',
    label: 'The task that you sent',
    description: 'Paste it exactly. Code fences and headings are kept.',
    verbatim: true,
    fills: ['/runs', '/runs/0/task/text'],
  },
];

export const RUN_FORM: Form = {
  file: FORM_FILES.run,
  name: 'Report a run',
  description: 'Say what happened when you tried a skill in a client. A failure is as welcome as a pass.',
  titlePrefix: '[Run] ',
  issueLabel: 'compatibility-report',
  body: [
    `One skill in one client at one version. Answer only what you saw, and leave the rest at "${NOT_TESTED}".\n\n${PUBLIC_AT_ONCE}`,
    ...SET_UP,
    ...INSTALL,
    ...BLOCK,
    ...RESULT,
    ...CONTEXT,
    ...TASK,
    {
      type: 'checkboxes',
      id: 'confirmation',
      label: 'Before you send this report',
      options: [
        {
          id: 'confirmed',
          label: 'I really ran this test, and I have read my answers for private data.',
          required: true,
        },
      ],
    },
  ],
};
