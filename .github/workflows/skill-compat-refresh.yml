# Each week, probes the skills in skill-compat.yml in each client's newest release, and proposes what changed.
name: Refresh evidence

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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: tar --create --file "$RUNNER_TEMP/registry.tar" .
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: registry
          path: ${{ runner.temp }}/registry.tar
          retention-days: 1

  probe:
    timeout-minutes: 180
    needs: pack
    runs-on: ubuntu-latest
    permissions: {}
    strategy:
      fail-fast: false
      matrix:
        client: [claude-code, codex, cursor, gemini-cli, opencode, github-copilot, qwen-code, kilo, pi, kimi-code]
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: registry
          path: ${{ runner.temp }}
      - run: tar --extract --file "$RUNNER_TEMP/registry.tar"
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - uses: ./
        with:
          command: probe
          client: ${{ matrix.client }}
          out: ${{ runner.temp }}/reports
          token: ""
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: reports-${{ matrix.client }}
          path: ${{ runner.temp }}/reports
          if-no-files-found: ignore
          retention-days: 1
        if: always() # what was finished before an error is kept

  propose:
    needs: probe
    # One client that fails must not hold back the others.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the branch
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: reports-*
          path: ${{ runner.temp }}/reports
          merge-multiple: true
      - uses: ./
        with:
          command: refresh
          from: ${{ runner.temp }}/reports
