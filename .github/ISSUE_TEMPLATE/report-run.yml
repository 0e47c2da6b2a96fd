# Written by skill-compat. Its intake finds each answer by its label, so leave the labels as they are.
name: Report a run
description: Say what happened when you tried a skill in a client. A failure is as welcome as a pass.
title: "[Run] "
labels:
  - compatibility-report
body:
  - type: markdown
    attributes:
      value: |-
        One skill in one client at one version. Answer only what you saw, and leave the rest at "Not tested".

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
    id: skill-commit
    attributes:
      label: Skill commit
      description: The commit of the source that you tested, if you know it.
  - type: input
    id: client
    attributes:
      label: Client
      description: Claude Code, Codex, Cursor, Gemini CLI, OpenCode, GitHub Copilot, Qwen Code, Kilo, Pi, Kimi Code, or the name of another.
    validations:
      required: true
  - type: input
    id: client-version
    attributes:
      label: Client version
      description: Exactly what its `--version` prints. Leave it empty only if you never started the client.
      placeholder: 0.177.3
  - type: input
    id: tested-at
    attributes:
      label: Date of the test
      placeholder: "2026-12-20"
    validations:
      required: true
  - type: dropdown
    id: os
    attributes:
      label: Operating system
      options:
        - Linux
        - macOS
        - Windows
        - WSL
        - Other
  - type: input
    id: model
    attributes:
      label: Model
      description: The model's id.
  - type: dropdown
    id: surface
    attributes:
      label: How did you use the client?
      description: |-
        - **Interactive terminal**: A conversation in the terminal.
        - **Headless**: One command, with nobody to answer prompts.
        - **IDE**: An editor or its extension.
        - **App**: A desktop, web or mobile application.
        - **SDK**: A program that uses the client's library.
      options:
        - Interactive terminal
        - Headless
        - IDE
        - App
        - SDK
  - type: markdown
    attributes:
      value: "## Layers 1 and 2: installing"
  - type: dropdown
    id: discovery
    attributes:
      label: Did the installer find the skill?
      description: |-
        - **Found**: The installer listed the skill.
        - **Not found**: The installer ran and did not list the skill.
      options:
        - Not tested
        - Found
        - Not found
      default: 0
  - type: input
    id: installer
    attributes:
      label: Installer and its version
      description: Needed if you answered the question above.
      placeholder: skills@1.5.22
  - type: dropdown
    id: install
    attributes:
      label: Did the files arrive?
      description: |-
        - **Identical**: The installed folder was compared with the source and is the same.
        - **Present**: The files are there, but were not compared with the source.
        - **Differs**: The installed folder was compared with the source and is not the same.
        - **Misplaced**: The files landed in a folder that this client does not read.
        - **Missing**: The files did not land, whatever the installer printed.
      options:
        - Not tested
        - Identical
        - Present
        - Differs
        - Misplaced
        - Missing
      default: 0
  - type: dropdown
    id: install-method
    attributes:
      label: What put the files there?
      description: |-
        - **Installer**: An installer such as the `skills` command put the files there.
        - **Plugin**: The client's plugin system put the files there.
        - **By hand**: The tester copied the files.
      options:
        - Installer
        - Plugin
        - By hand
  - type: dropdown
    id: listing
    attributes:
      label: Did the client offer the skill to its model?
      description: |-
        - **Listed in full**: The model was offered the name and the whole description.
        - **Shortened**: The model was offered the name and part of the description.
        - **Name only**: The model was offered the name and no description.
        - **Hidden**: The client kept the skill from the model because the skill asks for that.
        - **Absent**: The client did not offer the skill to the model.
      options:
        - Not tested
        - Listed in full
        - Shortened
        - Name only
        - Hidden
        - Absent
      default: 0
  - type: markdown
    attributes:
      value: |-
        ## Blocks

        A usage limit or an outage says nothing about the skill. Report it here, and never as a failure.
  - type: dropdown
    id: block-stage
    attributes:
      label: Was the test stopped from outside?
      description: |-
        An error that the client recovered from does not count.

        - **Before the model started**: The model never began on the task.
        - **In the middle of the run**: The model had begun when the run was stopped.
      options:
        - Nothing stopped it
        - Before the model started
        - In the middle of the run
      default: 0
  - type: dropdown
    id: block-kind
    attributes:
      label: What stopped it?
      description: |-
        - **Account**: Sign-in, quota or rate limit.
        - **Platform**: An outage or a network failure.
        - **Local**: Something on the tester's machine.
        - **Unknown cause**: The test was stopped from outside, and the cause is not known.
      options:
        - Account
        - Platform
        - Local
        - Unknown cause
  - type: textarea
    id: block-message
    attributes:
      label: The error that stopped it
      description: As the client showed it. Needed if the test was stopped.
      render: text
  - type: markdown
    attributes:
      value: |-
        ## Layers 3 and 4: the run

        If you sent no task, go on to "What does this report not show?".
  - type: dropdown
    id: selection
    attributes:
      label: Did the client choose the skill?
      description: |-
        - **Selected**: The skill's text reached the model.
        - **Not selected**: The model worked on the task and never asked for the skill.
        - **Attempted**: The client asked for the skill, and its text never arrived.
      options:
        - Not tested
        - Selected
        - Not selected
        - Attempted
      default: 0
  - type: textarea
    id: selection-evidence
    attributes:
      label: How could you tell?
      description: A tool call, a file read or the model's own word. Needed if you answered the question above.
  - type: dropdown
    id: outcome
    attributes:
      label: Final status
      description: |-
        Leave it at "Not tested" if the run was stopped from outside, or you did not judge the result.

        - **Complete**: Everything that the task asked for was delivered.
        - **Partial**: The result is usable, but something that was asked for is missing.
        - **Failed**: No usable result. That includes running out of time or turns after the model began.
        - **Awaiting input**: The run ended on a question that the person has to answer.
      options:
        - Not tested
        - Complete
        - Partial
        - Failed
        - Awaiting input
      default: 0
  - type: textarea
    id: outcome-summary
    attributes:
      label: What was delivered, and what was not?
      description: Needed with a final status.
  - type: textarea
    id: checks
    attributes:
      label: Success checks
      description: "One a line, after `yes:` if the result met it or `no:` if it did not. For a planned task, judge all of the plan's checks; their numbers will do, as in `yes: 1`."
      placeholder: |-
        yes: It names the version.
        no: It is under 100 words.
  - type: markdown
    attributes:
      value: "## Limits"
  - type: textarea
    id: limits
    attributes:
      label: What does this report not show?
      description: At least one thing, one a line.
      placeholder: One task, one run.
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: Log excerpt
      description: A few lines that back up your answers.
      render: text
  - type: input
    id: follows
    attributes:
      label: Earlier report that this one retests
      description: Its id, if there is one.
  - type: dropdown
    id: follows-as
    attributes:
      label: What kind of retest is it?
      description: |-
        - **Repeat**: The same test, run again.
        - **Narrowed**: A smaller task. Its pass is no pass of the full task.
        - **After a fix**: The same task, after the skill, the client or the set-up changed.
      options:
        - Repeat
        - Narrowed
        - After a fix
  - type: markdown
    attributes:
      value: |-
        ## The task

        Leave this part as it is if you only installed the skill.
  - type: input
    id: plan
    attributes:
      label: Planned task
      description: "If you ran a task from the queue: `<plan id>#<task id>`. Its input files have to be in the project."
  - type: dropdown
    id: expect
    attributes:
      label: Was the task meant for the skill?
      description: |-
        A near miss is a task that the skill should stay out of. A planned task says this itself.

        - **Should be used**: The skill should be selected for this task.
        - **Should stay out**: The skill should stay out of this task.
      options:
        - Should be used
        - Should stay out
  - type: dropdown
    id: naming
    attributes:
      label: Did the task point at the skill?
      description: |-
        Only a task that did not can show that the client chooses the skill by itself.

        - **Unnamed**: The task does not mention the skill, or skills at all.
        - **Hinted**: The task says something like "check your skills", or has the name in passing.
        - **Named**: The task calls the skill by name.
        - **Not known**: It is not known whether the task named the skill.
      options:
        - Unnamed
        - Hinted
        - Named
        - Not known
  - type: dropdown
    id: fidelity
    attributes:
      label: Is the task below word for word?
      description: |-
        - **Verbatim**: The text is exactly what was sent.
        - **Summary only**: The text describes the task, so the run cannot be replayed.
      options:
        - Verbatim
        - Summary only
      default: 0
  - type: textarea
    id: context
    attributes:
      label: What else did the model have?
      description: Attachments, open files or earlier messages.
  - type: checkboxes
    id: circumstances
    attributes:
      label: Does either of these apply?
      options:
        - label: The task was not the first message of the conversation.
        - label: I am an author of the skill.
  - type: textarea
    id: task
    attributes:
      label: The task that you sent
      description: Paste it exactly. Code fences and headings are kept.
  - type: checkboxes
    id: confirmation
    attributes:
      label: Before you send this report
      options:
        - label: I really ran this test, and I have read my answers for private data.
          required: true
