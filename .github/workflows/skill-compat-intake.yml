# Turns an issue form into a pull request. It is not gated on a label, since GitHub skips one that does not exist.
name: Take in evidence

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment: # only to redact leaks, in the threads that are about evidence
    types: [created, edited]

permissions: {}

# One group for each issue: a shared group would drop submissions that arrive together.
concurrency:
  group: skill-compat-issue-${{ github.event.issue.number }}-${{ github.event_name }}

jobs:
  intake:
    runs-on: ubuntu-latest
    timeout-minutes: 70 # long enough to wait out an hourly rate limit
    permissions:
      contents: write # the branch
      issues: write # the comment, and redacting the issue
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./
        with:
          command: intake
