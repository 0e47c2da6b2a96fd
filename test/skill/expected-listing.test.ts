import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doctor } from '../../src/app/doctor.js';
import { skillFile } from '../harness/support.js';
import { asJson } from '../support/builders.js';
import { aFolder } from '../support/folders.js';

const skillsOf = (count, ...lengths) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => {
      const name = `skill-${String(at).padStart(4, '0')}`;
      const description = `${'Does work '.repeat(400).slice(0, lengths[at % lengths.length] - 1)}.`;
      return [`skills/${name}/SKILL.md`, skillFile(name, description)];
    }),
  );

async function listingIn(files, client, { model = undefined, beside = [] } = {}) {
  const root = aFolder(files);
  const options = { root, folder: join(root, 'skills'), beside: beside.map((each) => join(root, each)) };
  return (await doctor(options)).listings.find((each) => each.client === client && each.model === model);
}

const countsOf = ({ skills }) =>
  skills.reduce((counts, { status }) => Object.assign(counts, { [status]: (counts[status] ?? 0) + 1 }), {});

// Each row is what the real client sent for these skills.
test.each([
  ['claude-code', undefined, [100, 500], { full: 44, 'name-only': 56 }],
  ['claude-code', undefined, [2, 3000], { shortened: 2 }],
  ['claude-code', 'claude-sonnet-4-5', [30, 200], { full: 6, 'name-only': 24 }],
  ['github-copilot', undefined, [100, 500], { full: 24, 'name-only': 76 }],
  ['github-copilot', undefined, [60, 1000, 100], { full: 22, 'name-only': 38 }],
  ['kimi-code', undefined, [4, 500, 100], { full: 2, shortened: 2 }],
  ['codex', undefined, [4, 500], { 'name-only': 4 }],
])('%s with the model %s and the skills %j lists %j', async (client, model, [count, ...lengths], counts) => {
  expect(countsOf(await listingIn(skillsOf(count, ...lengths), client, { model }))).toEqual(counts);
});

test('only what the other skills cause is crowded out', async () => {
  const files = skillsOf(4, 700);
  expect((await listingIn(files, 'claude-code', { model: 'claude-sonnet-4-5' })).crowdedOut).toEqual([
    'skill-0002',
    'skill-0003',
  ]);
  for (const client of ['claude-code', 'codex', 'kimi-code'])
    expect((await listingIn(files, client)).crowdedOut).toEqual([]);
});

test.each([
  [3, []],
  [4, ['two-lines']],
])('beside %i skills of 500 characters, Qwen Code keeps only the first line of %j', async (count, crowdedOut) => {
  const files = { ...skillsOf(count, 500), 'skills/two-lines/SKILL.md': skillFile('two-lines', '"One.\\nTwo."') };
  expect(await listingIn(files, 'qwen-code')).toMatchObject({ crowdedOut });
});

test('it knows what is dropped, hidden, replaced or not installed, and which names collide', async () => {
  const files = {
    'skills/claude-api/SKILL.md': skillFile('claude-api'),
    'skills/manual/SKILL.md': skillFile('manual', undefined, 'disable-model-invocation: true\n'),
    'skills/internal/SKILL.md': skillFile('internal', undefined, 'metadata: { internal: true }\n'),
    'skills/bare/SKILL.md': '# No frontmatter\n',
    'skills/notes/SKILL.md': skillFile('notes'),
    'more/notes/SKILL.md': skillFile('notes', 'Other notes.'),
  };
  const { skills, collisions } = await listingIn(files, 'claude-code', { beside: ['more'] });
  expect(skills.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'notes absent',
    'claude-api absent',
    'manual hidden',
    'notes full',
  ]);
  expect(collisions).toEqual(['notes', 'claude-api']);
});

test.each([
  [58, []],
  [59, [['warning', []]]],
  [123, [['warning', []]]],
  [124, [['error', ['codex']]]],
])("a plugin's name of %i characters, joined to one of 5, gives %j", async (length, expected) => {
  const root = aFolder({
    'skills/notes/SKILL.md': skillFile('notes'),
    '.claude-plugin/marketplace.json': asJson({
      name: 'market',
      plugins: [{ name: 'p'.repeat(length), source: './' }],
    }),
  });
  const { skills } = await doctor({ root, folder: join(root, 'skills/notes') });
  expect(skills[0].findings.map(({ severity, droppedBy }) => [severity, droppedBy.map(({ name }) => name)])).toEqual(
    expected,
  );
});
