import { posix } from 'node:path';
import { InputError } from '../format/errors.js';
import { quote } from '../format/problem.js';
import { PINS } from './pins.js';

export interface WorkflowOptions {
  /** `owner/repo@ref`, or the Action's folder in the repository, starting with `./`. */
  action: string;
  defaultBranch: string;
  /** The registry's folder, relative to the top of the repository. */
  root: string;
  /** The clients for the weekly probes. Without any there is no such workflow. */
  weekly?: readonly string[] | undefined;
}

/** The name of the job that a repository should require before a merge. */
export const REQUIRED_CHECK = 'evidence';

const VALIDATE_WORKFLOW = 'Validate evidence';
const REFRESH_WORKFLOW = 'Refresh evidence';

/** Each workflow's path and text. Every job asks for only the permissions that it uses. */
export function workflowFiles(options: WorkflowOptions): Record<string, string> {
  const workflows = { validate, intake, review, site, ...(options.weekly?.length ? { refresh } : {}) };
  return Object.fromEntries(
    Object.entries(workflows).map(([name, write]) => [`.github/workflows/skill-compat-${name}.yml`, write(options)]),
  );
}

const expression = (text: string) => `\${{ ${text} }}`;

/** A folder's or a branch's name as YAML that is only text. */
function literal(text: string): string {
  if (text.includes('${{'))
    throw new InputError(`${quote(text)} would be read as an expression in a workflow. Rename it.`);
  return /^[a-z][\w/-]*$/i.test(text) && !/^(?:y|n|yes|no|on|off|true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text);
}

function step(uses: string, inputs: Record<string, string | number | boolean | undefined>): string {
  const lines = Object.entries(inputs).flatMap(([name, value]) =>
    value === undefined ? [] : [`          ${name}: ${value}`],
  );
  return [`      - uses: ${uses}`, ...(lines.length > 0 ? ['        with:', ...lines] : [])].join('\n');
}

const checkout = (inputs = {}) => step(PINS.checkout, { ...inputs, 'persist-credentials': false });
const FULL_HISTORY = { 'fetch-depth': 0 };
const NO_TOKEN = { token: '""' };

function action(
  { action: uses, root }: Pick<WorkflowOptions, 'action' | 'root'>,
  command: string,
  inputs = {},
): string {
  return step(uses, { command, root: root === '.' ? undefined : literal(root), ...inputs });
}

function validate(options: WorkflowOptions): string {
  const base = expression('github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.sha');
  const steps = options.action.startsWith('./')
    ? [
        checkout({ path: 'change', ...FULL_HISTORY }),
        "      # The Action's code comes from the base, so that a change cannot alter its own check.",
        checkout({ path: 'base', ref: base }),
        ...(options.action === './' ? [] : [copyIfBaseLacks(options.action)]),
        action(
          {
            action: `./${posix.join('base', options.action)}`.replace(/\/$/, ''),
            root: posix.join('change', options.root),
          },
          'validate',
          NO_TOKEN,
        ),
      ]
    : [checkout(FULL_HISTORY), action(options, 'validate', NO_TOKEN)];
  return `# The gate. It has no path filter, because a required check that is skipped never finishes.
name: ${VALIDATE_WORKFLOW}

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # the title and the description are scanned too
  merge_group:
  push:
    branches: [${literal(options.defaultBranch)}]

permissions: {}

jobs:
  ${REQUIRED_CHECK}:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
${steps.join('\n')}
`;
}

function copyIfBaseLacks(action: string): string {
  const [inBase, inChange] = ['base', 'change'].map((side) => posix.join(side, action));
  return `      # Only for the pull request that first adds the Action.
      - run: test -e ${inBase} || { mkdir -p ${inBase} && cp -R ${inChange}/. ${inBase}; }`;
}

function intake(options: WorkflowOptions): string {
  return `# Turns an issue form into a pull request. It is not gated on a label, since GitHub skips one that does not exist.
name: Take in evidence

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment: # only to redact leaks, in the threads that are about evidence
    types: [created, edited]

permissions: {}

# One group for each issue: a shared group would drop submissions that arrive together.
concurrency:
  group: skill-compat-issue-${expression('github.event.issue.number')}-${expression('github.event_name')}

jobs:
  intake:
    runs-on: ubuntu-latest
    timeout-minutes: 70 # long enough to wait out an hourly rate limit
    permissions:
      contents: write # the branch
      issues: write # the comment, and redacting the issue
      pull-requests: write
    steps:
${checkout(FULL_HISTORY)}
${action(options, 'intake')}
`;
}

function review(options: WorkflowOptions): string {
  return `# Comments on a pull request, a fork's too. It runs the default branch's code, reads the pull request only as git
# objects, and takes nothing from the run that started it.
name: Review evidence

on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [${VALIDATE_WORKFLOW}]
    types: [completed]

permissions: {}

concurrency:
  group: skill-compat-review-${expression('github.event.workflow_run.head_repository.id')}-${expression('github.event.workflow_run.head_branch')}

jobs:
  review:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 70 # long enough to wait out an hourly rate limit
    permissions:
      contents: write # the branch of a scrubbed copy
      pull-requests: write
    steps:
${checkout(FULL_HISTORY)}
${action(options, 'review')}
`;
}

function site(options: WorkflowOptions): string {
  return `# It has no schedule: after 60 quiet days GitHub disables a scheduled workflow whole, for pushes too.
name: Publish the site

on: # zizmor: ignore[dangerous-triggers]
  push:
    branches: [${literal(options.defaultBranch)}]
  # Results go stale with time, so it also follows the weekly probes. It takes nothing from their run.
  workflow_run:
    workflows: [${REFRESH_WORKFLOW}]
    types: [completed]
  workflow_dispatch:

permissions: {}

concurrency:
  group: skill-compat-site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      # The full history shows when each plan was published.
${checkout(FULL_HISTORY)}
${action(options, 'site', NO_TOKEN)}
${step(PINS.uploadPages, { path: '_site', 'include-hidden-files': true })}

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write # proves to Pages where the site came from
    environment:
      name: github-pages
      url: ${expression('steps.deploy.outputs.page_url')}
    steps:
      - id: deploy
        uses: ${PINS.deployPages}
`;
}

function refresh(options: WorkflowOptions): string {
  const temporary = expression('runner.temp');
  const client = expression('matrix.client');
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
  # Hands the repository on, so that the jobs which run other people's code need no token, even if it is private.
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
${checkout(FULL_HISTORY)}
      - run: tar --create --file "$RUNNER_TEMP/registry.tar" .
${step(PINS.uploadArtifact, { name: 'registry', path: `${temporary}/registry.tar`, 'retention-days': 1 })}

  probe:
    needs: pack
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions: {}
    strategy:
      fail-fast: false
      matrix:
        client: [${options.weekly?.map(literal).join(', ')}]
    steps:
${step(PINS.downloadArtifact, { name: 'registry', path: temporary })}
      - run: tar --extract --file "$RUNNER_TEMP/registry.tar"
${action(options, 'probe', { client, out: `${temporary}/probes`, ...NO_TOKEN })}
${step(PINS.uploadArtifact, { name: `probes-${client}`, path: `${temporary}/probes`, 'if-no-files-found': 'ignore', 'retention-days': 1 })}

  propose:
    needs: probe
    # One client that cannot be installed must not hold back the others.
    if: ${expression('!cancelled()')}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # the branch
      pull-requests: write
    steps:
${checkout()}
${step(PINS.downloadArtifact, { pattern: 'probes-*', path: `${temporary}/probes`, 'merge-multiple': true })}
${action(options, 'refresh', { from: `${temporary}/probes` })}
`;
}
