import { aPlan, filesOf } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { CLIENT } from './stand-ins.js';
import { skillFile } from './support.js';

/** In no shape that a scrubber would know. */
export const KEY = 'just some words';
export const SIGNED_IN = { ANTHROPIC_API_KEY: KEY };
export const RUN = ['run', 'release-notes-basics', '--client', CLIENT];

export const filesFor = (plan = {}, skill = skillFile()) => ({
  ...filesOf(aPlan(plan)),
  'skills/release-notes/SKILL.md': skill,
});
export const aRegistry = (plan = {}, skill = skillFile()) => aFolder(filesFor(plan, skill));
export const tasks = (...texts) => texts.map((text, index) => ({ id: `task-${index}`, text }));
export const runsOf = (user) => user.starts().filter((start) => !start.isProbe);

const inNotes = (text, value, more = {}) => ({ text, kind: 'contains', value, file: 'notes.md', ...more });

/** Three wordings that should select the skill and two that should not: eight runs for each repeat. */
export const BATTERY = {
  allow: { write: true },
  baseline: true,
  tasks: [
    ...['Announce', 'Write up', 'Tell our customers about'].map((start, index) => ({
      id: `select-${index}`,
      text: `${start} changes.txt, in notes.md.`,
      files: { 'changes.txt': `feat: export ${index}\n` },
      checks: [inNotes('Names the export.', `export ${index}`), inNotes('Groups by kind.', '## Features')],
    })),
    { id: 'sum', text: 'What is 2 + 2?', expect: 'ignore' },
    { id: 'rename', text: 'Rename the branch.', expect: 'ignore' },
  ],
};

/** Loads the skill where its description fits, and groups the notes only if the skill says so. */
export function carefulModel({ task, skills, read }) {
  if (!task.includes('changes.txt')) return { text: 'Nothing to announce.' };
  const skill = skills['release-notes'];
  const load = /^description:.*release notes/m.test(skill ?? '') ? 'release-notes' : undefined;
  const heading = load && skill.includes('Group the changes by kind.') ? '## Features\n' : '';
  return { load, files: { 'notes.md': heading + read('changes.txt') } };
}

/** A revision with which `carefulModel` loads the skill and still does not group the notes. */
export const OLD_SKILL = skillFile().replace('Group the changes by kind.', 'List the changes.');

const wordings = (kind, texts, more) => texts.map((text, index) => ({ id: `${kind}-${index}`, text, ...more }));

/** For `tune`: requests about a changelog, which the usual description does not mention, and near misses about tags. */
export const WORDINGS = {
  tasks: [
    ...wordings(
      'select',
      ['Write', 'Draft', 'Update', 'Prepare'].map((verb) => `${verb} the changelog for our customers.`),
    ),
    ...wordings(
      'miss',
      ['Push', 'Delete', 'Sign', 'Move'].map((verb) => `${verb} the tag of our version.`),
      { expect: 'ignore' },
    ),
  ],
};
