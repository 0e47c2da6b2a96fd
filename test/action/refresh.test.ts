import { expect, test } from 'vitest';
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
