import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { PROJECT } from './support/folders.js';

test('the committed files that are derived from the source are current', () => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/generate.mjs', '--check'], {
    cwd: PROJECT,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
