name: skill-compat
description: Checks Agent Skill compatibility reports for mistakes, contradictions and secrets before they are merged.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: What to do. One of validate, intake, review, site, probe and refresh.
    default: validate
  root:
    description: The registry's folder, relative to the workspace.
    default: .
  token:
    description: The token with which intake, review and refresh write. The other commands do not use it.
    default: ${{ github.token }}
  out:
    description: For site and probe, the folder to write to, relative to the workspace.
    default: _site
  client:
    description: For probe, the client whose newest release is tried on the skills in the configuration.
  from:
    description: For refresh, the folder that holds what the probe jobs wrote.

outputs:
  valid:
    description: true if there is no error, and otherwise false.
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  pull-request:
    description: The number of the pull request that intake, review or refresh opened or updated, if any.

runs:
  using: node24
  main: action.mjs
