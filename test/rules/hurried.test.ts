// Pull requests as hurried contributors make them, in real git.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkRegistry } from '../../src/registry/check.js';
import { aPlan, aReport, asJson, aToken, filesOf, pathFor } from '../support/builders.js';
import { NOW } from '../support/findings.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';

const TOKEN = aToken();
const merged = aReport({ reporter: 'tester-a' });
const fresh = (more = {}) => aReport({ id: '2026-12-20-fresh', reporter: 'tester-b', ...more });
const CLEAN = asJson(fresh());
const LEAKY = asJson(fresh({ limits: [`Signed in with ${TOKEN}.`] }));
const SKILL = { 'skills/notes/SKILL.md': '---\nname: notes\n---\n' };

const told = ({ findings }) =>
  findings.map(({ rule, severity, file }) => `${rule}${severity === 'warning' ? '(w)' : ''} ${file}`);

function aBranch(base = {}, folder = '') {
  const repository = aRepository({ [folder + pathFor(merged)]: asJson(merged), ...base });
  repository.git('switch', '--create', 'change');
  const check = (more = {}) => checkRegistry({ root: join(repository.root, folder), base: 'main', now: NOW, ...more });
  /** `validate` sees the working tree and `review` the bare commit. They must agree, and show no secret. */
  const judge = async () => {
    const [inTree, bare] = [await check(), await check({ head: 'change' })];
    expect(told(bare)).toEqual(told(inTree));
    expect(JSON.stringify([inTree.findings, bare.findings]).toLowerCase()).not.toContain(
      TOKEN.slice(4, 20).toLowerCase(),
    );
    return told(inTree);
  };
  return { ...repository, check, judge };
}

function changing(files, base = {}) {
  const branch = aBranch(base);
  branch.commit(files);
  return branch.judge();
}

describe('evidence is scanned wherever it lands', () => {
  test.each([
    'report.json',
    'compat-reports/a.json',
    'mine/compatibility-reports/a.json',
    'skills/notes/report.json',
    'tests/my-report.json',
    'report.json.txt',
  ])('a report at %s', async (path) =>
    expect(await changing({ [path]: LEAKY }, SKILL)).toEqual([`misplaced-file ${path}`, `secret ${path}`]),
  );

  test('a clean report or plan is told where it belongs, even with a mistake in it', async () => {
    const branch = aBranch();
    branch.commit({ 'a.json': CLEAN, 'b.json': asJson(aPlan()), 'c.json': CLEAN.slice(0, -3) });
    expect((await branch.check()).findings.map(({ remedy }) => remedy.split(/[ ,]/)[3])).toEqual([
      'compatibility-reports/release-notes/2026-12-20-fresh.json',
      'planned-tasks/release-notes-basics.json',
      'compatibility-reports/',
    ]);
  });

  test("a secret as the skill's name is not shown in that path", async () =>
    expect(await changing({ 'a.json': asJson(fresh({ skill: { name: TOKEN, source: 'a/b' } })) })).toEqual([
      'misplaced-file a.json',
      'secret a.json',
    ]));

  test.each([
    ['output.txt', TOKEN, 'secret'],
    ['logs/run.log', 'in /Users/jsmith/work', 'personal-data'],
    ['skills/notes/output.txt', TOKEN, 'secret'],
    ['.env', `GITHUB_TOKEN=${TOKEN}`, 'secret'],
    ['notes.md', TOKEN, 'secret'],
    ['big.log', `${`${' '.repeat(999)}\n`.repeat(1100)}${TOKEN}`, 'secret'],
    ['output.txt', Buffer.from(`\ufeff${TOKEN}`, 'utf16le'), 'secret'],
  ])('%s with a report', async (path, content, rule) => {
    const findings = await changing({ ...filesOf(fresh()), [path]: content }, SKILL);
    expect(findings.filter((each) => !each.startsWith('mixed-change'))).toEqual([`${rule} ${path}`]);
  });

  test('a log or a transcript by itself', async () => {
    const row = JSON.stringify({ type: 'thread.started', cwd: '/Users/jsmith/work' });
    expect(await changing({ 'output.txt': TOKEN, 'run.json': `${row}\n${row}\n` })).toEqual([
      'secret output.txt',
      'personal-data run.json',
      'personal-data run.json',
    ]);
  });

  test('a commit message, which may name people', async () => {
    const branch = aBranch();
    branch.commit(filesOf(fresh()));
    branch.git('commit', '--amend', '--message', 'Add a report\n\nSigned-off-by: Tester <tester@our-company.com>');
    expect(await branch.judge()).toEqual([]);
    branch.git('commit', '--amend', '--message', `Add a report\n\nI ran it with ${TOKEN}`);
    expect(await branch.judge()).toEqual([`secret-in-history commit ${branch.git('rev-parse', '--short=7', 'HEAD')}`]);
  });

  test.each([`# ${TOKEN}\n`, `privacy: { allow: [${TOKEN}] }\n`])('the configuration %#', async (text) => {
    const branch = aBranch();
    branch.commit({ 'skill-compat.yml': text });
    expect(await branch.judge()).toEqual(['secret skill-compat.yml']);
    branch.commit({ 'skill-compat.yml': 'title: Ours\n' });
    expect(await branch.judge()).toEqual(['secret-in-history skill-compat.yml']);
  });

  test('a file that was added at the top, and then moved and scrubbed', async () => {
    const branch = aBranch();
    branch.commit({ 'report.json': LEAKY });
    branch.commit({ 'report.json': null, ...filesOf(fresh()) });
    expect(await branch.judge()).toEqual(['secret-in-history report.json']);
  });

  test('above a registry that is in a folder', async () => {
    const branch = aBranch({}, 'evidence/');
    branch.commit({ 'compatibility-reports/a.json': LEAKY });
    const path = '../compatibility-reports/a.json';
    expect(await branch.judge()).toEqual([`misplaced-file ${path}`, `secret ${path}`]);
  });
});

describe('what is no evidence passes', () => {
  test.each([
    ["a skill's tests", { 'skills/notes/tests/test_api.py': `KEY = "${TOKEN}"` }, SKILL],
    ["a new skill's files", { ...SKILL, 'skills/notes/references/keys.txt': TOKEN }, {}],
    [
      'a repository that is one skill',
      { 'scripts/api.py': `KEY = "${TOKEN}"`, 'tests/keys.txt': TOKEN },
      { 'SKILL.md': '' },
    ],
    ['a fixture', { 'test/fixtures/compatibility-reports/a.json': LEAKY }, {}],
    ['a licence', { 'LICENSE.txt': 'Ask legal@our-company.com.' }, {}],
    ['a picture', { 'shot.png': Buffer.from(`\x89PNG\0\0\0${TOKEN}`, 'latin1') }, {}],
    ['a leak that the file had before', { 'old.log': `${TOKEN}\nmore` }, { 'old.log': TOKEN }],
    ['a copy in the built site', { 'site/api/a.json': asJson(merged) }, {}],
    ['a second registry', { 'team/compatibility-reports/a.json': asJson(aReport()) }, { 'team/skill-compat.yml': '' }],
  ])('%s, even beside a report', async (_name, files, base) => {
    const findings = await changing({ ...files, ...filesOf(fresh()) }, base);
    expect(findings.filter((each) => !each.startsWith('mixed-change(w)'))).toEqual([]);
  });

  test('code and prose with no report', async () =>
    expect(await changing({ 'src/api.ts': TOKEN, 'README.md': `Like ${TOKEN}`, 'test/a.json': CLEAN })).toEqual([]));

  test('a named file is judged as if it were being added', async () => {
    const branch = aBranch();
    writeFiles(branch.root, { 'mine.json': CLEAN });
    const { findings } = await branch.check({ files: [join(branch.root, 'mine.json')] });
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

describe("what would break other people's clones", () => {
  /** Through the index alone, since not every system can hold these paths. */
  async function adding(paths, base = {}) {
    const branch = aBranch(base);
    const blob = branch.git('hash-object', '-w', join(aFolder({ a: '' }), 'a'));
    for (const path of paths)
      branch.git('-c', 'core.protectNTFS=false', 'update-index', '--add', '--cacheinfo', `100644,${blob},${path}`);
    branch.git('commit', '--message', 'Add files');
    return told(await branch.check({ head: 'change' }));
  }

  test.each([
    'compatibility-reports/npm:notes/README.md',
    'planned-tasks/notes./README.md',
    'con.json',
    'docs/AUX/a.md',
    'notes /a.md',
    'why?.md',
    'a\\b.md',
  ])('%s', async (path) => expect(await adding([path])).toEqual([`unportable-path ${path}`]));

  test('names that only look alike', async () =>
    expect(await adding(['console.md', 'a.con', '.github/a.md', '发布 说明/😀.md'])).toEqual([]));

  test('two that differ only in case', async () => {
    expect(await adding(['Notes.md', 'notes.md'])).toEqual(['unportable-path Notes.md']);
    expect(await adding(['readme.md'], { 'README.md': '' })).toEqual(['unportable-path readme.md']);
    expect(await adding(['Docs/b.md'], { 'docs/a.md': '' })).toEqual(['unportable-path Docs/b.md']);
    expect(await adding(['docs/b.md'], { 'Docs/a.md': '' })).toEqual(['unportable-path(w) docs/b.md']);
  });

  test('renaming a file to lower case is no clash', async () => {
    const branch = aBranch({ 'Notes.md': 'One.' });
    branch.git('mv', 'Notes.md', 'notes.md');
    branch.commit({});
    expect(await branch.judge()).toEqual([]);
  });

  test.each(['clone', 'compatibility-reports/clone'])(
    'a nested clone at %s, also once checked out empty',
    async (path) => {
      const branch = aBranch();
      const inner = join(branch.root, path);
      mkdirSync(inner);
      gitIn(inner, ['clone', aRepository(filesOf(fresh())).root, '.']);
      branch.commit({});
      expect(await branch.judge()).toEqual([`nested-clone ${path}`]);
      const checkout = aFolder();
      gitIn(checkout, ['clone', branch.root, '.']);
      expect(told(await branch.check({ root: checkout, base: 'origin/main' }))).toEqual([`nested-clone ${path}`]);
    },
  );

  test('a proper submodule passes', async () => {
    const branch = aBranch();
    branch.git('-c', 'protocol.file.allow=always', 'submodule', 'add', aRepository().root, 'vendor/skills');
    branch.commit({});
    expect(await branch.judge()).toEqual([]);
  });
});

test('a list of names in the configuration has its one meaning', async () => {
  const read = (text) => checkRegistry({ root: aFolder({ 'skill-compat.yml': text }), now: NOW });
  const { findings, config } = await read('clients: [codex, claude-code]\nskills: [example-org/skills]\n');
  expect(findings).toEqual([]);
  expect(config).toMatchObject({
    clients: [{ name: 'codex' }, { name: 'claude-code' }],
    skills: [{ source: 'example-org/skills' }],
  });
  expect((await read('clients:\n  - codex\n  - Claude Code\n')).findings).toMatchObject([{ rule: 'schema', line: 3 }]);
});

describe.each([
  ['duplicate-report', { ...merged, id: 'z-copied', client: { name: 'codex', version: 'v0.177.3' } }],
  ['odd-version', fresh({ client: { name: 'codex', version: '177.3' } })],
  ['early-date', fresh({ testedAt: '2016-12-20' })],
  ['personal-data', fresh({ limits: ['Call +44 20 7219 3000 for the log.'] })],
])('%s', (rule, report) => {
  const path = pathFor(report);
  const whole = async (root) => told(await checkRegistry({ root, now: NOW }));

  test('is an error in a new report', async () => {
    const branch = aBranch();
    writeFiles(branch.root, filesOf(report));
    expect(await whole(branch.root)).toEqual([`${rule} ${path}`]);
    branch.commit({});
    expect(await branch.judge()).toEqual([`${rule} ${path}`]);
  });

  test('only warns in a merged one, moved or outside git too', async () => {
    const branch = aBranch(filesOf(report));
    expect(await whole(branch.root)).toEqual([`${rule}(w) ${path}`]);
    expect(await whole(aFolder(filesOf(merged, report)))).toEqual([`${rule}(w) ${path}`]);
    const moved = path.replace('/', '/moved/');
    branch.commit({ [path]: null, [moved]: asJson(report) });
    expect(await branch.judge()).toEqual([`${rule}(w) ${moved}`]);
  });
});

test('a date a little before the first skills is an error in a new report, and passes in a merged one', async () => {
  const report = fresh({ testedAt: '2025-01-01' });
  expect(await changing(filesOf(report))).toEqual([`early-date ${pathFor(report)}`]);
  expect(told(await aBranch(filesOf(report)).check({ base: undefined }))).toEqual([]);
});
