import { stringify } from 'yaml';
import { VOCABULARY } from '../format/vocabulary.js';
import { type Dropdown, type Field, type Form, optionsOf } from './field.js';
import { FORMS } from './forms.js';

const HEADER =
  '# Written by skill-compat. Its intake finds each answer by its label, so leave the labels as they are.\n';

/** The issue forms: each one's path under .github/ISSUE_TEMPLATE, and its YAML. */
export function issueFormFiles(): Record<string, string> {
  // GitHub reads YAML 1.1, in which a bare `no` or a date is not text.
  const options = { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false } as const;
  return Object.fromEntries(FORMS.map((form) => [form.file, HEADER + stringify(templateOf(form), options)]));
}

function templateOf({ name, description, titlePrefix, issueLabel, body }: Form) {
  return {
    name,
    description,
    title: titlePrefix,
    labels: [issueLabel],
    body: body.map((element) =>
      typeof element === 'string' ? { type: 'markdown', attributes: { value: element } } : elementOf(element),
    ),
  };
}

function elementOf(field: Field) {
  const { type, id, label, description, required } = field;
  return {
    type,
    id,
    attributes: { label, description, ...attributesOf(field) },
    validations: required && { required },
  };
}

function attributesOf(field: Field) {
  switch (field.type) {
    case 'input':
      return { placeholder: field.placeholder };
    case 'textarea':
      return { placeholder: field.placeholder, render: field.render };
    case 'checkboxes':
      return { options: field.options.map(({ label, required }) => ({ label, required })) };
    case 'dropdown':
      return {
        description: explain(field),
        options: optionsOf(field),
        default: field.nothing || field.preselected ? 0 : undefined,
      };
  }
}

/** What each option asserts, in the format's own words. The names of systems speak for themselves. */
function explain({ set, description }: Dropdown): string | undefined {
  if (set === 'os') return description;
  const meanings = Object.values(VOCABULARY[set]).map(({ label, meaning }) => `- **${label}**: ${meaning}`);
  return [description, meanings.join('\n')].filter(Boolean).join('\n\n');
}
