import { action, checkout, FULL_HISTORY, NEWER_NODE, NO_TOKEN, type Target } from './steps.js';

export function check(options: Target): string {
  return `# Shows what a pull request does to this repository's skills in each client. It needs no account and no secret.
# It has no path filter, so that it can be a required check. If no skill changes, it starts no client.
name: Check skills

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: skill-compat-check-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  skills:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
${checkout(FULL_HISTORY)}
${NEWER_NODE}
${action(options, 'check', NO_TOKEN)}
`;
}
