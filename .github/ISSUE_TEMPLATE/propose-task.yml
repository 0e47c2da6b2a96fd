# Written by skill-compat. Its intake finds each answer by its label, so leave the labels as they are.
name: Propose a task
description: Publish a task and its success checks before anyone runs it.
title: "[Task] "
labels:
  - planned-task
body:
  - type: markdown
    attributes:
      value: |-
        A planned task holds no result. Once it is merged, anyone can run it and report.

        **An issue is public the moment you send it.** Take out keys, e-mail addresses and user names first; `skill-compat scrub` finds most of them. A bot redacts what it finds, but only afterwards.
  - type: input
    id: skill-name
    attributes:
      label: Skill name
      description: The `name` in its SKILL.md.
      placeholder: release-notes
    validations:
      required: true
  - type: input
    id: skill-source
    attributes:
      label: Skill source
      description: "Where it is published: `owner/repo` on GitHub, `npm:package`, or an https address."
      placeholder: example-org/skills
    validations:
      required: true
  - type: input
    id: purpose
    attributes:
      label: What does the task test?
      description: In a few words.
      placeholder: Announcing a release
    validations:
      required: true
  - type: dropdown
    id: expect
    attributes:
      label: Is the task meant for the skill?
      description: |-
        A near miss is a task that the skill should stay out of.

        - **Should be used**: The skill should be selected for this task.
        - **Should stay out**: The skill should stay out of this task.
      options:
        - Should be used
        - Should stay out
      default: 0
  - type: textarea
    id: files
    attributes:
      label: Input files
      description: Text files to put into the project before the task. Start each with a line such as `=== changes.txt ===`.
      placeholder: |-
        === changes.txt ===
        feat: CSV export
        chore: bump eslint
      render: text
  - type: textarea
    id: checks
    attributes:
      label: What does a good result show?
      description: "Three to five checks that anyone can observe, one a line. A person or a model judges a sentence. The machine decides these: `contains: CSV`, `matches: v\\d+`, `valid-json`, `file-exists: notes.md`, `tool-used: write` and `command: npm test`. The first three can look at a file, and `not` turns any round: `not contains in notes.md: eslint`."
      placeholder: |-
        A customer could understand every line.
        contains: CSV
        not contains: eslint
  - type: input
    id: clients
    attributes:
      label: Clients that you want results for
      description: Separated by commas. Leave it empty for all of this registry's.
  - type: checkboxes
    id: allow
    attributes:
      label: What does the task need?
      description: What a machine check needs is added for you.
      options:
        - label: Writing files
        - label: Using the network
        - label: Running commands
  - type: textarea
    id: task
    attributes:
      label: The task to send
      description: Word for word, as a user would ask. It must not name the skill.
    validations:
      required: true
  - type: checkboxes
    id: confirmation
    attributes:
      label: Before you propose this task
      options:
        - label: I have read the task for private data.
          required: true
