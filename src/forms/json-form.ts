import { PUBLIC_AT_ONCE } from './common-fields.js';
import type { Form } from './field.js';
import { FORM_FILES } from './files.js';

export const JSON_FORM: Form = {
  file: FORM_FILES.json,
  name: 'Paste a JSON report or plan',
  description: 'Send a file that skill-compat wrote, or that you wrote by hand.',
  titlePrefix: '[JSON] ',
  issueLabel: 'compatibility-report',
  body: [
    PUBLIC_AT_ONCE,
    {
      type: 'textarea',
      id: 'json',
      label: 'Report or plan as JSON',
      description: 'One whole file. `skill-compat validate <file>` checks it beforehand.',
      render: 'json',
      required: true,
    },
    {
      type: 'checkboxes',
      id: 'confirmation',
      label: 'Before you send this file',
      options: [
        {
          id: 'confirmed',
          label: 'Every result in it comes from a real run, and I have read it for private data.',
          required: true,
        },
      ],
    },
  ],
};
