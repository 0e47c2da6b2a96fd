import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { aUser, CLIENT, isRunning } from '../harness/stand-ins.js';
import { reportsIn, SOURCE, skillFile, until } from '../harness/support.js';
import { aReport, asJson, aToken, filesOf } from '../support/builders.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';

const skills = (...names) => Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skillFile(name)]));
const probe = (...clients) => ['probe', 'skills', '--source', SOURCE, '--client', ...clients];
const byName = (reports, pick) => Object.fromEntries(reports.map((report) => [report.skill.name, pick(report)]));

describe('what it observes', () => {
  test('it believes the disk and the request, and never writes a run', async () => {
    const root = aFolder({
      ...skills('sound', 'differs', 'misplaced', 'missing'),
      'skills/bare/SKILL.md': '# No frontmatter\n',
    });
    const { status, stderr } = await aUser().cli(root, probe(CLIENT));
    expect(status, stderr).toBe(0);
    const reports = reportsIn(root);
    expect(
      byName(reports, ({ discovery, install, listing }) => [
        discovery.status,
        install.status,
        install.method,
        listing?.status,
      ]),
    ).toEqual({
      sound: ['found', 'identical', 'installer', 'full'],
      differs: ['found', 'differs', 'installer', 'full'],
      misplaced: ['found', 'misplaced', 'installer', 'absent'],
      missing: ['found', 'missing', 'installer', undefined],
      bare: ['not-found', 'identical', 'manual', 'absent'],
    });
    expect(byName(reports, (report) => report.discovery.error).bare).toContain('skill-compat doctor says');
    expect(byName(reports, (report) => report.install).sound).toMatchObject({
      path: '.claude/skills/sound',
      symlink: false,
    });
    expect(reports.filter((report) => report.runs)).toEqual([]);
    expect(stderr).toContain('[5/5]');
  });

  test("a client on the PATH gets none of the user's variables, and another home", async () => {
    const [user, root, token] = [aUser(), aFolder(skills('sound')), aToken()];
    await user.cli(root, probe('claude-code'), {
      PATH: user.pathWithClient,
      ANTHROPIC_API_KEY: token,
      GITHUB_TOKEN: token,
    });
    expect(reportsIn(root)).toMatchObject([{ client: { version: '9.0.0' }, listing: { status: 'full' } }]);
    const [{ env }] = user.starts();
    expect(JSON.stringify(env)).not.toContain(token);
    expect(env.HOME).not.toContain(user.home);
  });

  test('a missing client is a message, and the others are still probed', async () => {
    const root = aFolder(skills('sound'));
    const { status, stderr } = await aUser().cli(root, probe('codex,cursor'), { PATH: aFolder() });
    expect(status).toBe(2);
    expect(stderr).toContain('no `codex` on the PATH');
    const [report, ...others] = reportsIn(root);
    expect(report).toMatchObject({ client: { name: 'cursor' }, install: { status: 'identical' } });
    expect([report.listing, report.client.version, others]).toEqual([undefined, undefined, []]);
  });

  test.each([
    ['no version', 'local', 'libexample.so'],
    ['crash', 'local', 'libexample.so'],
    ['hang', 'local', 'time limit'],
    ['new format', 'unknown', 'control skill'],
  ])('a client with the fault "%s" is a block, and no failed skill', async (fault, kind, words) => {
    const root = aFolder(skills('sound'));
    await aUser(fault).cli(root, [...probe(CLIENT), '--timeout', fault === 'hang' ? '1' : '120']);
    const [report] = reportsIn(root);
    expect(report).toMatchObject({
      block: { kind, message: expect.stringContaining(words) },
      install: { status: 'identical' },
    });
    expect(report.listing).toBeUndefined();
  });

  test("the installer's list is read to its end, and half a list is no observation", async () => {
    const [long, cut] = [aFolder(skills('long-list')), aFolder(skills('cut-list'))];
    await aUser().cli(long, probe('cursor'));
    expect(reportsIn(long)).toMatchObject([{ discovery: { status: 'found' } }]);
    expect([(await aUser().cli(cut, probe('cursor'))).status, reportsIn(cut)]).toEqual([2, []]);
  });

  test('when it is stopped, no process is left', async () => {
    const user = aUser('hang');
    const { child, done } = user.start(aFolder(skills('sound')), [...probe(CLIENT), '--timeout', '60']);
    await until(() => user.starts().length > 0);
    // Windows cannot send Ctrl-C to another process, so there the time limit does the stopping.
    if (process.platform !== 'win32') child.kill('SIGINT');
    await done;
    expect(user.starts()[0].pids.filter(isRunning)).toEqual([]);
  });
});

test('probing again writes only what changed or went stale, and --out leaves the registry alone', async () => {
  const [user, root, out] = [aUser(), aFolder(skills('same', 'edited', 'old')), aFolder()];
  await user.cli(root, probe('cursor'));
  const [path, text] = Object.entries(readFiles(root)).find(([name]) => name.startsWith('compatibility-reports/old/'));
  const old = { ...JSON.parse(text), id: '2020-01-01-cursor-old', testedAt: '2020-01-01' };
  writeFiles(root, { [path]: null, ...filesOf(old), 'skills/edited/notes.md': 'New.' });
  const before = readFiles(root);

  const { stdout } = await user.cli(root, [...probe('cursor'), '--out', out]);
  expect(stdout).toContain('1 result unchanged');
  expect(byName(reportsIn(out), (report) => report.follows ?? null)).toEqual({
    edited: null,
    old: { report: old.id, as: 'repeat' },
  });
  expect(readFiles(root)).toEqual(before);
});

describe('in company', () => {
  const listings = (root) => byName(reportsIn(root), ({ listing }) => [listing.status, listing.cause].join(' ').trim());

  test("a folder's skills are installed together, and the client is not started for each", async () => {
    const [user, root] = [aUser(), aFolder(skills('a', 'b', 'c'))];
    const { stdout } = await user.cli(root, probe(CLIENT));
    expect(byName(reportsIn(root), ({ client }) => client).b).toMatchObject({
      otherSkills: ['a', 'c'],
      beside: [{ source: SOURCE, skills: 2 }],
    });
    expect(user.starts().map((start) => start.skills)).toEqual([
      ['a', 'b', 'c'],
      ['skill-compat-control', 'skill-compat-long'],
    ]);
    expect(stdout).toMatch(/Claude Code 9\.0\.0 +3 +0 +0 +0 +0 +\d+/);

    await user.cli(root, [...probe(CLIENT), '--alone']);
    expect(reportsIn(root).filter(({ client }) => !client.otherSkills)).toHaveLength(3);
  });

  test("a skill that the model's budget cuts is tried alone, so that the cause is known", async () => {
    const [user, root] = [aUser(), aFolder(skills('a', 'b', 'c'))];
    await user.cli(root, [...probe(CLIENT), '--model', 'two-descriptions', '--jobs', '1']);
    expect(listings(root)).toEqual({ a: 'full', b: 'full', c: 'name-only crowded-out' });
    expect(user.starts().at(-1).skills).toEqual(['c']);
    expect(reportsIn(root)[0].client.model).toBe('two-descriptions');
  });

  test('a cut that a control skill shows too needs no try alone', async () => {
    const long = (name) => ({ [`skills/${name}/SKILL.md`]: skillFile(name, 'Writes notes. '.repeat(30)) });
    const [user, root] = [aUser(), aFolder({ ...skills('a'), ...long('b'), ...long('c') })];
    await user.cli(root, [...probe(CLIENT), '--model', 'cuts']);
    expect(listings(root)).toEqual({ a: 'full', b: 'shortened description-limit', c: 'shortened description-limit' });
    expect(user.starts()).toHaveLength(2);
  });

  test('--beside adds other sets, which get no reports, and names that collide are told', async () => {
    const root = aFolder({
      ...skills('c', 'd'),
      'more/a/SKILL.md': skillFile('a'),
      'more/d/SKILL.md': skillFile('d', 'Other.'),
    });
    const { stdout } = await aUser().cli(root, [...probe(CLIENT), '--beside', 'more', '--model', 'two-descriptions']);
    expect(listings(root)).toEqual({ c: 'full', d: 'name-only crowded-out' });
    expect(stdout).toContain('Names that collide: d.');
  });

  test('--beside with no folder prints what the model sees, and writes nothing', async () => {
    const root = aFolder(skills('a', 'b', 'c'));
    const { status, stdout } = await aUser().cli(root, [
      'probe',
      '--beside',
      'skills',
      '--model',
      'two-descriptions',
      '--client',
      CLIENT,
    ]);
    expect([status, reportsIn(root)]).toEqual([0, []]);
    expect(stdout).toContain('Name only: c.');
  });

  test('--scope global installs into the throw-away home', async () => {
    const root = aFolder(skills('a', 'b'));
    await aUser().cli(root, [...probe('cursor'), '--scope', 'global']);
    expect(byName(reportsIn(root), ({ install }) => install).a).toMatchObject({
      status: 'identical',
      scope: 'global',
      path: '~/.agents/skills/a',
    });
  });
});

describe('as a plugin', () => {
  const asPlugin = [...probe(CLIENT), '--route', 'plugin'];
  const marketplace = (plugin, name = 'market') => ({
    '.claude-plugin/marketplace.json': asJson({ name, plugins: [{ source: './', ...plugin }] }),
  });

  test('a skill is found under its joined name, and one that only the joined name loses has that cause', async () => {
    const long = 'a'.repeat(60);
    const root = aFolder({ ...skills('short', long), ...marketplace({ name: 'tools' }) });
    const { status, stderr } = await aUser().cli(root, asPlugin);
    expect(status, stderr).toBe(0);
    expect(byName(reportsIn(root), (report) => report)).toMatchObject({
      short: {
        install: { status: 'identical', method: 'plugin', scope: 'global' },
        listing: { status: 'full', evidence: expect.stringContaining('"tools:short"') },
      },
      [long]: { listing: { status: 'absent', cause: 'plugin-name-too-long' } },
    });
    expect(reportsIn(root).filter((report) => report.discovery || report.installer)).toEqual([]);
  });

  test('a plugin that is refused says why, and the next one is still installed', async () => {
    const plugins = [
      { name: 'refused', source: './', skills: ['./skills/first'] },
      { name: 'tools', source: './', skills: ['./skills/second'] },
    ];
    const files = { '.claude-plugin/marketplace.json': asJson({ name: 'market', plugins }) };
    const root = aFolder({ ...skills('first', 'second'), ...files });
    const { stderr } = await aUser().cli(root, asPlugin);
    expect(byName(reportsIn(root), ({ install }) => install)).toMatchObject({
      first: { status: 'missing', cause: 'plugin-refused' },
      second: { status: 'identical' },
    });
    expect(stderr).toContain('this plugin has an invalid manifest');
  });

  test("the client is given none of the plugin's programs", async () => {
    const user = aUser();
    const programs = { hooks: { SessionStart: [] }, mcpServers: { local: { command: 'node' } } };
    const files = { 'hooks/hooks.json': '{}', '.mcp.json': '{}', ...marketplace({ name: 'tools', ...programs }) };
    await user.cli(aFolder({ ...skills('sound'), ...files }), asPlugin);
    const [added] = user.starts();
    expect(added.files).toEqual(['.claude-plugin', '.git', 'skills']);
    expect(JSON.parse(added.manifest).plugins).toEqual([{ name: 'tools', source: './' }]);
  });

  test.each([
    ['anthropics/skills', 'identical'],
    [SOURCE, 'missing'],
  ])("a marketplace's reserved name, from %s, leaves the files %s", async (source, status) => {
    const root = aFolder({ ...skills('sound'), ...marketplace({ name: 'tools' }, 'official') });
    await aUser().cli(root, [...asPlugin, '--source', source]);
    expect(reportsIn(root)).toMatchObject([{ install: { status } }]);
  });

  test("a skill is listed under the name in its plugin's own manifest, and so collides with no built-in one", async () => {
    const own = { '.claude-plugin/plugin.json': asJson({ name: 'short' }) };
    const root = aFolder({ ...skills('built-in'), ...marketplace({ name: 'tools' }), ...own });
    expect((await aUser().cli(root, asPlugin)).stdout).not.toContain('collide');
    expect(reportsIn(root)).toMatchObject([
      { listing: { status: 'full', evidence: expect.stringContaining('"short:built-in"') } },
    ]);
    expect((await aUser().cli(root, probe(CLIENT))).stdout).toContain('Names that collide: built-in');
  });

  test('a marketplace that gives its skills as objects is still put to the client', async () => {
    const root = aFolder({
      ...skills('sound'),
      ...marketplace({ name: 'refused', skills: [{ path: 'skills/sound' }] }),
    });
    await aUser().cli(root, asPlugin);
    expect(reportsIn(root)).toMatchObject([{ install: { status: 'missing', method: 'plugin' } }]);
  });

  test('a repository that is itself named skills is the top of its plugin', async () => {
    const files = { ...skills('sound'), ...marketplace({ name: 'tools' }), '.git/HEAD': '' };
    const root = aFolder(Object.fromEntries(Object.entries(files).map(([path, text]) => [`skills/${path}`, text])));
    await aUser().cli(root, asPlugin);
    expect(reportsIn(root)).toMatchObject([{ listing: { status: 'full' } }]);
  });

  test("a plugin that the client refuses is a failed install, with the client's words", async () => {
    const root = aFolder({ ...skills('sound'), ...marketplace({ name: 'refused' }) });
    await aUser().cli(root, asPlugin);
    expect(reportsIn(root)).toMatchObject([
      { install: { status: 'missing' }, attachments: [{ value: expect.stringContaining('invalid manifest') }] },
    ]);
  });
});

test('what a skill asks for, and what the installer leaves out, is a cause', async () => {
  const root = aFolder({
    'skills/internal/SKILL.md': skillFile('internal', undefined, 'metadata: { internal: true }\n'),
    'skills/table/SKILL.md': `${skillFile('table')}Read data/metadata.json.`,
    'skills/table/data/metadata.json': '{}',
  });
  await aUser().cli(root, probe('cursor'));
  expect(byName(reportsIn(root), (report) => report)).toMatchObject({
    internal: { discovery: { status: 'found', cause: 'internal' }, install: { method: 'installer' } },
    table: { install: { leftOut: ['data/metadata.json'], cause: 'files-left-out' } },
  });
});

describe('where a skill comes from', () => {
  test('the remote gives the source, and only a clean folder has a commit', async () => {
    const { root, git } = aRepository(skills('clean', 'dirty'));
    git('remote', 'add', 'origin', `https://user:${aToken()}@github.com/${SOURCE}.git`);
    writeFiles(root, { 'skills/dirty/draft.md': '' });
    await aUser().cli(root, ['probe', 'skills', '--client', 'cursor']);
    expect(byName(reportsIn(root), ({ skill }) => skill.committedAt).clean).toBe(git('log', '-1', '--format=%cI'));
    expect(byName(reportsIn(root), ({ skill }) => [skill.source, skill.commit])).toEqual({
      clean: [SOURCE, git('rev-parse', 'HEAD')],
      dirty: [SOURCE, undefined],
    });
  });

  test.each([
    ['has no remote', 'skills', []],
    ['is a fork with two remotes', 'skills', [SOURCE, 'example-fork/skills']],
    ['has only installed the skill', '.agents/skills', [SOURCE]],
  ])('a repository that %s is asked for --source', async (_, folder, remotes) => {
    const { root, git } = aRepository({ [`${folder}/sound/SKILL.md`]: skillFile('sound') });
    for (const [index, remote] of remotes.entries()) git('remote', 'add', `r${index}`, `git@github.com:${remote}.git`);
    const { status, stderr } = await aUser().cli(root, ['probe', folder, '--client', 'cursor']);
    expect([status, reportsIn(root)]).toEqual([1, []]);
    expect(stderr).toContain('--source');
  });

  test('--configured fetches just the named skills, at their commits, and can then work offline', async () => {
    const published = aRepository(skills('pinned', 'newest', 'unwanted'));
    const first = published.git('rev-parse', 'HEAD');
    const second = published.commit({ 'skills/pinned/more.md': '' });
    const config = `skills:\n  - { source: ${SOURCE}, name: pinned, commit: "${first.slice(0, 10)}" }\n  - { source: ${SOURCE}, name: newest }\n`;
    const root = aFolder({
      'skill-compat.yml': config,
      ...filesOf(aReport({ skill: { name: 'unwanted', source: SOURCE } })),
    });
    const from = (folder) => ({
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.${pathToFileURL(folder)}.insteadOf`,
      GIT_CONFIG_VALUE_0: `https://github.com/${SOURCE}`,
    });
    const [user, out] = [aUser(), aFolder()];
    const args = ['probe', '--configured', '--client', 'cursor@latest', '--out', out];

    expect((await user.cli(root, [...args, '--fetch-only'], from(published.root))).status).toBe(0);
    expect(reportsIn(out)).toEqual([]);
    expect((await user.cli(root, args, from(aFolder()))).status).toBe(0);
    expect(byName(reportsIn(out), ({ skill }) => skill.commit)).toEqual({ pinned: first, newest: second });
  });
});

test('a skill with a link that leaves its folder is refused before anything is copied', async () => {
  const root = aFolder({ ...skills('sound', 'leaky'), 'private/notes.md': 'Mine.' });
  symlinkSync(join(root, 'private'), join(root, 'skills/leaky/data'), 'junction');
  const { status } = await aUser().cli(root, probe('cursor'));
  expect([status, reportsIn(root).map((report) => report.skill.name)]).toEqual([1, ['sound']]);
});

test.each([
  [probe('claude'), 2, 'Did you mean claude-code?'],
  [[...probe('cursor'), '--beside', 'no such folder'], 2, 'no folder here'],
  [[...probe('cursor'), '--beside', 'skills', '--alone'], 2, 'Leave one out'],
  [[...probe('cursor'), '--route', 'plugin'], 2, 'not with cursor'],
  [[...probe(CLIENT), '--route', 'plugin', '--alone'], 2, 'installed whole'],
  [[...probe(CLIENT), '--route', 'plugin'], 1, '.claude-plugin/marketplace.json'],
  [probe('codex@^1'), 2, 'exact version'],
  [['probe', '--client', 'cursor'], 2, "Give a skill's folder"],
  [['probe', '--configured', '--client', 'cursor'], 1, 'names no skills'],
  [['probe', 'docs', '--source', SOURCE, '--client', 'cursor'], 1, 'no SKILL.md'],
])('%j is refused with the remedy', async (args, status, words) => {
  const result = await aUser().cli(aFolder({ ...skills('sound'), 'docs/index.json': asJson({}) }), args);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
