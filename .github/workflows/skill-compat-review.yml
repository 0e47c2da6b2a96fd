# Comments on a pull request, a fork's too. It runs the default branch's code, reads the pull request only as git
# objects, and takes nothing from the run that started it.
name: Review evidence

on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [Validate evidence]
    types: [completed]

permissions: {}

concurrency:
  group: skill-compat-review-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  review:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 70 # long enough to wait out an hourly rate limit
    permissions:
      contents: write # the branch of a scrubbed copy
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./
        with:
          command: review
