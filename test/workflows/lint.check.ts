import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { PROJECT, writeFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';
import { succeed } from '../support/programs.js';

const actionlint = (root) => succeed(root, 'actionlint', ['-no-color']);
const zizmor = (root) => succeed(root, 'zizmor', ['--offline', '--strict-collection', '.github']);

function initialised(...args) {
  const { root } = aRepository({ 'evidence/README.md': '', 'skills/notes/SKILL.md': '' });
  expect(cli(root, ['init', '--weekly', '--runs', ...args]).status).toBe(0);
  return root;
}

test.each([
  ['of this repository', () => PROJECT],
  ['from init, with a published Action', () => initialised('--action', `example-org/skill-compat@${'1a'.repeat(20)}`)],
  ['from init, with a copy of the Action and a registry in a folder', () => initialised('--root', 'evidence')],
])('the workflows %s are clean', (_name, make) => {
  const root = make();
  expect(actionlint(root)).toBe('');
  expect(zizmor(root)).toContain('No findings to report');
});

test('both linters refuse a workflow that runs the text of an issue', () => {
  const root = initialised();
  const steps = '    steps:\n      - run: echo "${{ github.event.issue.body }}"\n';
  writeFiles(root, {
    '.github/workflows/bad.yml': `on: issues\npermissions: {}\njobs:\n  bad:\n    runs-on: ubuntu-latest\n${steps}`,
  });
  expect(() => actionlint(root)).toThrow('potentially untrusted');
  expect(() => zizmor(root)).toThrow('template-injection');
});
