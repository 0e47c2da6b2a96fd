import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { SANDBOX_PACKAGE } from '../../src/exec/sandbox.js';
import { installerVersionFor } from '../../src/harness/installer.js';
import { aFolder, PROJECT, writeFiles } from '../support/folders.js';
import { startCli } from './support.js';

export const TRANSCRIPTS = join(PROJECT, 'test/fixtures/transcripts');

/** Asks for the stand-in. A client is named without a version only together with `pathWithClient` or an empty PATH. */
export const CLIENT = 'claude-code@9.0.0';

const script = (name) => readFileSync(join(PROJECT, 'test/harness/stand-ins', `${name}.mjs`), 'utf8');

/**
 * A user whose cache holds stand-ins for the installer, a client and a sandbox that does not start, so that nothing is
 * fetched and nothing real starts. `model` is a function that stands alone: see `stand-ins/model.mjs`.
 */
export function aUser(fault = undefined, model = undefined) {
  const home = aFolder();
  const log = join(home, 'starts.jsonl');
  const installer = `cache/npm/skills/${installerVersionFor(process.versions.node)}/node_modules/skills`;
  const client = 'cache/npm/@anthropic-ai/claude-code/9.0.0/node_modules/@anthropic-ai/claude-code';
  const sandbox = `cache/npm/${SANDBOX_PACKAGE.name}/${SANDBOX_PACKAGE.version}/node_modules/${SANDBOX_PACKAGE.name}`;
  const main = join(home, client, 'main.mjs');
  writeFiles(home, {
    [`${installer}/package.json`]: '{ "bin": { "skills": "main.mjs" } }',
    [`${installer}/main.mjs`]: script('installer'),
    [`${client}/package.json`]: '{ "bin": { "claude": "main.mjs" } }',
    [`${client}/main.mjs`]: script('client'),
    [`${client}/model.mjs`]: script('model'),
    [`${sandbox}/package.json`]: '{ "type": "module" }',
    [`${sandbox}/dist/index.js`]: 'throw new Error("This is a stand-in.");',
    [`${client}/settings.json`]: JSON.stringify({
      fault,
      log,
      model: model?.toString(),
      transcripts: join(TRANSCRIPTS, 'claude-code'),
    }),
    'bin/claude': `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n`,
    'bin/claude.cmd': `@"${process.execPath}" "%~dp0..\\${client.replaceAll('/', '\\')}\\main.mjs" %*\r\n`,
    'npm/npm': '#!/bin/sh\necho 9.0.0\n',
    'npm/npm.cmd': '@echo 9.0.0\r\n',
  });
  for (const file of ['bin/claude', 'npm/npm']) chmodSync(join(home, file), 0o755);
  const { PATH, PATHEXT, SystemRoot, ComSpec } = process.env;
  const env = { PATH, PATHEXT, SystemRoot, ComSpec, HOME: home, USERPROFILE: home, SKILL_COMPAT_HOME: home };
  const start = (root, args, more = {}) => startCli(root, args, { ...env, ...more });
  return {
    home,
    env,
    pathWithClient: join(home, 'bin'),
    /** Its npm says that the stand-in is the newest release. */
    pathWithNpm: join(home, 'npm') + delimiter + PATH,
    start,
    /** Whether a file of this name is in the home, which the model can ask. */
    flag: (name, isSet = true) => (isSet ? writeFiles(home, { [name]: '' }) : rmSync(join(home, name))),
    cli: (root, args, more = {}) => start(root, args, more).done,
    /** What the client was given, each time that it was started with a task. */
    starts: () =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .split('\n')
            .slice(0, -1)
            .map((line) => JSON.parse(line))
        : [],
  };
}

/** A killed process whose parent has gone stays in the table until the system reaps it, but no longer runs. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/^State:\s*Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}
