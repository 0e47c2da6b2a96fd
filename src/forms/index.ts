import { stringify } from 'yaml';
import { KNOWN_CLIENTS } from '../format/known-clients.js';
import { en, type Messages } from '../messages/index.js';
import type { Field, Form } from './field.js';
import { formsIn } from './forms.js';
import { TEMPLATES } from './links.js';

const HEADER =
  '# Written by skill-compat. Its intake finds each answer by its label, so leave the labels as they are.\n';

/** The issue forms: each one's path under .github/ISSUE_TEMPLATE, and its YAML. */
export function issueFormFiles(messages: Messages = en): Record<string, string> {
  // GitHub reads YAML 1.1, in which a bare `no` or a date is not text.
  const options = { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false } as const;
  return Object.fromEntries(
    formsIn(messages).map((form) => [TEMPLATES[form.kind].file, HEADER + stringify(templateOf(form), options)]),
  );
}

function templateOf({ kind, messages, fields }: Form) {
  const { name, description, introduction } = messages.forms[kind];
  const shown = (value?: string) => (value ? [{ type: 'markdown', attributes: { value } }] : []);
  const body = [
    ...shown(introduction),
    ...fields.flatMap((field) => [...shown(field.section), elementOf(field, messages)]),
  ];
  return { name, description, title: TEMPLATES[kind].title, labels: [TEMPLATES[kind].label], body };
}

function elementOf(field: Field, messages: Messages) {
  const { type, id, label, required, placeholder, render, set, boxes } = field;
  const attributes = { label, description: describe(field, messages), placeholder, render };
  if (boxes) {
    const options = Object.values(boxes).map((label) => ({ label, required }));
    return { type, id, attributes: { ...attributes, options } };
  }
  const choices = set && { options: field.options, default: field.nothing || field.preselected ? 0 : undefined };
  return { type, id, attributes: { ...attributes, ...choices }, validations: required && { required } };
}

/** With what each option asserts, in the format's own words. The names of systems speak for themselves. */
function describe({ set, description }: Field, { vocabulary }: Messages): string | undefined {
  if (typeof description === 'function') return description(KNOWN_CLIENTS.map(({ label }) => label));
  if (!set || set === 'os') return description;
  const meanings = Object.values(vocabulary[set]).map(({ label, meaning }) => `- **${label}**: ${meaning}`);
  return [description, meanings.join('\n')].filter(Boolean).join('\n\n');
}
