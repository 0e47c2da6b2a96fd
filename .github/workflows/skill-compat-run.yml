# Runs the merged plans that wait in the queue, in each client that has a key, and proposes the reports.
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

  run:
    environment: skill-compat-run # holds the keys; limit it to the default branch
    timeout-minutes: 330
    needs: pack
    runs-on: ubuntu-latest
    permissions: {}
    strategy:
      fail-fast: false
      matrix:
        client: [claude-code, codex, gemini-cli, opencode, github-copilot, qwen-code, kilo, pi, kimi-code]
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
      - name: Install what the sandbox needs
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --yes --no-install-recommends bubblewrap socat ripgrep
          sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - uses: ./
        with:
          command: run
          client: ${{ matrix.client }}
          key: >-
            ${{ matrix.client == 'claude-code' && secrets.SKILL_COMPAT_KEY_CLAUDE_CODE
            || matrix.client == 'codex' && secrets.SKILL_COMPAT_KEY_CODEX
            || matrix.client == 'gemini-cli' && secrets.SKILL_COMPAT_KEY_GEMINI_CLI
            || matrix.client == 'opencode' && secrets.SKILL_COMPAT_KEY_OPENCODE
            || matrix.client == 'github-copilot' && secrets.SKILL_COMPAT_KEY_GITHUB_COPILOT
            || matrix.client == 'qwen-code' && secrets.SKILL_COMPAT_KEY_QWEN_CODE
            || matrix.client == 'kilo' && secrets.SKILL_COMPAT_KEY_KILO
            || matrix.client == 'pi' && secrets.SKILL_COMPAT_KEY_PI
            || matrix.client == 'kimi-code' && secrets.SKILL_COMPAT_KEY_KIMI_CODE
            || '' }}
          plans: ${{ inputs.plans }}
          model: ${{ vars.SKILL_COMPAT_MODELS }}
          allow: ${{ vars.SKILL_COMPAT_ALLOW || 'write,commands' }}
          max-runs: ${{ vars.SKILL_COMPAT_MAX_RUNS || 100 }}
          max-tokens: ${{ vars.SKILL_COMPAT_MAX_TOKENS || 5000000 }}
          out: ${{ runner.temp }}/reports
          token: ""
        timeout-minutes: 300
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: reports-${{ matrix.client }}
          path: ${{ runner.temp }}/reports
          if-no-files-found: ignore
          retention-days: 30
        if: always() # what was finished before an error is kept

  propose:
    needs: run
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
          command: propose
          from: ${{ runner.temp }}/reports
