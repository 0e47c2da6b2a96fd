name: skill-compat
description: Checks Agent Skill compatibility reports for mistakes, contradictions and secrets before they are merged.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: What to do. One of validate, intake, review, site, check, readme, probe and refresh.
    default: validate
  root:
    description: The registry's folder, relative to the workspace.
    default: .
  token:
    description: The token with which intake, review, readme and refresh write. The other commands do not use it.
    default: ${{ github.token }}
  out:
    description: For site and probe, the folder to write to, relative to the workspace.
    default: _site
  client:
    description: >-
      For probe, the client whose newest release is tried on the skills in the configuration. For check, a list of
      NAME or NAME@VERSION; by default the configuration's clients.
  model:
    description: For check, a list of CLIENT=MODEL, or a MODEL for every client. By default, each client's own.
  folder:
    description: For check, the folder of skills, from the top of the repository. By default, all of it.
  fail-on:
    description: For check, warning to fail on any new load defect, or error for only those that get a skill dropped.
    default: warning
  file:
    description: For readme, the file that holds the table, from the top of the repository.
    default: README.md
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
    description: The number of the pull request that the command opened or updated, if any.

runs:
  using: node24
  main: action.mjs
