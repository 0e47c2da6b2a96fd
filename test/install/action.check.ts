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

test('a release tag holds the bundle and its licences, and runs with no node_modules', async () => {
  const clone = aCloneOfTheProject();
  symlinkSync(join(PROJECT, 'node_modules'), join(clone, 'node_modules'));
  const git = (...args) => gitIn(clone, args);
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('remote', 'add', 'origin', 'https://github.com/example-org/skill-compat.git');
  const main = git('rev-parse', 'main');

  succeed(clone, 'node', ['scripts/release']);
  expect([git('rev-parse', 'main'), git('status', '--porcelain'), git('ls-files', 'dist')]).toEqual([main, '', '']);
  expect(() => succeed(clone, 'node', ['scripts/release'])).toThrow('Raise the version');

  const tag = git('tag');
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
});

test('a plain clone builds itself, with no install script and without the token', async () => {
  const action = aCloneOfTheProject();
  const spy = aFolder();
  const npm = succeed(spy, 'which', ['npm']).trim();
  writeFiles(spy, { npm: `#!/bin/sh\n{ echo "$@"; env; } > "${spy}/seen"\nexec "${npm}" "$@"\n` });
  chmodSync(join(spy, 'npm'), 0o755);

  const token = aToken();
  const { HOME, NODE_EXTRA_CA_CERTS, PATH } = process.env;
  const env = {
    HOME,
    NODE_EXTRA_CA_CERTS,
    PATH: `${spy}${delimiter}${PATH}`,
    GITHUB_TOKEN: token,
    ACTIONS_RUNTIME_TOKEN: token,
  };
  expect(await runAction(contradiction(), { action, inputs: { token }, env })).toMatchObject(CAUGHT);
  const seen = readFileSync(join(spy, 'seen'), 'utf8');
  expect([/^ci --ignore-scripts/.test(seen), seen.includes(token)]).toEqual([true, false]);
});
