// Real clients are started in two steps: fetch them, and then run them with no network and none of your variables.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { importSource, ROOT } from '../lib/source.mjs';

const { DRIVEN_CLIENTS } = await importSource('src/clients/index.ts');
const DRIVERS = Object.fromEntries(DRIVEN_CLIENTS.map(({ name, driver }) => [name, driver]));

export const PINNED = Object.fromEntries(DRIVEN_CLIENTS.map(({ name, driver }) => [name, driver.npm.testedVersion]));

const CACHE = join(ROOT, '.tools', 'cache');

export function chosenClients(names) {
  const unknown = names.find((name) => !Object.hasOwn(PINNED, name));
  if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PINNED).join(', ')}.`);
  return names.length > 0 ? names : Object.keys(PINNED);
}

/** Fetches the clients, runs Node with `args` in a network namespace of its own, and gives its exit code. */
export function fetchThenRunOffline(clients, args, variables = {}) {
  if (process.platform !== 'linux') throw new Error('This needs Linux, for its network namespaces.');
  for (const name of clients) {
    const missing = DRIVERS[name].needs?.find((program) => spawnSync(program, ['--version']).error);
    if (missing) throw new Error(`${name} does not work offline without \`${missing}\`. Put it on the PATH.`);
  }
  const home = mkdtempSync(join(tmpdir(), 'skill-compat-offline-'));
  try {
    const fetch = ['run', '--root', home, '--fetch-only', ...clients.map((name) => `--client=${name}@${PINNED[name]}`)];
    const fetchEnv = { ...process.env, SKILL_COMPAT_HOME: '', XDG_CACHE_HOME: CACHE };
    execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...fetch], { env: fetchEnv, stdio: 'inherit' });

    const namespace = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
    const withLoopback = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
    const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, HOME: home, XDG_CACHE_HOME: CACHE, ...variables };
    const command = [...namespace, ...withLoopback, process.execPath, ...args];
    const { status, error } = spawnSync('unshare', command, { cwd: ROOT, env, stdio: 'inherit' });
    if (error) throw error;
    return status ?? 1;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export function assertOffline() {
  if (Object.keys(networkInterfaces()).join() !== 'lo' || process.env.XDG_CACHE_HOME !== CACHE)
    throw new Error('Real clients are started only through scripts/clients/check.mjs or record.mjs.');
}
