import { PUBLIC_AT_ONCE, SKILL_FIELDS } from './common-fields.js';
import type { Form } from './field.js';
import { FORM_FILES } from './files.js';

export const TASK_FORM: Form = {
  file: FORM_FILES.task,
  name: 'Propose a task',
  description: 'Publish a task and its success checks before anyone runs it.',
  titlePrefix: '[Task] ',
  issueLabel: 'planned-task',
  body: [
    `A planned task holds no result. Once it is merged, anyone can run it and report.\n\n${PUBLIC_AT_ONCE}`,
    ...SKILL_FIELDS,
    {
      type: 'input',
      id: 'purpose',
      label: 'What does the task test?',
      description: 'In a few words.',
      placeholder: 'Announcing a release',
      required: true,
      fills: ['/title', '/id'],
    },
    {
      type: 'dropdown',
      id: 'expect',
      label: 'Is the task meant for the skill?',
      description: 'A near miss is a task that the skill should stay out of.',
      set: 'expect',
      preselected: true,
      fills: ['/tasks/0/expect'],
    },
    {
      type: 'textarea',
      id: 'checks',
      label: 'What does a good result show?',
      description: 'Three to five checks that anyone can observe, one a line.',
      placeholder: 'It names the version.\nIt is under 100 words.',
      fills: ['/tasks/0/checks'],
    },
    {
      type: 'input',
      id: 'clients',
      label: 'Clients that you want results for',
      description: "Separated by commas. Leave it empty for all of this registry's.",
      fills: ['/clients'],
    },
    {
      type: 'checkboxes',
      id: 'allow',
      label: 'What does the task need?',
      options: [
        { id: 'write', label: 'Writing files' },
        { id: 'network', label: 'Using the network' },
        { id: 'commands', label: 'Running commands' },
      ],
    },
    {
      type: 'textarea',
      id: 'task',
      label: 'The task to send',
      description: 'Word for word, as a user would ask. It must not name the skill.',
      verbatim: true,
      required: true,
      fills: ['/tasks'],
    },
    {
      type: 'checkboxes',
      id: 'confirmation',
      label: 'Before you propose this task',
      options: [{ id: 'confirmed', label: 'I have read the task for private data.', required: true }],
    },
  ],
};
