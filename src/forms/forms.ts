import type { Messages } from '../messages/index.js';
import { MESSAGES } from '../messages/languages.js';
import type { Form, FormKind, Question, QuestionWords } from './field.js';

const SKILL = {
  'skill-name': { type: 'input', placeholder: 'release-notes', required: true, fills: ['/skill', '/skill/name'] },
  'skill-source': { type: 'input', placeholder: 'example-org/skills', required: true, fills: ['/skill/source'] },
} as const;

const confirmation = { type: 'checkboxes', required: true } as const;

/** Each form's questions, in order. Their words are in the catalogue, under the same ids. */
const QUESTIONS: { [Kind in FormKind]: Record<keyof Messages['forms'][Kind]['questions'], Question> } = {
  run: {
    ...SKILL,
    'skill-commit': { type: 'input', fills: ['/skill/commit'] },
    client: { type: 'input', required: true, fills: ['/client/name'] },
    'client-version': { type: 'input', placeholder: '0.177.3', fills: ['/client', '/client/version'] },
    'tested-at': { type: 'input', placeholder: '2026-12-20', required: true, fills: ['/testedAt'] },
    os: { type: 'dropdown', set: 'os', fills: ['/client/os'] },
    model: { type: 'input', fills: ['/client/model'] },
    surface: { type: 'dropdown', set: 'surface', fills: ['/client/surface'] },
    discovery: { type: 'dropdown', set: 'discovery', fills: ['/discovery'] },
    installer: { type: 'input', placeholder: 'skills@1.5.22', fills: ['/installer'] },
    install: { type: 'dropdown', set: 'install', fills: ['/install'] },
    'install-method': { type: 'dropdown', set: 'installMethod', fills: ['/install/method'] },
    listing: { type: 'dropdown', set: 'listing', fills: ['/listing'] },
    'block-stage': { type: 'dropdown', set: 'blockStage', fills: ['/block', '/runs/0/block'] },
    'block-kind': { type: 'dropdown', set: 'blockKind', fills: ['/block/kind', '/runs/0/block/kind'] },
    'block-message': { type: 'textarea', render: 'text', fills: ['/block/message', '/runs/0/block/message'] },
    selection: { type: 'dropdown', set: 'selection', fills: ['/runs/0/selection'] },
    'selection-evidence': { type: 'textarea', fills: ['/runs/0/selection/evidence'] },
    outcome: { type: 'dropdown', set: 'outcome', fills: ['/runs/0/outcome'] },
    'outcome-summary': { type: 'textarea', fills: ['/runs/0/outcome/summary'] },
    checks: { type: 'textarea', fills: ['/runs/0/outcome/checks'] },
    limits: { type: 'textarea', required: true, fills: ['/limits'] },
    log: { type: 'textarea', render: 'text', fills: ['/attachments'] },
    follows: { type: 'input', fills: ['/follows'] },
    'follows-as': { type: 'dropdown', set: 'follows', fills: ['/follows/as'] },
    plan: { type: 'input', fills: ['/runs/0/task/plan'] },
    expect: { type: 'dropdown', set: 'expect', fills: ['/runs/0/task/expect'] },
    naming: { type: 'dropdown', set: 'naming', fills: ['/runs/0/task/naming'] },
    fidelity: { type: 'dropdown', set: 'fidelity', preselected: true, fills: ['/runs/0/task/fidelity'] },
    context: { type: 'textarea', fills: ['/runs/0/task/context'] },
    circumstances: { type: 'checkboxes' },
    // Not `render`: what GitHub does to a code fence inside a fenced answer is not known.
    task: { type: 'textarea', verbatim: true, fills: ['/runs', '/runs/0/task/text'] },
    confirmation,
  },
  json: { json: { type: 'textarea', render: 'json', required: true }, confirmation },
  task: {
    ...SKILL,
    purpose: { type: 'input', required: true, fills: ['/title', '/id'] },
    expect: { type: 'dropdown', set: 'expect', preselected: true, fills: ['/tasks/0/expect'] },
    files: { type: 'textarea', render: 'text', fills: ['/tasks/0/files'] },
    checks: { type: 'textarea', fills: ['/tasks/0/checks'] },
    clients: { type: 'input', fills: ['/clients'] },
    allow: { type: 'checkboxes' },
    task: { type: 'textarea', verbatim: true, required: true, fills: ['/tasks'] },
    confirmation,
  },
};

export function formsIn(messages: Messages): Form[] {
  return (Object.keys(QUESTIONS) as FormKind[]).map((kind) => {
    const words: Record<string, QuestionWords> = messages.forms[kind].questions;
    const questions: [string, Question][] = Object.entries(QUESTIONS[kind]);
    const fields = questions.map(([id, question]) => {
      const { nothing } = words[id] as QuestionWords;
      const labels = question.set ? Object.values(messages.vocabulary[question.set]).map(({ label }) => label) : [];
      return { id, ...question, ...(words[id] as QuestionWords), options: nothing ? [nothing, ...labels] : labels };
    });
    return { kind, messages, fields };
  });
}

/** Every form in every language, since an issue does not say which one wrote it. */
export const FORMS: readonly Form[] = Object.values(MESSAGES).flatMap(formsIn);
