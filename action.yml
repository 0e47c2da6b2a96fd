name: skill-compat
description: Checks Agent Skill compatibility reports for mistakes, contradictions and secrets before they are merged.
branding:
  icon: check-square
  color: green

inputs:
  command:
    description: What to do. One of validate, intake, review and site.
    default: validate
  root:
    description: The registry's folder, relative to the workspace.
    default: .
  token:
    description: The token with which intake and review write. The other commands do not use it.
    default: ${{ github.token }}

outputs:
  valid:
    description: true if there is no error, and otherwise false.
  errors:
    description: The number of errors.
  warnings:
    description: The number of warnings.
  pull-request:
    description: The number of the pull request that intake or review opened or updated, if any.

runs:
  using: node24
  main: action.mjs
