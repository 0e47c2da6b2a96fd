# Written by skill-compat. Its intake finds each answer by its label, so leave the labels as they are.
name: Paste a JSON report or plan
description: Send a file that skill-compat wrote, or that you wrote by hand.
title: "[JSON] "
labels:
  - compatibility-report
body:
  - type: markdown
    attributes:
      value: "**An issue is public the moment you send it.** Take out keys, e-mail addresses and user names first; `skill-compat scrub` finds most of them. A bot redacts what it finds, but only afterwards."
  - type: textarea
    id: json
    attributes:
      label: Report or plan as JSON
      description: One whole file. `skill-compat validate <file>` checks it beforehand.
      render: json
    validations:
      required: true
  - type: checkboxes
    id: confirmation
    attributes:
      label: Before you send this file
      options:
        - label: Every result in it comes from a real run, and I have read it for private data.
          required: true
