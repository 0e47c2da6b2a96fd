import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { silentLosses } from '../../scripts/lib/eval-losses.mjs';
import { examine, resultOf } from '../../src/checks/machine.js';
import { machineCheck } from '../../src/importers/cases/checks.js';
import { projectAround } from '../../src/registry/import-project.js';
import { aFolder } from '../support/folders.js';
import { imported, SKILL_FILE } from './support.js';

const [SOUP, WINE] = ['Make this soup feed nine.', 'Which wine goes with trout?'];
const evals = (value, more = {}, facts = {}) => imported({ 'evals/evals.json': value, ...SKILL_FILE, ...more }, facts);
const oneCase = (fields, more = {}) => evals([{ prompt: SOUP, ...fields }], more);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

test.each([
  ['a bare list', [{ prompt: SOUP, assertions: [{ id: '1.1', text: 'Feeds nine' }] }]],
  ['question', [{ question: SOUP, ground_truth: 'A list.', expected_behavior: ['Feeds nine'] }]],
  ['query', { cases: [{ query: SOUP, expectations: 'Feeds nine' }] }],
  ['other keys', { testCases: [{ input: SOUP, successCriteria: ['Feeds nine'] }] }],
  ['groups', { suites: [{ name: 'Soups', tests: [{ user_message: SOUP, rubric: ['Feeds nine'] }] }] }],
  ['checks one level down', [{ prompt: SOUP, execution: { assertions: ['Feeds nine'] } }]],
  ['one turn', { evals: [{ turns: [{ prompt: SOUP, expectations: ['Feeds nine'] }] }] }],
  ['one case', { skills: ['scale-recipe'], query: SOUP, expected_behavior: ['Feeds nine'] }],
])('%s', async (_name, value) =>
  expect(await evals(value)).toMatchObject({
    skill: { name: 'scale-recipe' },
    tasks: [{ id: 'eval-1', text: SOUP, checks: ['Feeds nine'] }],
  }),
);

test('YAML, with its mistakes named as YAML', async () => {
  const text = `# When\nskill: scale-recipe\nshould_trigger:\n  - ${SOUP}\nshould_not_trigger:\n  - ${WINE}\n`;
  expect((await imported({ 'tests.yaml': text })).tasks).toEqual([
    { id: 'eval-1', text: SOUP },
    { id: 'eval-2', text: WINE, expect: 'ignore' },
  ]);
  await expect(imported({ 'tests.yml': 'evals:\n\t- a' })).rejects.toThrow(/tests\.yml:2:.*not valid YAML.*spaces/);
});

test('YAML as people type and paste it', async () => {
  const text = `- prompt: ${SOUP}\n  should_trigger: yes\n- prompt: ${WINE}\n  should_trigger: no\n`;
  const read = (yaml) => imported({ 'evals.yaml': yaml, ...SKILL_FILE });
  const { tasks, notes } = await read(text.replaceAll('\n', '\r'));
  expect(tasks.map((task) => task.expect)).toEqual([undefined, 'ignore']);
  expect(notes).not.toContain('Left out');
  await expect(read(`\`\`\`yaml\n${text}\`\`\`\n`)).rejects.toThrow('code fence');
  await expect(read(`skill:\u00a0a\nevals:\n${text}`)).rejects.toThrow('non-breaking');
});

test('JSON Lines', async () => {
  const lines = [{ prompt: SOUP }, { prompt: WINE, should_trigger: false }].map((each) => JSON.stringify(each));
  const { tasks } = await imported({ 'evals.jsonl': lines.join('\r\n'), ...SKILL_FILE });
  expect(tasks).toMatchObject([{ text: SOUP }, { text: WINE, expect: 'ignore' }]);
});

describe('near misses', () => {
  const second = (fields) => evals({ evals: [{ prompt: SOUP }, { prompt: WINE, ...fields }] });
  test.each([
    { expected_skill: null },
    { expected_skill: 'none' },
    { expected_skills: [] },
    { shouldTrigger: false },
    { expect_activation: false },
    { should_not_trigger: true },
    { should_not_trigger: ['scale-recipe'] },
    { expected: { trigger: false } },
  ])('%j says so', async (fields) => expect((await second(fields)).tasks[1].expect).toBe('ignore'));

  test.each([
    { expected_skill: 'pair-wine' },
    { should_trigger: 'pair-wine' },
    { polarity: 'negative' },
    { expected: 'NO_ACTIVATE' },
    { expected: 'none' },
    { expected: 'skip' },
    { expect: 'no-use' },
    { assertions: [{ type: 'expected_skill', value: 'pair-wine' }] },
    { expected_output: 'Should NOT trigger. A plain answer.' },
    { expected_output: '不应触发本 skill，直接回答。' },
  ])('%j is taken for one, and the person is told', async (fields) => {
    const { tasks, notes } = await second(fields);
    expect(tasks.map((task) => task.expect)).toEqual([undefined, 'ignore']);
    expect(notes).toMatch(/Taken as a near miss.*eval 2/);
  });

  test.each([
    { expected_skill: 'kitchen:scale-recipe' },
    { should_not_trigger: false },
    { expected_output: 'Does not trigger a second deployment.' },
    { category: 'negative numbers' },
    { category: 'skip' },
    { expect: 'use' },
  ])('%j is none', async (fields) => expect((await second(fields)).tasks[1].expect).toBeUndefined());

  test.each([{ expect: 'no-use' }, { expected_skill: 'pair-wine' }])(
    '%j counts for more than its list',
    async (fields) => {
      const { tasks } = await evals({ trigger_cases: [{ prompt: SOUP }, { prompt: WINE, ...fields }] });
      expect(tasks.map((task) => task.expect)).toEqual([undefined, 'ignore']);
    },
  );

  test("a file that expects another name throughout is not made into near misses of the folder's skill", async () => {
    const value = [{ prompt: SOUP, expected_skill: 'recipes' }];
    await expect(evals(value)).rejects.toThrow('--skill');
    expect((await evals(value, {}, { skill: 'recipes' })).tasks).toEqual([{ id: 'eval-1', text: SOUP }]);
  });

  test('the cases of another skill are left out', async () => {
    const group = (skill_name, prompt) => ({ skill_name, evals: [{ prompt }] });
    const { tasks, notes } = await evals({ skills: [group('scale-recipe', SOUP), group('pair-wine', WINE)] });
    expect(tasks).toEqual([{ id: 'eval-1', text: SOUP }]);
    expect(notes).toMatch(/Left out.*another skill.*eval 2/);
  });
});

describe('a file for several skills', () => {
  const repository = { '.git/HEAD': '', 'skills/scale-recipe/SKILL.md': '', 'skills/pair-wine/SKILL.md': '' };
  const read = (value) => imported({ 'tests/evals.json': value, ...repository }, { skill: 'scale-recipe' });

  test.each([
    (name) => ({ expected: name }),
    (name) => ({ expected_selection: name }),
    (name) => ({ expected_top: name, expected_any: [name] }),
    (name) => ({ skills_expected_to_activate: [name] }),
    (name) => ({ constraints: { expect_skills: [name] } }),
    (name) => ({ graders: [{ type: 'skill-invocation', config: { required: [name] } }] }),
  ])('%s says which one should be used', async (fields) => {
    const { tasks } = await read([
      { prompt: SOUP, ...fields('scale-recipe') },
      { prompt: WINE, ...fields('pair-wine') },
    ]);
    expect(tasks).toEqual([
      { id: 'eval-1', text: SOUP },
      { id: 'eval-2', text: WINE, expect: 'ignore' },
    ]);
  });

  test('a skill that is forbidden should stay out, and what is forbidden of others is named', async () => {
    const { tasks, notes } = await read([
      { prompt: SOUP, expected: 'scale-recipe', forbidden: ['pair-wine'] },
      { prompt: WINE, forbidden: ['scale-recipe'] },
    ]);
    expect(tasks.map((task) => task.expect)).toEqual([undefined, 'ignore']);
    expect(notes).toMatch(/other skills: eval 1\./);
  });

  test('a word that names no skill is a check, and the person is told', async () => {
    const { tasks, notes } = await read([{ prompt: SOUP, expected: 'nine' }]);
    expect(tasks[0].checks).toEqual(['nine']);
    expect(notes).toMatch(/single word.*should_trigger.*eval 1/);
  });

  test('a skill may be given by its path', async () =>
    expect((await read([{ prompt: SOUP, skills: ['../skills/scale-recipe/'] }])).tasks).toHaveLength(1));

  test("promptfoo's answer that equals a skill's name selects it", async () => {
    const asks = (prompt, value) => ({ vars: { prompt }, assert: [{ type: 'equals', value }] });
    expect((await read([asks(SOUP, 'scale-recipe')])).tasks).toEqual([{ id: 'test-1', text: SOUP }]);
  });
});

test('a list of the names of cases holds no prompts', async () => {
  const { tasks, notes } = await evals({ scenarios: ['happy-path'], evals: [{ prompt: SOUP }] });
  expect(tasks).toEqual([{ id: 'eval-1', text: SOUP }]);
  expect(notes).toMatch(/Left out.*"scenarios"/);
});

test('the turns of a conversation are not made into tasks of their own', async () => {
  const turns = [{ prompt: SOUP }, { prompt: 'Now halve it.' }];
  const { tasks, notes } = await evals({ evals: [{ turns }, { turns: [WINE] }] });
  expect(tasks).toEqual([{ id: 'eval-2', text: WINE }]);
  expect(notes).toMatch(/Left out.*no single prompt.*eval 1/);
});

test('what only repeats the prompt or the selection adds nothing, and tools become permissions', async () => {
  const plan = await oneCase({ query: SOUP, expected_output: 'Trigger the skill.', tools: 'Read, Bash' });
  expect(plan.tasks).toEqual([{ id: 'eval-1', text: SOUP }]);
  expect(plan.allow).toEqual({ commands: true });
  expect(plan.notes).not.toContain('Left out');
});

test('a field that may not be the prompt is named, and `check` may hold a type', async () => {
  const { tasks, notes } = await evals({
    evals: [{ scenario: SOUP, assertions: [{ check: 'output_contains', value: '9' }] }],
  });
  expect(tasks).toMatchObject([{ text: SOUP, checks: [{ kind: 'contains', value: '9' }] }]);
  expect(notes).toMatch(/Taken as the prompt.*"scenario"/);
});

test('a listed fault is a check that it does not happen', async () => {
  const { tasks } = await oneCase({
    failure_modes: ['rounds the salt'],
    anti_expectations: ['Does not guess'],
    must_not_contain: [{ regex: 'cups?' }],
  });
  expect(tasks[0].checks).toMatchObject([
    'This does not happen (failure modes): rounds the salt',
    'Does not guess',
    { kind: 'matches', value: 'cups?', not: true },
  ]);
});

describe('input files', () => {
  const leeks = { 'evals/files/soup.txt': '2 leeks' };
  const source = { path: 'evals/files/soup.txt', sha256: sha256('2 leeks') };
  test.each([
    [{ 'soup.txt': '2 leeks' }, { 'soup.txt': '2 leeks' }],
    [[{ path: './a/soup.txt', content: '' }], { 'a/soup.txt': '' }],
    [['evals/files/soup.txt'], { 'soup.txt': source }],
    [['files\\soup.txt'], { 'soup.txt': source }],
    [['scale-recipe/evals/files/soup.txt'], { 'scale-recipe/evals/files/soup.txt': source }],
    [['soup.txt'], { 'soup.txt': source }],
    [['evals/files/'], { 'soup.txt': source }],
    [[{ src: 'files', dest: 'in' }], { 'in/soup.txt': source }],
  ])('%j', async (files, expected) => expect((await oneCase({ files }, leeks)).tasks[0].files).toEqual(expected));

  test('a path may start from any folder above, inside the repository', async () => {
    const files = { 'kitchen/evals/evals.json': [{ prompt: SOUP, files: ['evals/soup.txt'] }], '.git/HEAD': '' };
    const { tasks } = await imported({ ...files, 'kitchen/evals/soup.txt': '2 leeks' }, { skill: 'scale-recipe' });
    expect(tasks[0].files).toEqual({ 'soup.txt': { ...source, path: 'kitchen/evals/soup.txt' } });
  });

  test('a file stays where the prompt says it is', async () => {
    const { tasks } = await oneCase({ prompt: 'Double evals/files/soup.txt', files: ['evals/files/soup.txt'] }, leeks);
    expect(tasks[0].files).toEqual({ 'evals/files/soup.txt': source });
  });

  test.each([[['gone.txt']], [{ '../up.txt': 'A' }], [{ '.claude/settings.json': '{}' }]])(
    '%j is left out, and said',
    async (files) => {
      const { tasks, notes } = await oneCase({ files });
      expect(tasks[0].files).toBeUndefined();
      expect(notes).toMatch(/Left out, input files.*eval 1/);
    },
  );

  test('nothing outside the skill is read, by a path or by a link', () => {
    const root = aFolder({ 'private/a.txt': 'Mine.', 'skill/SKILL.md': '', 'skill/evals/b.txt': '' });
    symlinkSync(join(root, 'private'), join(root, 'skill/evals/link'), 'junction');
    const project = projectAround(join(root, 'skill/evals'));
    expect(['../../private/a.txt', 'link/a.txt', 'link'].flatMap((path) => project.files(path))).toEqual([]);
    expect(project.files('.').map(({ path }) => path)).toEqual(['evals/b.txt']);
  });
});

test('typed assertions become machine checks, and ask for what they need', async () => {
  const { tasks, allow } = await oneCase({
    assertions: [
      { type: 'output_not_contains', value: 'cups' },
      { type: 'file_exists', path: 'soup.md', description: 'Writes it down.' },
      { type: 'command_succeeds', command: 'test -s soup.md' },
      { type: 'contains', value: 'leek', min: 2 },
      { type: 'file_exists', path: '*.pdf', description: 'Prints it.' },
    ],
    must_not: ['round the salt'],
  });
  expect(tasks[0].checks).toEqual([
    { text: 'Not so: The answer has "cups".', kind: 'contains', value: 'cups', not: true },
    { text: 'Writes it down.', kind: 'file-exists', file: 'soup.md' },
    { text: '"test -s soup.md" succeeds.', kind: 'command', value: 'test -s soup.md' },
    'contains (value: leek; min: 2)',
    'Prints it. (file exists; path: *.pdf)',
    'Must not: round the salt',
  ]);
  expect(allow).toEqual({ write: true, commands: true });
});

test.each([
  [{ type: 'icontains', value: 'a.b' }, 'xA.B', 'aXb'],
  [{ type: 'contains-all', value: ['b', 'a'] }, 'a\nb', 'a\na'],
  [{ type: 'not-icontains-any', value: ['a|', 'B'] }, 'a', 'b'],
  [{ type: 'regex', value: '^b[$^]\\$$' }, 'b^$', 'a\nb^$'],
  [{ type: 'regex', value: '^b$', flags: 'mi' }, 'a\nB', 'ab'],
  [{ type: 'starts-with', value: '(a' }, '(a)', 'b\n(a'],
  [{ type: 'equals', value: 4 }, '4', '4\n5'],
  [{ type: 'is-json', value: { required: ['a'] } }, '{"a":1}', '{}'],
])('%j decides as its own tool does', (assertion, good, bad) => {
  const check = machineCheck(assertion);
  expect([good, bad].map((answer) => resultOf(check, examine(check, { answer })).met)).toEqual([true, false]);
});

test('whatever is not carried over is named', async () => {
  const { tasks, notes } = await evals({
    scoring: { pass: 0.8 },
    evals: [
      { prompt: SOUP, name: 'soup', context: 'A busy kitchen.', assertions: [{ type: 'python', value: 'ok()' }] },
      { turns: ['Hello.', 'Now halve it.'] },
    ],
  });
  expect(tasks).toEqual([{ id: 'eval-1', text: SOUP }]);
  for (const named of [
    /Left out.*"scoring"/,
    /Left out.*"context": eval 1/,
    /Left out.*"python"/,
    /Left out.*prompt.*eval 2/,
    /Not needed.*"name"/,
  ])
    expect(notes).toMatch(named);
});

test('a folder gives a plan for each file of evals, and one that gives none stops no other', async () => {
  const { values, notes } = await evals(
    [{ prompt: SOUP }],
    { 'evals/triggers.yaml': `near_misses: ["${WINE}"]`, 'evals/calls.json': [{ prompt: '/scale-recipe this' }] },
    { path: '.' },
  );
  expect(values.map(({ tasks }) => tasks[0].text)).toEqual([SOUP, WINE]);
  expect(notes).toMatch(/Every task in .*calls\.json names the skill/);
});

test('a list of other things is not taken for evals', () =>
  expect(imported({ 'notes.json': [{ text: 'Buy leeks.' }] })).rejects.toThrow('nothing that import reads'));

test("a plugin's evals are of its only skill", async () => {
  const plugin = {
    'evals/evals.json': [{ prompt: SOUP }],
    '.claude-plugin/plugin.json': {},
    'skills/scale-recipe/SKILL.md': SKILL_FILE['SKILL.md'],
  };
  expect((await imported(plugin)).skill.name).toBe('scale-recipe');
  await expect(imported({ ...plugin, 'skills/pair-wine/SKILL.md': '' })).rejects.toThrow('--skill');
});

test('the measurement notices a lost check and a lost near miss', () => {
  const file = [
    { prompt: SOUP, rubric: ['Feeds nine'] },
    { prompt: WINE, should_trigger: false },
  ];
  const whole = [
    { text: SOUP, checks: ['Feeds nine'] },
    { text: WINE, expect: 'ignore' },
  ];
  expect(silentLosses(file, { tasks: whole }, [])).toEqual([]);
  expect(silentLosses(file, { tasks: [{ text: SOUP }, { text: WINE }] }, [])).toEqual(['rubric', 'should_trigger']);
});
