import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { locateClient, wantedClient } from '../../src/harness/client-program.js';
import { aFolder } from '../support/folders.js';

const PACKAGE = 'cache/npm/@earendil-works/pi-coding-agent/9.0.0/node_modules/@earendil-works/pi-coding-agent';
const job = { progress() {}, signal: new AbortController().signal };

afterEach(() => vi.unstubAllEnvs());

function piThatNeeds(node, version) {
  const home = aFolder({
    [`${PACKAGE}/package.json`]: JSON.stringify({ bin: { pi: 'cli.js' }, engines: { node } }),
    [`${PACKAGE}/cli.js`]: '',
  });
  mkdirSync(join(home, 'bin'));
  chmodSync(join(home, PACKAGE, 'cli.js'), 0o755);
  symlinkSync(join(home, PACKAGE, 'cli.js'), join(home, 'bin/pi'));
  vi.stubEnv('SKILL_COMPAT_HOME', home);
  vi.stubEnv('PATH', join(home, 'bin'));
  return locateClient(wantedClient('pi').client, version, job);
}

test.each([
  ['npm', '9.0.0'],
  ['the PATH', undefined],
])('a client from %s says so if it needs a newer Node', async (_, version) => {
  await expect(piThatNeeds('>=99.1.0', version)).rejects.toThrow(
    `Pi needs Node >=99.1.0, and this is Node ${process.versions.node}. Run skill-compat on a newer Node.`,
  );
  expect((await piThatNeeds('>=20', version)).name).toBe('pi');
});
