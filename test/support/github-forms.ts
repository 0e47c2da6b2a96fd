import { parse } from 'yaml';
import { issueFormFiles } from '../../src/forms/index.js';
import { MESSAGES } from '../../src/messages/languages.js';
import { TASK_TEXT } from './builders.js';

const templatesIn = (language) =>
  Object.fromEntries(
    Object.entries(issueFormFiles(MESSAGES[language])).map(([file, text]) => [file, parse(text, { version: '1.1' })]),
  );
const TRANSLATIONS = { en: templatesIn('en'), zh: templatesIn('zh') };
const TEMPLATES = TRANSLATIONS.en;

/** The body that GitHub writes for a form, from the form's YAML and the answers by id. Ticks are option numbers. */
export function formBody(file, answers, language = 'en') {
  const fields = TRANSLATIONS[language][file].body.filter(({ type }) => type !== 'markdown');
  const unknown = Object.keys(answers).filter((id) => !fields.some((field) => field.id === id));
  if (unknown.length > 0) throw new Error(`${file} has no field ${unknown}`);
  return fields.map((field) => `### ${field.attributes.label}\n\n${answerText(field, answers[field.id])}`).join('\n\n');
}

function answerText({ type, attributes: { options, render, default: chosen } }, answer) {
  if (type === 'checkboxes')
    return options.map(({ label }, index) => `- [${answer?.includes(index) ? 'x' : ' '}] ${label}`).join('\n');
  if (type === 'dropdown') return answer ?? options[chosen] ?? 'None';
  return render ? `\`\`\`${render}\n${answer ?? ''}\n\`\`\`` : answer || '_No response_';
}

const SKILL = { 'skill-name': 'release-notes', 'skill-source': 'example-org/skills' };

/** The run form with no layer answered. */
export const bareRunBody = (answers = {}) =>
  formBody('report-run.yml', {
    ...SKILL,
    client: 'Codex',
    'client-version': '0.177.3',
    'tested-at': '2026-12-20',
    limits: 'One task, one run.',
    confirmation: [0],
    ...answers,
  });

/** The run form for a skill that was selected and finished its task. */
export const runBody = (answers = {}) =>
  bareRunBody({
    selection: 'Selected',
    'selection-evidence': "It read the skill's SKILL.md first.",
    outcome: 'Complete',
    'outcome-summary': 'Wrote the announcement.',
    naming: 'Unnamed',
    task: TASK_TEXT,
    ...answers,
  });

export const jsonBody = (json) =>
  formBody('paste-json.yml', {
    json: typeof json === 'string' ? json : JSON.stringify(json, null, 2),
    confirmation: [0],
  });

export const taskBody = (answers = {}) =>
  formBody('propose-task.yml', {
    ...SKILL,
    purpose: 'Announcing a release',
    task: TASK_TEXT,
    confirmation: [0],
    ...answers,
  });

/** Blocked before the model started, and yet failed. */
export const CONTRADICTION = {
  'block-stage': 'Before the model started',
  'block-kind': 'Account',
  'block-message': 'You have hit your usage limit.',
  selection: 'Not tested',
  'selection-evidence': '',
  outcome: 'Failed',
};

/** The issue that someone opens from a pre-filled link. GitHub fills only text fields, and ignores other names. */
export function issueFromLink(link, ownAnswers = {}, language = 'en') {
  const { template, title, ...given } = Object.fromEntries(new URL(link).searchParams);
  const isText = ([id]) =>
    TEMPLATES[template].body.some((field) => field.id === id && /input|textarea/.test(field.type));
  const answers = { ...Object.fromEntries(Object.entries(given).filter(isText)), confirmation: [0], ...ownAnswers };
  return { title: title ?? TEMPLATES[template].title, body: formBody(template, answers, language) };
}
