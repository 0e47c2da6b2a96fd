import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { aPlan, aReport, aRun, asJson, aTask, aToken, filesOf, pathFor } from '../support/builders.js';
import { CLI } from '../support/cli.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';
import { aGitHub, ERRORS, OWNER, REPOSITORY, tokenOf } from '../support/github.js';
import { issueFromLink } from '../support/github-forms.js';

const KEY = aToken();
const CONFIG = { 'skill-compat.yml': `repository: ${REPOSITORY}\n` };
const withLog = (value) => aReport({ attachments: [{ kind: 'log', value }] });
const LEAKING = { 'my report.json': asJson(withLog(`auth ${KEY}`)) };

/** Not synchronous, since the stand-in for GitHub answers from this process. No variable of the user's is passed on. */
async function submit(cwd, args, hub = undefined, login = 'contributor') {
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    ...(hub && { ...hub.env, GITHUB_TOKEN: tokenOf(login) }),
  };
  const child = spawn(process.execPath, [CLI, 'submit', ...args], { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const link = /^https:\S+/m.exec(stdout)?.[0];
  return { status, stdout, stderr, link, shown: /^\{\n.*^\}\n/ms.exec(stdout)?.[0] };
}

describe('with no token', () => {
  test('shows the scrubbed file and a link that holds just that, and leaves the file alone', async () => {
    const root = aFolder({ ...CONFIG, ...LEAKING });
    const { status, stdout, stderr, link, shown } = await submit(root, ['my report.json']);
    expect(status).toBe(0);
    expect(link).toContain(`https://github.com/${REPOSITORY}/issues/new?template=paste-json.yml&json=`);
    expect(`${new URL(link).searchParams.get('json')}\n`).toBe(shown);
    expect(shown).toContain('auth [redacted:');
    expect(stderr).toMatch(/1 value was redacted.*Nothing was sent/s);
    expect(stdout + stderr).not.toContain(KEY);
    expect(readFiles(root)).toEqual({ ...CONFIG, ...LEAKING });
  });

  test('says to paste what is too long for a link', async () => {
    const { link, stderr } = await submit(aFolder({ ...CONFIG, 'r.json': asJson(withLog('长'.repeat(2000))) }), [
      'r.json',
    ]);
    expect({ link, stderr }).toEqual({
      link: expect.stringMatching(/paste-json\.yml$/),
      stderr: expect.stringContaining('paste the text above'),
    });
  });

  test('checks references in a copy of the registry, and elsewhere says that it cannot', async () => {
    const files = { 'r.json': asJson(aReport({ runs: [aRun({ task: aTask({ plan: `${aPlan().id}#announce` }) })] })) };
    expect(await submit(aFolder({ ...CONFIG, ...files }), ['r.json'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('unknown-reference'),
      link: undefined,
    });
    expect(await submit(aFolder(files), ['r.json', '--repository', `https://github.com/${REPOSITORY}`])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('only checked there'),
    });
  });

  test.each([
    [['my report.json'], 2, 'Add --repository'],
    [['my report.json', '--repository', 'a/b?labels=x'], 2, 'must be OWNER/REPO'],
    [['gone.json', '--repository', 'a/b'], 2, 'does not exist'],
    [['.', '--repository', 'a/b'], 1, 'Name one .json file'],
  ])('explains %j', async (args, status, message) => {
    expect(await submit(aFolder(LEAKING), args)).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('with a token', () => {
  test('calls GitHub for nothing without consent, with --link, or for a file with errors', async () => {
    const hub = await aGitHub();
    const root = aFolder({ ...CONFIG, ...LEAKING, 'broken.json': `{ "log": "${KEY}"` });
    expect(await submit(root, ['my report.json'], hub)).toMatchObject({
      status: 0,
      link: expect.any(String),
      stderr: expect.stringContaining('add --yes'),
    });
    expect(await submit(root, ['my report.json', '--link', '--yes'], hub)).toMatchObject({
      status: 0,
      link: expect.any(String),
    });
    const broken = await submit(root, ['broken.json', '--yes'], hub);
    expect(broken).toMatchObject({ status: 1, stdout: expect.stringContaining('json-syntax') });
    expect(broken.stdout).not.toContain(KEY);
    expect(hub.requests).toEqual([]);
  });

  test('goes through a fork, waits for it, publishes exactly what it showed, and opens one pull request', async () => {
    const hub = await aGitHub(CONFIG);
    hub.fail(
      /^GET \/repos\/contributor\/registry\/git\/ref/,
      { status: 409, data: { message: 'Git Repository is empty' } },
      { times: 1 },
    );
    const root = aFolder({ ...CONFIG, ...LEAKING });
    const { status, stdout, stderr, shown } = await submit(root, ['my report.json', '--yes'], hub);
    expect({ status, stdout, stderr }).toEqual({
      status: 0,
      stdout: expect.stringContaining('/pull/1'),
      stderr: expect.stringContaining('through a fork'),
    });
    await submit(root, ['my report.json', '--yes'], hub);
    expect(await hub.pulls()).toMatchObject([
      { user: { login: 'contributor' }, head: { repo: { full_name: 'contributor/registry' } } },
    ]);
    expect(hub.git('log', '--all', '--patch')).not.toContain(KEY);
    await hub.merge(1);
    expect(readFiles(hub.checkout())[`compatibility-reports/release-notes/${aReport().id}.json`]).toBe(shown);
    expect(JSON.parse(shown).reporter).toBe('contributor');
  });

  test('uses a branch of the registry where the user can push, for a file that is in its folders', async () => {
    const merged = aPlan({ id: 'merged' });
    const hub = await aGitHub({ ...CONFIG, ...filesOf(merged) });
    const root = hub.checkout();
    writeFiles(root, filesOf(aPlan()));
    expect((await submit(root, [pathFor(aPlan()), '--yes'], hub, OWNER)).status).toBe(0);
    expect(hub.branches()).toEqual(['main', 'skill-compat/submit-maintainer-plan-release-notes-basics']);
    expect((await submit(root, [pathFor(merged), '--yes'], hub, OWNER)).stdout).toContain('has this file already');
  });

  test('that GitHub refuses, it points to the link', async () => {
    const hub = await aGitHub();
    hub.fail(/./, ERRORS.badCredentials);
    const { status, stderr } = await submit(aFolder({ ...CONFIG, ...LEAKING }), ['my report.json', '--yes'], hub);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/--link.*token is wrong or has expired/s),
    });
    expect(stderr).not.toContain(tokenOf('contributor'));
  });
});

test('a report is not sent before its plan is committed', async () => {
  const report = aReport({ runs: [aRun({ task: aTask({ plan: 'release-notes-basics#announce' }) })] });
  const { root } = aRepository(CONFIG);
  writeFiles(root, filesOf(aPlan(), report));
  expect(await submit(root, [pathFor(report)])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('plan-not-published'),
  });
});

test('from the link through the form, the issue and intake, the same report arrives', async () => {
  const text = '写公告 & "notes" + 100% #1 🙂\r\n\r\n### Report or plan as JSON\n\n```json\n{}\n```\n\nPS: a+b=c ';
  const report = aReport({ runs: [aRun({ task: aTask({ text }) })] });
  const { link } = await submit(aFolder({ ...CONFIG, 'r.json': asJson(report) }), ['r.json']);
  const hub = await aGitHub(CONFIG);
  const { title, body } = issueFromLink(link);
  expect((await hub.run('intake', await hub.openIssue(body, { title }))).outputs).toMatchObject({ valid: 'true' });
  await hub.merge(2);
  const merged = readFiles(hub.checkout())[`compatibility-reports/release-notes/${report.id}.json`];
  expect(JSON.parse(merged)).toEqual({ ...report, reporter: 'contributor' });
});

describe('many files', () => {
  const reports = (count, client = 'codex') =>
    Array.from({ length: count }, (_, index) =>
      aReport({
        id: `probe-${client}-${index}`,
        skill: { ...aReport().skill, name: `skill-${index}` },
        client: { name: client, version: '1.0.0' },
      }),
    );
  const added = (hub) => hub.git('diff', '--name-only', 'main...refs/pull/1/head').split('\n');

  test("go in one pull request, without those of the registry's folder that are merged", async () => {
    const hub = await aGitHub({ ...CONFIG, 'compatibility-reports/.gitkeep': '', ...filesOf(...reports(2, 'cursor')) });
    const root = hub.checkout();
    writeFiles(root, { ...filesOf(...reports(101)), 'mine/plan.json': asJson(aPlan()) });
    const args = ['compatibility-reports', 'mine/plan.json', '--yes'];
    expect(await submit(root, args, hub)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Left out 2 files'),
    });
    await submit(root, args, hub);
    expect(await hub.pulls()).toMatchObject([{ title: 'Add 101 reports and a plan on 102 skills in codex' }]);
    expect(added(hub)).toHaveLength(102);
  });

  test('are too many for links from eleven on, and the way to one pull request is named', async () => {
    const [hub, root] = [await aGitHub(), aFolder({ ...CONFIG, ...filesOf(...reports(11)) })];
    const [withoutToken, withoutConsent] = [
      await submit(root, ['compatibility-reports']),
      await submit(root, ['compatibility-reports'], hub),
    ];
    expect(withoutToken).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('set GITHUB_TOKEN') });
    expect(withoutConsent).toMatchObject({ status: 0, link: undefined, stderr: expect.stringContaining('add --yes') });
    expect(hub.requests).toEqual([]);
  });

  test('are all held back by an error in one, and without a token each gets a link', async () => {
    const hub = await aGitHub();
    const root = aFolder({
      ...CONFIG,
      ...Object.fromEntries(reports(2).map((each) => [`out/${each.id}.json`, asJson(each)])),
    });
    expect((await submit(root, ['out'])).stdout.match(/^https:/gm)).toHaveLength(2);
    writeFiles(root, { 'out/bad.json': asJson(aReport({ limits: ['none'] })) });
    expect(await submit(root, ['out', '--yes'], hub)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('empty-limits'),
    });
    expect(hub.requests).toEqual([]);
  });
});

describe("through a fork that lacks the registry's newest workflow", () => {
  async function aForkThatIsBehind() {
    const hub = await aGitHub(CONFIG);
    await hub.as('contributor', 'POST', '/forks');
    hub.push(OWNER, 'main', [{ '.github/workflows/new.yml': 'on: push\n' }]);
    return [hub, () => submit(aFolder({ ...CONFIG, ...LEAKING }), ['my report.json', '--yes'], hub)];
  }

  test('it needs no `workflow` scope', async () => {
    const [hub, send] = await aForkThatIsBehind();
    expect((await send()).status).toBe(0);
    await hub.merge(1);
    expect(hub.git('ls-tree', '-r', '--name-only', 'main')).toMatch(/new\.yml.*compatibility-reports/s);
  });

  test('it names the remedy if the fork refuses even so', async () => {
    const [hub, send] = await aForkThatIsBehind();
    hub.fail(/^POST .*git\/refs/, ERRORS.notFound);
    expect(await send()).toMatchObject({ status: 2, stderr: expect.stringMatching(/Sync fork.*--scopes workflow/) });
  });
});
