// The Action's entry. A release tag holds the bundle. Any other ref has none, so it is built here first.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const bundle = new URL('dist/action.js', import.meta.url);

// Only what npm needs in order to reach its registry. The token and the runner's own variables stay out.
const PASSED_ON =
  /^(?:HOME|USERPROFILE|APPDATA|LOCALAPPDATA|SystemRoot|ComSpec|PATHEXT|TMPDIR|TEMP|TMP|(?:https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|npm_config_(?:registry|cache|cafile|(?:prefer_)?offline))$/i;

function run(program, args, shell = false) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
  // The runner's own Node comes last, for a machine that has no other.
  env.PATH = `${process.env.PATH}${delimiter}${dirname(process.execPath)}`;
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  return spawnSync(program, args, { cwd, env, shell, stdio: 'inherit' }).status === 0;
}

function build() {
  console.log('This ref holds no bundle, so the Action is building itself. A release tag starts faster.');
  const install = ['ci', '--ignore-scripts', '--include=dev', '--no-audit'];
  // On Windows npm is a batch file, which only a shell can start.
  return run('npm', install, process.platform === 'win32') && run(process.execPath, ['scripts/build.mjs']);
}

if (existsSync(bundle) || build()) {
  await import(bundle.href);
} else {
  console.log('::error::The Action could not build itself. Use a release tag, or let this runner reach npm.');
  process.exitCode = 2;
}
