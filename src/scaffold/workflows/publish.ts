import { PINS } from '../pins.js';
import { REFRESH_WORKFLOW } from './scheduled.js';
import { action, checkout, expression, FULL_HISTORY, literal, NO_TOKEN, step, type Target } from './steps.js';

const whenResultsChange = ({ defaultBranch }: Target) => `on: # zizmor: ignore[dangerous-triggers]
  push:
    branches: [${literal(defaultBranch)}]
  # Results go stale with time, so it also follows the weekly probes. It takes nothing from their run.
  workflow_run:
    workflows: [${REFRESH_WORKFLOW}]
    types: [completed]
  workflow_dispatch:`;

export function site(options: Target): string {
  return `# It has no schedule: after 60 quiet days GitHub disables a scheduled workflow whole, for pushes too.
name: Publish the site

${whenResultsChange(options)}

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

export function readme(options: Target): string {
  return `# Keeps the table of results in README.md current, with one pull request that follows the default branch.
name: Update the README's results

${whenResultsChange(options)}

permissions: {}

concurrency:
  group: skill-compat-readme

jobs:
  readme:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write # the branch
      pull-requests: write
    steps:
${checkout()}
${action(options, 'readme')}
`;
}
