import { PINS } from '../pins.js';
import {
  action,
  checkout,
  expression,
  FULL_HISTORY,
  literal,
  NEWER_NODE,
  NO_TOKEN,
  step,
  type Target,
} from './steps.js';

export const REFRESH_WORKFLOW = 'Refresh evidence';

const TEMPORARY = expression('runner.temp');
const CLIENT = expression('matrix.client');
const REPORTS = `${TEMPORARY}/reports`;

const PACK_JOB = `  # Hands the repository on, so that the jobs which run other people's code need no token, even if it is private.
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
${checkout(FULL_HISTORY)}
      - run: tar --create --file "$RUNNER_TEMP/registry.tar" .
${step(PINS.uploadArtifact, { name: 'registry', path: `${TEMPORARY}/registry.tar`, 'retention-days': 1 })}`;

/** A job for each client, up to the steps that are its own. */
const inEachClient = (clients: readonly string[]) => `    needs: pack
    runs-on: ubuntu-latest
    permissions: {}
    strategy:
      fail-fast: false
      matrix:
        client: [${clients.map(literal).join(', ')}]
    steps:
${step(PINS.downloadArtifact, { name: 'registry', path: TEMPORARY })}
      - run: tar --extract --file "$RUNNER_TEMP/registry.tar"
${NEWER_NODE}`;

const handOn = (days: number) =>
  `${step(PINS.uploadArtifact, { name: `reports-${CLIENT}`, path: REPORTS, 'if-no-files-found': 'ignore', 'retention-days': days })}
        if: always() # what was finished before an error is kept`;

const proposeJob = (options: Target, after: string, command: string) => `  propose:
    needs: ${after}
    # One client that fails must not hold back the others.
    if: ${expression('!cancelled()')}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the branch
      pull-requests: write
    steps:
${checkout()}
${step(PINS.downloadArtifact, { pattern: 'reports-*', path: REPORTS, 'merge-multiple': true })}
${action(options, command, { from: REPORTS })}`;

export function refresh(options: Target, clients: readonly string[]): string {
  return `# Each week, probes the skills in skill-compat.yml in each client's newest release, and proposes what changed.
name: ${REFRESH_WORKFLOW}

on:
  schedule:
    - cron: 17 3 * * 1
  workflow_dispatch:

permissions: {}

concurrency:
  group: skill-compat-refresh

jobs:
${PACK_JOB}

  probe:
    timeout-minutes: 180
${inEachClient(clients)}
${action(options, 'probe', { client: CLIENT, out: REPORTS, ...NO_TOKEN })}
${handOn(1)}

${proposeJob(options, 'probe', 'refresh')}
`;
}

/** One secret for each client, so that no key is spent unasked, or sent to another vendor. */
export const secretFor = (client: string): string => `SKILL_COMPAT_KEY_${client.toUpperCase().replace(/\W/g, '_')}`;

export const RUN_ENVIRONMENT = 'skill-compat-run';

export function run(options: Target, clients: readonly string[]): string {
  // Each is named, because with an index GitHub would send every secret to the job.
  const keys = clients.map((client) => `matrix.client == '${client}' && secrets.${secretFor(client)}`);
  const inputs = {
    client: CLIENT,
    key: `>-\n            ${expression([...keys, "''"].join('\n            || '))}`,
    plans: expression('inputs.plans'),
    model: expression('vars.SKILL_COMPAT_MODELS'),
    allow: expression("vars.SKILL_COMPAT_ALLOW || 'write,commands'"),
    'max-runs': expression('vars.SKILL_COMPAT_MAX_RUNS || 100'),
    'max-tokens': expression('vars.SKILL_COMPAT_MAX_TOKENS || 5000000'),
    out: REPORTS,
  };
  return `# Runs the merged plans that wait in the queue, in each client that has a key, and proposes the reports.
# The limits hold for each client. The jobs that hold a key hold no token.
name: Run the queue

on:
  schedule:
    - cron: 17 3 * * 2
  workflow_dispatch:
    inputs:
      plans:
        description: The ids of merged plans, to run in place of the queue

permissions: {}

concurrency:
  group: skill-compat-run

jobs:
${PACK_JOB}

  run:
    environment: ${RUN_ENVIRONMENT} # holds the keys; limit it to the default branch
    timeout-minutes: 330
${inEachClient(clients)}
      - name: Install what the sandbox needs
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes --no-install-recommends bubblewrap socat ripgrep
          sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
${action(options, 'run', { ...inputs, ...NO_TOKEN })}
        timeout-minutes: 300
${handOn(30)}

${proposeJob(options, 'run', 'propose')}
`;
}
