import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { validatedHeadOf } from '../../src/action/event.js';
import { review as reviewHead } from '../../src/app/review/index.js';
import { aReport, aRun, asJson, aToken, filesOf } from '../support/builders.js';
import { cliJson } from '../support/cli.js';
import { readFiles } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { aGitHub, ERRORS, OWNER, REPOSITORY, tokenOf } from '../support/github.js';
import { runBody } from '../support/github-forms.js';
import { expectInert, HOSTILE } from '../support/github-inert.js';

const KEY = aToken();
const COPY = 'skill-compat/copy-1';
const withLog = (value, overrides = {}) => filesOf(aReport({ attachments: [{ kind: 'log', value }], ...overrides }));
const LEAKING = withLog(`auth ${KEY}`);
const CLEAN = filesOf(aReport());

async function review(hub, number = 1, { event = undefined, root = hub.checkout() } = {}) {
  return reviewHead({ github: hub.connect(), root, head: validatedHeadOf(event ?? (await hub.validated(number))) });
}

async function onlyComment(hub, number = 1) {
  const comments = await hub.comments(number);
  expect(comments).toHaveLength(1);
  return comments[0].body;
}

test("a fork's pull request with a key in it becomes a clean copy whose history never held the key", async () => {
  const hub = await aGitHub();
  await hub.openPull([LEAKING]);
  const workspace = hub.checkout();
  // Over HTTP the fetch needs the token, which the checkout does not have.
  gitIn(workspace, ['remote', 'set-url', 'origin', `${hub.url}/${REPOSITORY}.git`]);
  const run = await hub.run('review', await hub.validated(1), { workspace });
  expect(run).toMatchObject({ status: 0, outputs: { valid: 'false', errors: '1', 'pull-request': '2' } });
  expect(await onlyComment(hub)).toMatch(/Revoke the credential first.*#2 is a scrubbed copy.*`secret`/s);
  expect(JSON.stringify([run, await hub.comments(1), await hub.pulls()])).not.toMatch(
    new RegExp(`${KEY}|${tokenOf('actions')}`),
  );
  expect(readFiles(workspace)).toEqual({ 'README.md': '# Registry\n' });
  expect(gitIn(workspace, ['config', '--local', '--list'])).not.toMatch(/extraheader|credential-of/i);

  expect(hub.git('log', '--patch', 'main..refs/pull/1/head')).toContain(KEY);
  expect(hub.git('rev-list', '--count', `main..${COPY}`)).toBe('1');
  expect(hub.git('log', '--patch', COPY)).toMatch(/Co-authored-by: contributor.*auth \[redacted:/s);
  expect(hub.git('log', '--patch', COPY)).not.toContain(KEY);

  await review(hub, 2);
  expect(await onlyComment(hub, 2)).toContain('skill-compat: valid');
  await hub.merge(2);
  expect(cliJson(hub.checkout(), ['validate'])).toMatchObject({ status: 0, checked: 1, findings: [] });
  expect(await hub.pulls()).toMatchObject([{ state: 'closed' }, { state: 'closed' }]);
});

test.each(['contributor', OWNER])('keeps one comment with the findings and the results, for %s', async (login) => {
  const hub = await aGitHub();
  await hub.openPull([filesOf(aReport({ client: { name: 'codex', version: 'latest' } }))], { login });
  await review(hub);
  expect(await onlyComment(hub)).toMatch(/changes needed.*inexact-version/s);
  hub.push(login, 'add-report', [CLEAN]);
  await review(hub);
  expect(await onlyComment(hub)).toMatch(/skill-compat: valid.*Results that would change.*codex 0\.177\.3/s);
  const writes = hub.writes();
  await review(hub);
  expect(hub.writes()).toEqual(writes);
  expect(await hub.pulls()).toHaveLength(1);
});

test('points out a reporter who is not the author, and files outside the registry, and checks none out', async () => {
  const hub = await aGitHub();
  const own = aReport({ id: 'my-own-report', reporter: 'Contributor' });
  await hub.openPull([
    {
      ...filesOf(aReport({ reporter: 'stranger' }), own),
      '.github/workflows/validate.yml': 'on: push',
      '说明.md': 'x',
    },
  ]);
  const root = hub.checkout();
  await review(hub, 1, { root });
  const comment = await onlyComment(hub);
  expect(comment).toMatch(/is not this pull request's author.*\n\n- `[^`]+release-notes\.json` names `stranger`\n\n/);
  expect(comment).toMatch(/2 files changed outside.*validate\.yml.*说明\.md/s);
  expect(existsSync(join(root, '.github'))).toBe(false);
});

test("does not query the reporter in intake's pull request, but does in a fork's of the same branch name", async () => {
  const hub = await aGitHub();
  await hub.intake(await hub.openIssue(runBody()));
  await hub.openPull([filesOf(aReport({ reporter: 'contributor' }))], {
    login: 'stranger',
    branch: 'skill-compat/issue-1',
  });
  for (const number of [2, 3]) await review(hub, number);
  expect(await onlyComment(hub, 2)).not.toContain('`reporter`');
  expect(await onlyComment(hub, 3)).toContain('`reporter`');
});

test('leaves alone a pull request that does not touch the registry, an outdated run and a run for a push', async () => {
  const hub = await aGitHub();
  await hub.openPull([{ 'skills/pdf/SKILL.md': 'x' }]);
  const event = await hub.validated(1);
  expect(await review(hub)).toEqual([{ number: 1, findings: [] }]);
  hub.push('contributor', 'add-report', [CLEAN]);
  expect(await review(hub, 1, { event })).toEqual([]);
  const pushed = await hub.validated(1);
  pushed.event.workflow_run.event = 'push';
  expect(await review(hub, 1, { event: pushed })).toEqual([]);
  expect(hub.writes()).toEqual([]);
});

test("no mention, link, HTML or closing keyword of a user's takes effect, and a long review fits", async () => {
  const hub = await aGitHub();
  const many = Array.from({ length: 120 }, (_, index) =>
    aReport({
      id: `report-${index}`,
      skill: { name: `${HOSTILE} ${index}`, source: 'https://evil.example' },
      client: { name: 'codex', version: `2.x ${HOSTILE}` },
    }),
  );
  await hub.openPull([{ ...filesOf(...many), '@victim fixes #99.txt': 'x', [`${KEY}.txt`]: 'x' }]);
  await review(hub);
  const comment = await onlyComment(hub);
  expect(comment).toMatch(/victim.*did not fit/s);
  expect(comment).not.toContain(KEY);
  expectInert(comment);
});

describe('the scrubbed copy', () => {
  test('is kept in step with the pull request, and closed once that is clean', async () => {
    const hub = await aGitHub();
    await hub.openPull([LEAKING]);
    await review(hub);
    hub.push('contributor', 'add-report', [withLog('taken out, but still in the history')]);
    await review(hub);
    expect(await onlyComment(hub)).toMatch(/#2 is a scrubbed copy.*secret-in-history/s);
    expect(hub.git('log', '--format=', '--patch', `main..${COPY}`)).toMatch(/^diff(?!.*\ndiff).*still in the history/s);

    hub.push('contributor', 'add-report', [withLog('x', { limits: ['none'] })]);
    await review(hub);
    expect(await hub.pull(2)).toMatchObject({ state: 'open', body: expect.stringContaining('Do not merge') });

    hub.push('contributor', 'add-report', [CLEAN], { anew: true });
    await review(hub);
    expect(await hub.pulls()).toMatchObject([{ state: 'open' }, { state: 'closed' }]);
    expect(await onlyComment(hub)).not.toContain('copy');
  });

  const merged = aReport({ id: 'merged-report', runs: [aRun({ outcome: undefined })] });
  test.each([
    ['other errors too', withLog(KEY, { limits: ['none'] })],
    ['files outside the registry', { ...LEAKING, 'run.sh': 'x' }],
    ['files outside the registry', { ...LEAKING, 'skill-compat.yml': `privacy: { allow: [${KEY}] }` }],
    ['merged files', filesOf({ ...merged, withdrawn: { reason: `It used ${KEY}` } })],
    ['cannot be redacted', filesOf(aReport({ skill: { name: 'release-notes', source: `example-org/${KEY}` } }))],
  ])('is not made, and the comment says why: %s', async (reason, files) => {
    const hub = await aGitHub(filesOf(merged));
    await hub.openPull([files]);
    await review(hub);
    expect(await onlyComment(hub)).toMatch(new RegExp(`Revoke.*no scrubbed copy can be made: [^\n]*${reason}`, 's'));
    expect(await onlyComment(hub)).not.toContain(KEY);
    expect(hub.branches()).toEqual(['main']);
  });

  test('has paths of its own, on top of a base that has moved on', async () => {
    const hub = await aGitHub();
    await hub.openPull([
      { [`compatibility-reports/${KEY}/${aReport().id}.json`]: asJson(aReport({ limits: ['In /home/wei/x only.'] })) },
    ]);
    const root = hub.checkout();
    hub.push(OWNER, 'main', [filesOf(merged)]);
    await review(hub, 1, { root });
    expect(hub.git('diff', '--name-status', 'main', COPY)).toBe(
      `A\tcompatibility-reports/release-notes/${aReport().id}.json`,
    );
    expect(JSON.stringify([await hub.comments(1), await hub.pulls()])).not.toContain(KEY);
  });

  test('gets a compare link while Actions may not open pull requests', async () => {
    const hub = await aGitHub();
    await hub.openPull([LEAKING]);
    hub.fail(/^POST \/pulls/, ERRORS.pullRequestsOff);
    await review(hub);
    expect(await onlyComment(hub)).toMatch(
      /compare\/main\.\.\.skill-compat\/copy-1.*Allow GitHub Actions to create and approve pull requests/,
    );
  });

  test('is completed by the next run if one dies after any call', async () => {
    let died = true;
    let calls = 0;
    for (; died; calls++) {
      const hub = await aGitHub();
      await hub.openPull([LEAKING]);
      const options = { event: await hub.validated(1), root: hub.checkout() };
      const faults = [
        hub.fail(/./, ERRORS.badCredentials, { skip: calls, times: 1, carriedOut: true }),
        hub.fail(/./, ERRORS.badCredentials, { skip: calls }),
      ];
      died = await review(hub, 1, options).then(
        () => false,
        () => true,
      );
      for (const end of faults) end();
      await review(hub, 1, options);

      expect(hub.branches()).toEqual(['main', COPY]);
      expect(hub.git('rev-list', '--count', `main..${COPY}`)).toBe('1');
      expect(await hub.pulls()).toHaveLength(2);
      expect(await onlyComment(hub)).toContain('#2 is a scrubbed copy');
    }
    expect(calls).toBeGreaterThan(10);
  }, 900_000);
});

test('a leak outside the registry gets a review', async () => {
  const hub = await aGitHub();
  await hub.openPull([{ 'report.json': Object.values(LEAKING)[0] }]);
  await review(hub);
  expect(await onlyComment(hub)).toMatch(/changes needed.*Revoke the credential first.*misplaced-file.*`secret`/s);
  expect(await onlyComment(hub)).not.toContain(KEY);
});

test('a report that was moved and scrubbed in a second commit becomes a clean copy', async () => {
  const hub = await aGitHub();
  await hub.openPull([{ 'report.json': Object.values(LEAKING)[0] }, { 'report.json': null, ...CLEAN }]);
  await review(hub);
  expect(await onlyComment(hub)).toMatch(/#2 is a scrubbed copy.*secret-in-history/s);
  expect(hub.git('log', '--patch', COPY)).not.toContain(KEY);
});
