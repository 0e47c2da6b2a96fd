import { expect, test } from 'vitest';
import { BATTERY, carefulModel, filesFor, KEY } from '../harness/batteries.js';
import { aUser } from '../harness/stand-ins.js';
import { aReport, asJson, aToken, filesOf } from '../support/builders.js';
import { cli } from '../support/cli.js';
import { readFiles, writeFiles } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';
import { aGitHub, REPOSITORY } from '../support/github.js';
import { jsonBody } from '../support/github-forms.js';
import { act } from './act.js';

/** What `init` writes, with its copy of the Action. */
function aRegistry(files = {}, ...flags) {
  const { root } = aRepository(files);
  cli(root, ['init', ...flags]);
  return readFiles(root);
}

/** An author's repository, with one skill and its plan. */
function anAuthors(clients) {
  const config = `repository: ${REPOSITORY}\nclients: [${clients}]\n`;
  const files = filesFor({ ...BATTERY, clients: undefined, skill: { name: 'release-notes', source: REPOSITORY } });
  return aGitHub(aRegistry({ ...files, 'skill-compat.yml': config }, '--own-skills', '--weekly', '--runs'));
}

/** A pull request as GitHub presents it: a merge commit under refs/pull. */
function aPullRequest(github, files) {
  github.push('maintainer', 'change', [files], { anew: true });
  const root = github.checkout();
  gitIn(root, ['fetch', 'origin', 'change']);
  gitIn(root, ['merge', '--no-ff', '--message', 'Merge', 'FETCH_HEAD']);
  gitIn(root, ['push', '--force', 'origin', 'HEAD:refs/pull/1/merge']);
  const side = (ref) => ({ ref, sha: github.git('rev-parse', ref) });
  return {
    eventName: 'pull_request',
    event: { number: 1, pull_request: { number: 1, head: side('change'), base: side('main') } },
  };
}

test('validate passes a good report, and fails a leak even if the change disarms its copy of the Action', async () => {
  const github = await aGitHub(aRegistry());
  const good = await act(github, 'validate', aPullRequest(github, filesOf(aReport())), 'refs/pull/1/merge');
  expect(good).toMatchObject({ passed: true, log: expect.stringContaining('Checked 1 file: no findings.') });

  const files = { ...filesOf(aReport({ limits: [aToken()] })), '.github/actions/skill-compat/action.mjs': '' };
  const bad = await act(github, 'validate', aPullRequest(github, files), 'refs/pull/1/merge');
  expect(bad).toMatchObject({
    passed: false,
    log: expect.stringMatching(/title=secret,file=compatibility-reports\/[\w-]+\.json,line=31/),
  });
  expect(bad.log).not.toContain(aToken());
});

test('validate passes the pull request that first adds the Action', async () => {
  const github = await aGitHub();
  const files = aRegistry();
  const pull = aPullRequest(github, files);
  // act reads the workflow from its own checkout, as GitHub does from the pull request's merge commit.
  const checkout = () => {
    const root = github.checkout();
    writeFiles(root, files);
    return root;
  };
  expect(await act({ ...github, checkout }, 'validate', pull, 'refs/pull/1/merge')).toMatchObject({ passed: true });
});

test('intake turns an issue into a pull request', async () => {
  const github = await aGitHub(aRegistry());
  const issue = await github.openIssue(jsonBody(asJson(aReport())), { title: '[JSON] A report' });
  expect(await act(github, 'intake', issue, 'main')).toMatchObject({ passed: true });
  const pulls = await github.pulls();
  expect(pulls).toMatchObject([{ body: expect.stringContaining(`#${issue.number}`) }]);
  expect(github.git('diff', '--name-only', 'main', pulls[0].head.ref)).toMatch(
    /^compatibility-reports\/release-notes\/[\w-]+\.json$/,
  );
});

test("check fails a pull request that breaks a skill's front matter", async () => {
  const github = await anAuthors('claude-code');
  const pull = aPullRequest(github, { 'skills/release-notes/SKILL.md': 'No front matter.\n' });
  expect(await act(github, 'check', pull, 'refs/pull/1/merge', { user: aUser() })).toMatchObject({
    passed: false,
    log: expect.stringContaining('title=no-longer-listed,file=skills/release-notes/SKILL.md'),
  });
});

test('the scheduled workflows each open one pull request, and the README follows their merge', async () => {
  const github = await anAuthors('claude-code');
  const [user, schedule] = [aUser(undefined, carefulModel), { eventName: 'schedule', event: {} }];
  const secrets = { SKILL_COMPAT_KEY_CLAUDE_CODE: KEY, SKILL_COMPAT_KEY_CODEX: 'not for this client' };
  for (const workflow of ['refresh', 'run']) {
    const { passed, log } = await act(github, workflow, schedule, 'main', { user, secrets });
    expect(passed, log).toBe(true);
  }
  expect(user.starts().at(-1).env.ANTHROPIC_API_KEY).toBe(KEY);
  await github.merge(2);
  const { passed, log } = await act(github, 'readme', { eventName: 'push', event: {} }, 'main');
  expect(passed, log).toBe(true);
  expect((await github.pulls()).map(({ title }) => title)).toEqual([
    'Refresh the probes: no change',
    'Add a report on release-notes in claude-code',
    'Update the table of results',
  ]);
});
