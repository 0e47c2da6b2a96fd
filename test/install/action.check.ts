import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { aReport, aToken, filesOf } from '../support/builders.js';
import { aFolder, PROJECT, readFiles, writeFiles } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { aCloneOfTheProject, succeed } from '../support/programs.js';
import { runAction } from '../support/runner.js';

const contradiction = () => aFolder(filesOf(aReport({ limits: ['none'] })));
const CAUGHT = {
  status: 1,
  outputs: { valid: 'false', errors: '1' },
  commands: [{ name: 'error', title: 'empty-limits' }],
};

/** A PATH whose `npm` runs these shell commands before the real one, and the folder that it is in. */
function npmThat(commands) {
  const folder = aFolder();
  writeFiles(folder, { npm: `#!/bin/sh\n${commands}\nexec "${succeed(folder, 'which', ['npm']).trim()}" "$@"\n` });
  chmodSync(join(folder, 'npm'), 0o755);
  return { folder, PATH: `${folder}${delimiter}${process.env.PATH}` };
}

test('a release tag holds the bundle and its licences, and runs with no node_modules', async () => {
  const clone = aCloneOfTheProject();
  symlinkSync(join(PROJECT, 'node_modules'), join(clone, 'node_modules'));
  const git = (...args) => gitIn(clone, args);
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('remote', 'add', 'origin', 'https://github.com/example-org/skill-compat.git');
  const main = git('rev-parse', 'main');

  // The next test installs from the lockfile. Here the project's own install stands in for that.
  const { PATH } = npmThat(`[ "$1" = ci ] && exec ln -s "${join(PROJECT, 'node_modules')}" node_modules`);
  const { version } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
  const [tag, major] = [`v${version}`, `v${Number.parseInt(version, 10)}`];
  git('tag', major);
  expect(succeed(clone, 'node', ['scripts/release'], { PATH })).toContain(`git push origin ${tag} +${major}`);
  expect(git('rev-parse', major)).toBe(git('rev-parse', `${tag}^{commit}`));
  expect([git('rev-parse', 'main'), git('status', '--porcelain'), git('ls-files', 'dist')]).toEqual([main, '', '']);
  expect(() => succeed(clone, 'node', ['scripts/release'])).toThrow('Raise the version');

  const action = aFolder();
  gitIn(action, ['clone', '--branch', tag, clone, '.']);
  for (const library of [
    '@actions/core',
    '@octokit/rest',
    'ajv',
    'yaml',
    '@secretlint/secretlint-rule-preset-recommend',
  ]) {
    expect(readFileSync(join(action, 'dist/licenses.txt'), 'utf8')).toMatch(new RegExp(`^${library} \\d`, 'm'));
  }
  expect(await runAction(contradiction(), { action })).toMatchObject(CAUGHT);
  const registry = aFolder(filesOf(aReport()));
  expect((await runAction(registry, { action, inputs: { command: 'site' } })).status).toBe(0);
  expect([existsSync(join(registry, '_site/index.html')), existsSync(join(action, 'node_modules'))]).toEqual([
    true,
    false,
  ]);

  succeed(registry, 'node', [join(action, 'dist/cli.js'), 'init']);
  expect(readFiles(registry)['.github/workflows/skill-compat-intake.yml']).toContain(
    `uses: example-org/skill-compat@${tag}\n`,
  );
  succeed(registry, 'node', [
    join(action, 'dist/cli.js'),
    'init',
    '--force',
    '--action',
    `example-org/skill-compat@${major}`,
  ]);
  expect(succeed(registry, 'node', [join(action, 'dist/cli.js'), 'init', '--force'])).toContain('Nothing was written');
});

test('a plain clone builds itself, with no install script and without the token', async () => {
  const action = aCloneOfTheProject();
  const { folder: spy, PATH } = npmThat('{ echo "$@"; env; } > "$(dirname "$0")/seen"');

  const token = aToken();
  const { HOME, NODE_EXTRA_CA_CERTS } = process.env;
  const env = {
    HOME,
    NODE_EXTRA_CA_CERTS,
    PATH,
    GITHUB_TOKEN: token,
    ACTIONS_RUNTIME_TOKEN: token,
  };
  expect(await runAction(contradiction(), { action, inputs: { token }, env })).toMatchObject(CAUGHT);
  const seen = readFileSync(join(spy, 'seen'), 'utf8');
  expect([/^ci --ignore-scripts/.test(seen), seen.includes(token)]).toEqual([true, false]);
});
