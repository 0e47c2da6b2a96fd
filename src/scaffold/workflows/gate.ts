import { posix } from 'node:path';
import { action, checkout, expression, FULL_HISTORY, literal, NO_TOKEN, type Target } from './steps.js';

/** The name of the job that a repository should require before a merge. */
export const REQUIRED_CHECK = 'evidence';

const VALIDATE_WORKFLOW = 'Validate evidence';

export function validate(options: Target): string {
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

export function intake(options: Target): string {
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

export function review(options: Target): string {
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
