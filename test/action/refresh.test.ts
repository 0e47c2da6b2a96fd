import { expect, test } from 'vitest';
import { newsAmong } from '../../src/app/refresh/news.js';
import { refreshBody } from '../../src/app/refresh/text.js';
import { aUser } from '../harness/stand-ins.js';
import { reportsIn, skillFile } from '../harness/support.js';
import { aPlan, aReport, aRun, filesOf, SKILL } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';
import { aGitHub } from '../support/github.js';
import { runAction } from '../support/runner.js';

const CONFIG = { 'skill-compat.yml': `skills: [{ source: ${SKILL.source}, name: ${SKILL.name} }]\n` };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const aProbe = (client, days, more = {}) =>
  aReport({
    id: `${daysAgo(days)}-${client}`,
    testedAt: daysAgo(days),
    origin: { kind: 'recorded', tool: 'skill-compat probe' },
    client: { name: client, version: '1.0.0' },
    listing: { status: 'full' },
    runs: undefined,
    ...more,
  });

const refresh = (github, files) =>
  github.run('refresh', { eventName: 'schedule', event: {} }, { inputs: { from: aFolder(files) } });

test('one pull request holds only what changed or went stale, however often it runs', async () => {
  const github = await aGitHub({
    ...CONFIG,
    ...filesOf(aProbe('codex', 7), aProbe('opencode', 7), aProbe('gemini-cli', 200)),
  });
  const files = filesOf(
    aProbe('codex', 0),
    aProbe('opencode', 0, { listing: { status: 'absent' } }),
    aProbe('gemini-cli', 0),
  );
  for (let run = 0; run < 2; run++)
    expect(await refresh(github, files)).toMatchObject({ status: 0, outputs: { valid: 'true', 'pull-request': '1' } });

  expect(await github.pulls()).toHaveLength(1);
  const added = github.git('diff', '--name-only', 'main', 'skill-compat/refresh').split('\n');
  expect(added).toEqual(
    ['gemini-cli', 'opencode'].map((client) => `compatibility-reports/release-notes/${daysAgo(0)}-${client}.json`),
  );
});

test("a client's new release is news only where something changed, and the pull request leads with that", async () => {
  const probe = (name, version, status, more = {}) =>
    aProbe('codex', version === '1.0.0' ? 7 : 0, {
      id: `${name}-in-${version}`,
      skill: { ...SKILL, name },
      client: { name: 'codex', version },
      listing: { status },
      ...more,
    });
  const names = ['better', 'same', 'worse-a', 'worse-b', 'blocked'];
  const github = await aGitHub({
    'skill-compat.yml': `skills: [{ source: ${SKILL.source} }]\n`,
    ...filesOf(...names.map((name) => probe(name, '1.0.0', name === 'better' ? 'name-only' : 'full'))),
  });
  const { commands } = await refresh(
    github,
    filesOf(
      ...names.slice(0, -1).map((name) => probe(name, '1.1.0', name.startsWith('worse') ? 'absent' : 'full')),
      probe('blocked', '1.1.0', '', { listing: undefined, block: { kind: 'local', message: 'It crashed.' } }),
    ),
  );
  const [{ title, body }] = await github.pulls();
  expect(title).toBe('Refresh the probes: 3 changes, 2 for the worse');
  expect(body.split('\n').slice(4, 6)).toEqual([
    '| Worse | Codex | `worse-a` and `worse-b` of example-org/skills | Listed in full in 1.0.0 | Absent in 1.1.0 |',
    '| Better | Codex | `better` of example-org/skills | Name only in 1.0.0 | Listed in full in 1.1.0 |',
  ]);
  expect(github.git('diff', '--name-only', 'main', 'skill-compat/refresh').split('\n')).toHaveLength(3);
  expect(commands).toMatchObject([
    { name: 'warning', message: '1 probe in Codex 1.1.0 could not be made: It crashed.' },
  ]);
});

test('a year of weekly releases makes four reports for a skill and client, and one more when a retest is asked for', () => {
  const reportsInAYear = (config) => {
    const registry = { config, plans: [], reports: [aProbe('codex', 364)] };
    for (let week = 1; week <= 52; week++) {
      const days = 364 - 7 * week;
      const probe = aProbe('codex', days, {
        client: { name: 'codex', version: `1.${week}.0` },
        installer: `skills@1.${week}.0`,
      });
      registry.reports.push(
        ...newsAmong([probe], registry, Date.now() - days * 86_400_000).map(({ report }) => report),
      );
    }
    return registry.reports.slice(1).map(({ client }) => client.version);
  };
  expect(reportsInAYear({})).toEqual(['1.13.0', '1.26.0', '1.39.0', '1.52.0']);
  expect(reportsInAYear({ clients: [{ name: 'codex', retestBefore: '1.3.0' }] }).slice(0, 2)).toEqual([
    '1.3.0',
    '1.16.0',
  ]);
});

test('thousands of changes fit in a pull request', () => {
  const news = Array.from({ length: 3000 }, (_, index) => {
    const last = aProbe('codex', 7, { skill: { name: `skill-${index}`, source: `example-org/set-${index % 900}` } });
    return { why: 'changed', last, report: { ...last, listing: { status: 'absent' } } };
  });
  const body = refreshBody(news, []);
  expect([body.length < 65_000, body.includes('more rows did not fit')]).toEqual([true, true]);
});

test('with nothing new it writes nothing', async () => {
  const github = await aGitHub(CONFIG);
  expect(await refresh(github, {})).toMatchObject({ status: 0, outputs: { valid: 'true' } });
  expect(github.writes()).toEqual([]);
});

test('a file that no probe would write stops the proposal', async () => {
  const github = await aGitHub(CONFIG);
  const files = filesOf(
    aProbe('claude-code', 0),
    aProbe('codex', 0, { runs: [aRun()] }),
    aProbe('cursor', 0, { skill: { ...SKILL, name: 'pdf' } }),
    aPlan(),
  );
  const { status, outputs, commands } = await refresh(github, files);
  expect({ status, outputs }).toMatchObject({ status: 1, outputs: { valid: 'false', errors: '3' } });
  expect(commands.map((command) => command.message.split('because ')[1])).toEqual([
    'it has `runs`, which a probe never writes.',
    'the configuration does not name its skill.',
    'it is a plan.',
  ]);
  expect(github.writes()).toEqual([]);
});

test('a probe job never takes its skills from reports', async () => {
  const result = await runAction(aFolder(filesOf(aReport())), { inputs: { command: 'probe', client: 'codex' } });
  expect(result).toMatchObject({ status: 0, log: expect.stringContaining('nothing to probe') });
});

test('observations that wait in the pull request stay when a later week lacks them', async () => {
  const github = await aGitHub(CONFIG);
  await refresh(github, filesOf(aProbe('codex', 7, { listing: { status: 'absent' } }), aProbe('cursor', 7)));
  await refresh(github, filesOf(aProbe('opencode', 0), aProbe('cursor', 0)));
  expect(await github.pulls()).toHaveLength(1);
  expect(github.git('diff', '--name-only', 'main', 'skill-compat/refresh').match(/[^/]+(?=\.json)/g)).toEqual([
    `${daysAgo(7)}-codex`,
    `${daysAgo(7)}-cursor`,
    `${daysAgo(0)}-opencode`,
  ]);
});

test('a registry that accepts any skill still takes probes only of those that it lists', async () => {
  const other = filesOf(aProbe('codex', 0, { skill: { ...SKILL, name: 'pdf' } }));
  const config = { 'skill-compat.yml': `${CONFIG['skill-compat.yml']}acceptsAnySkill: true\n` };
  expect(await runAction(aFolder({ ...config, ...other }))).toMatchObject({ status: 0 });
  expect(await refresh(await aGitHub(config), other)).toMatchObject({ status: 1, outputs: { errors: '1' } });
});

test("a probe job reads a private repository's own skills from its checkout", async () => {
  const { root } = aRepository({ ...CONFIG, 'skills/release-notes/SKILL.md': skillFile() });
  const out = aFolder();
  const env = { ...aUser().env, GITHUB_REPOSITORY: SKILL.source, GIT_ALLOW_PROTOCOL: 'file' };
  const { status, log } = await runAction(root, { inputs: { command: 'probe', client: 'cursor', out }, env });
  expect(status, log).toBe(0);
  expect(reportsIn(out)).toMatchObject([{ skill: { ...SKILL, commit: gitIn(root, ['rev-parse', 'HEAD']) } }]);
});

test('a probe job repeats the models that the registry has probes of', async () => {
  const earlier = aProbe('claude-code', 7, { client: { name: 'claude-code', version: '1.0.0', model: 'small' } });
  const { root } = aRepository({ ...CONFIG, ...filesOf(earlier), 'skills/release-notes/SKILL.md': skillFile() });
  const [out, user] = [aFolder(), aUser()];
  const env = { ...user.env, PATH: user.pathWithNpm, GITHUB_REPOSITORY: SKILL.source, GIT_ALLOW_PROTOCOL: 'file' };
  const { status, log } = await runAction(root, { inputs: { command: 'probe', client: 'claude-code', out }, env });
  expect(status, log).toBe(0);
  expect(
    reportsIn(out)
      .map(({ client }) => client.model)
      .sort(),
  ).toEqual(['small', undefined]);
});
