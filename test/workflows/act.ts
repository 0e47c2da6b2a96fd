import { execFile } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PINS } from '../../src/scaffold/pins.js';
import { aFolder } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { REPOSITORY, tokenOf } from '../support/github.js';

function composite(inputs, script) {
  const env = Object.fromEntries(
    Object.keys(inputs).map((name) => [`IN_${name.toUpperCase().replace('-', '_')}`, `\${{ inputs.${name} }}`]),
  );
  const declared = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, { default: value }]));
  return JSON.stringify({
    name: 'stand-in',
    inputs: declared,
    runs: { using: 'composite', steps: [{ shell: 'bash', env, run: script }] },
  });
}

/** For GitHub's own actions, which act would have to download. Artifacts are folders under `$ARTIFACTS`. */
const STAND_INS = {
  checkout: composite(
    { ref: '', path: '.', 'fetch-depth': '1' },
    `git init --quiet "$IN_PATH" && cd "$IN_PATH" && git remote add origin "$SERVER_REPOSITORY"
     git fetch --quiet $([ "$IN_FETCH_DEPTH" = 0 ] || echo "--depth=$IN_FETCH_DEPTH") origin "\${IN_REF:-$EVENT_REF}"
     git checkout --quiet FETCH_HEAD`,
  ),
  setupNode: composite({}, 'true'),
  uploadArtifact: composite(
    { name: '', path: '' },
    `[ -e "$IN_PATH" ] || exit 0
     mkdir "$ARTIFACTS/$IN_NAME"
     if [ -d "$IN_PATH" ]; then cp -R "$IN_PATH/." "$ARTIFACTS/$IN_NAME"; else cp "$IN_PATH" "$ARTIFACTS/$IN_NAME"; fi`,
  ),
  downloadArtifact: composite(
    { name: '', pattern: '', path: '' },
    `shopt -s nullglob; mkdir -p "$IN_PATH"
     for each in "$ARTIFACTS"/$IN_NAME$IN_PATTERN; do cp -R "$each/." "$IN_PATH"; done`,
  ),
};

/** Runs one of a repository's workflows on this machine. `sudo` does nothing, so that no step changes the machine. */
export function act(github, workflow, { eventName, event }, ref, { user = undefined, secrets = {} } = {}) {
  const project = github.checkout();
  gitIn(project, ['remote', 'set-url', 'origin', `https://github.com/${REPOSITORY}`]);
  const home = aFolder({
    'event.json': JSON.stringify(event),
    'bin/sudo': '#!/bin/sh\n',
    ...Object.fromEntries(Object.entries(STAND_INS).map(([name, text]) => [`${name}/action.yml`, text])),
  });
  chmodSync(join(home, 'bin/sudo'), 0o755);
  const variables = {
    ...github.env,
    SERVER_REPOSITORY: github.bare,
    EVENT_REF: ref,
    ARTIFACTS: aFolder(),
    SKILL_COMPAT_HOME: user?.home ?? home,
    GIT_ALLOW_PROTOCOL: 'file:http',
  };
  const each = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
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
    Object.keys(STAND_INS).flatMap((name) => ['--local-repository', `${PINS[name].split(' ')[0]}=${join(home, name)}`]),
    each('--secret', { GITHUB_TOKEN: tokenOf('actions'), ...secrets }),
    each('--env', variables),
  ].flat();
  const PATH = join(home, 'bin') + delimiter + (user?.pathWithNpm ?? process.env.PATH);
  // act does not quote the paths of its own scripts.
  const env = { PATH, HOME: aFolder({}, 'skill-compat-act-'), ACT_DISABLE_VERSION_CHECK: '1' };
  return new Promise((resolve) => {
    execFile('act', args, { cwd: project, env }, (error, stdout, stderr) =>
      resolve({ passed: !error, log: stdout + stderr }),
    );
  });
}
