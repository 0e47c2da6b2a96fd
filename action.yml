name: skill-compat
description: Checks Agent Skill compatibility reports for mistakes, contradictions and secrets before they are merged.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: What to do. One of validate, intake, review, site, check, readme, probe, refresh, run and propose.
    default: validate
  root:
    description: The registry's folder, relative to the workspace.
    default: .
  token:
    description: The token with which intake, review, readme, refresh and propose write. The other commands do not use it.
    default: ${{ github.token }}
  out:
    description: For site, probe and run, the folder to write to, relative to the workspace.
    default: _site
  client:
    description: >-
      For probe, the client whose newest release is tried on the skills in the configuration. For check, a list of
      NAME or NAME@VERSION; by default the configuration's clients. For run, one such client.
  model:
    description: For check and run, a list of CLIENT=MODEL, or a MODEL for every client. By default, each client's own.
  folder:
    description: For check, the folder of skills, from the top of the repository. By default, all of it.
  fail-on:
    description: For check, warning to fail on any new load defect, or error for only those that get a skill dropped.
    default: warning
  file:
    description: For readme, the file that holds the table, from the top of the repository.
    default: README.md
  from:
    description: For refresh and propose, the folder that holds what the probe or run jobs wrote.
  key:
    description: For run, the client's key. By default, the one in its usual variable. With none, nothing is run.
  plans:
    description: For run, a list of merged plans' ids. By default, the plans that wait in the queue.
  allow:
    description: For run, what plans may ask for, as a list of write, commands and network. Other plans are left out.
  max-runs:
    description: For run, the most runs that this job makes.
    default: "100"
  max-tokens:
    description: For run, the tokens after which this job starts no more runs.
    default: "5000000"
  judge-client:
    description: For run, the client whose model judges the checks that are sentences. By default, the one under test.
  judge-model:
    description: For run, the model that judges.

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
