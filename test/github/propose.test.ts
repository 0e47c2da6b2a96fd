import { expect, test } from 'vitest';
import { connect, PathTakenError, proposeFiles } from '../../src/github/index.js';
import { readFiles } from '../support/folders.js';
import { aGitHub, ERRORS, OWNER, REPOSITORY, tokenOf } from '../support/github.js';
import { startEmulator } from '../support/github-proxy.js';

const PROPOSAL = { branch: 'bot/one', files: { 'reports/报告.json': '{"é": 1}\n' }, title: 'Add one', body: 'Body' };
const CHANGED = { ...PROPOSAL, files: { 'reports/two.json': '{}\n' }, title: 'Add two' };

test('adds one commit and one pull request, and keeps every other file', async () => {
  const hub = await aGitHub();
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toMatchObject({ status: 'open', number: 1 });
  expect(hub.git('log', '--format=%s', 'main..bot/one')).toBe('Add one');
  await hub.merge(1);
  expect(readFiles(hub.checkout())).toEqual({ 'README.md': '# Registry\n', ...PROPOSAL.files });
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toEqual({ status: 'merged' });
  expect(await proposeFiles(hub.connect(), CHANGED)).toMatchObject({ status: 'open', number: 2 });
});

test('writes nothing the second time, even if the base has moved, and replaces the commit when the files change', async () => {
  const hub = await aGitHub();
  await proposeFiles(hub.connect(), PROPOSAL);
  hub.push(OWNER, 'main', [{ 'other.txt': 'x' }]);
  const writes = hub.writes();
  await proposeFiles(hub.connect(), PROPOSAL);
  expect(hub.writes()).toEqual(writes);

  await proposeFiles(hub.connect(), CHANGED);
  expect(hub.git('log', '--format=%s', '--name-only', 'main..bot/one')).toBe('Add two\n\nreports/two.json');
  expect(await hub.pulls()).toMatchObject([{ title: 'Add two', state: 'open' }]);
});

test.each([false, true])('never overwrites a merged file (tree truncated: %s)', async (truncated) => {
  const hub = await aGitHub({ 'reports/报告.json': 'merged' });
  if (truncated) hub.fail(/^GET \/git\/trees/, { status: 200, data: { tree: [], truncated } });
  await expect(proposeFiles(hub.connect(), PROPOSAL)).rejects.toThrow(PathTakenError);
  expect(hub.writes()).toEqual([]);
});

test('does not open again what a maintainer closed, until it changes', async () => {
  const hub = await aGitHub();
  await proposeFiles(hub.connect(), PROPOSAL);
  await hub.as(OWNER, 'PATCH', '/pulls/1', { state: 'closed' });
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toMatchObject({ status: 'declined', number: 1 });
  expect(await proposeFiles(hub.connect(), CHANGED)).toMatchObject({ status: 'open', number: 2 });
});

test("does not take a fork's pull request from a branch of the same name for its own", async () => {
  const hub = await aGitHub();
  const theirs = await hub.openPull([{ 'x.txt': 'x' }], { login: 'stranger', branch: 'bot/one' });
  hub.fail(/^GET \/pulls/, { status: 200, data: await hub.pulls() }, { times: 1 });
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toMatchObject({ status: 'open', number: theirs + 1 });
});

test('gives a compare link while Actions may not open pull requests', async () => {
  const hub = await aGitHub();
  hub.fail(/^POST \/pulls/, ERRORS.pullRequestsOff, { times: 1 });
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toEqual({
    status: 'not-permitted',
    compareUrl: `${hub.url}/${REPOSITORY}/compare/main...bot/one?expand=1`,
  });
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toMatchObject({ status: 'open' });
});

test('survives a 502 after each write that GitHub has carried out', async () => {
  const hub = await aGitHub();
  for (const call of [/^POST \/git\/trees/, /^POST \/git\/commits/, /^POST \/git\/refs/, /^POST \/pulls/]) {
    hub.fail(call, ERRORS.badGateway, { times: 1, carriedOut: true });
  }
  expect(await proposeFiles(hub.connect(), PROPOSAL)).toMatchObject({ status: 'open', number: 1 });
  expect(hub.writes().filter((line) => line === 'POST /pulls')).toHaveLength(1);
  expect(hub.git('rev-list', '--count', 'main..bot/one')).toBe('1');
});

test('two calls at once leave one pull request', async () => {
  const hub = await aGitHub();
  await Promise.all([proposeFiles(hub.connect(), PROPOSAL), proposeFiles(hub.connect(), PROPOSAL)]);
  expect(await hub.pulls()).toHaveLength(1);
});

test("works with the emulator's own git data, with no proxy of ours in between", async () => {
  const github = connect({ token: tokenOf(OWNER), repository: REPOSITORY, apiUrl: await startEmulator(), secondMs: 1 });
  for (const proposal of [PROPOSAL, PROPOSAL, CHANGED]) {
    expect(await proposeFiles(github, proposal)).toMatchObject({ status: 'open', number: 1 });
  }
  const { data } = await github.api.git.getTree({ ...github.repo, tree_sha: 'bot/one', recursive: 'true' });
  const paths = data.tree.filter(({ type }) => type === 'blob').map(({ path }) => path);
  expect(paths.sort()).toEqual(['README.md', 'reports/two.json']);
});
