import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PINS } from '../../src/scaffold/pins.js';
import { aReport, asJson, aToken, filesOf } from '../support/builders.js';
import { cli } from '../support/cli.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';
import { aGitHub, REPOSITORY, tokenOf } from '../support/github.js';
import { jsonBody } from '../support/github-forms.js';

/** Stands in for actions/checkout, which act would have to download. It honours `ref`, `path` and `fetch-depth`. */
const CHECKOUT = `name: checkout
inputs: { ref: { default: '' }, path: { default: . }, fetch-depth: { default: '1' }, persist-credentials: { default: 'true' } }
runs:
  using: composite
  steps:
    - shell: bash
      env: { REF: '\${{ inputs.ref }}', FOLDER: '\${{ inputs.path }}', DEPTH: '\${{ inputs.fetch-depth }}' }
      run: |
        git init --quiet "$FOLDER" && cd "$FOLDER" && git remote add origin "$SERVER_REPOSITORY"
        git fetch --quiet $([ "$DEPTH" = 0 ] || echo "--depth=$DEPTH") origin "\${REF:-$EVENT_REF}"
        git checkout --quiet FETCH_HEAD
`;

/** What `init` writes, with its copy of the Action. */
function aRegistry() {
  const { root } = aRepository();
  cli(root, ['init']);
  return readFiles(root);
}

function act(github, workflow, { eventName, event }, ref) {
  const project = github.checkout();
  gitIn(project, ['remote', 'set-url', 'origin', `https://github.com/${REPOSITORY}`]);
  const home = aFolder({ 'event.json': JSON.stringify(event), 'checkout/action.yml': CHECKOUT });
  const variables = { ...github.env, SERVER_REPOSITORY: github.bare, EVENT_REF: ref };
  const args = [
    [
      eventName,
      '--eventpath',
      join(home, 'event.json'),
      '--workflows',
      `.github/workflows/skill-compat-${workflow}.yml`,
    ],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--no-cache-server', '--artifact-server-addr', '127.0.0.1', '--no-skip-checkout'],
    ['--local-repository', `${PINS.checkout.split(' ')[0]}=${join(home, 'checkout')}`],
    ['--secret', `GITHUB_TOKEN=${tokenOf('actions')}`],
    Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ].flat();
  // act does not quote the paths of its own scripts.
  const env = { PATH: process.env.PATH, HOME: aFolder({}, 'skill-compat-act-'), ACT_DISABLE_VERSION_CHECK: '1' };
  return new Promise((resolve) => {
    execFile('act', args, { cwd: project, env }, (error, stdout, stderr) =>
      resolve({ passed: !error, log: stdout + stderr }),
    );
  });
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
