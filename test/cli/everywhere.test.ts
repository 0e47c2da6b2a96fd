import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { cli } from '../support/cli.js';
import { aFolder, PROJECT } from '../support/folders.js';

test.each(Object.keys(COMMANDS))('%s --help has an example, and the command takes --root', (name) => {
  const { status, stdout } = cli(aFolder(), [name, '--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\\n  skill-compat ${name}\\b`));
  expect(stdout).toContain('--root');
});

test.each([['validate'], ['query', '--format', 'csv'], ['query', 'release-notes'], ['queue']])(
  '%s says the same in any locale and time zone',
  (...args) => {
    const root = join(PROJECT, 'test/fixtures/stored-v1');
    const places = [
      { TZ: 'UTC', LC_ALL: 'C' },
      { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' },
      { TZ: 'Pacific/Pago_Pago', LC_ALL: 'zh_CN.UTF-8' },
    ];
    const [first, ...others] = places.map((env) => cli(root, args, { env }));
    expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/release-notes|Checked 8/) });
    expect(others).toEqual([first, first]);
  },
);
