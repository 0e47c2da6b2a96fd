# The gate. It has no path filter, because a required check that is skipped never finishes.
name: Validate evidence

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # the title and the description are scanned too
  merge_group:
  push:
    branches: [main]

permissions: {}

jobs:
  evidence:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: change
          fetch-depth: 0
          persist-credentials: false
      # The Action's code comes from the base, so that a change cannot alter its own check.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: base
          ref: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.sha }}
          persist-credentials: false
      - uses: ./base
        with:
          command: validate
          root: change
          token: ""
