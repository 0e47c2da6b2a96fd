const PUBLIC_AT_ONCE =
  '**An issue is public the moment you send it.** Take out keys, e-mail addresses and user names first; `skill-compat scrub` finds most of them. A bot redacts what it finds, but only afterwards.';

const NOT_TESTED = 'Not tested';

const SKILL = {
  'skill-name': { label: 'Skill name', description: 'The `name` in its SKILL.md.' },
  'skill-source': {
    label: 'Skill source',
    description: 'Where it is published: `owner/repo` on GitHub, `npm:package`, or an https address.',
  },
};

const RUN_QUESTIONS = {
  ...SKILL,
  'skill-commit': { label: 'Skill commit', description: 'The commit of the source that you tested, if you know it.' },
  client: { label: 'Client', description: (known: string[]) => `${known.join(', ')}, or the name of another.` },
  'client-version': {
    label: 'Client version',
    description: 'Exactly what its `--version` prints. Leave it empty only if you never started the client.',
  },
  'tested-at': { label: 'Date of the test' },
  os: { label: 'Operating system' },
  model: { label: 'Model', description: "The model's id." },
  surface: { label: 'How did you use the client?' },
  discovery: {
    section: '## Layers 1 and 2: installing',
    label: 'Did the installer find the skill?',
    nothing: NOT_TESTED,
  },
  installer: { label: 'Installer and its version', description: 'Needed if you answered the question above.' },
  install: { label: 'Did the files arrive?', nothing: NOT_TESTED },
  'install-method': { label: 'What put the files there?' },
  listing: { label: 'Did the client offer the skill to its model?', nothing: NOT_TESTED },
  'block-stage': {
    section:
      '## Blocks\n\nA usage limit or an outage says nothing about the skill. Report it here, and never as a failure.',
    label: 'Was the test stopped from outside?',
    description: 'An error that the client recovered from does not count.',
    nothing: 'Nothing stopped it',
  },
  'block-kind': { label: 'What stopped it?' },
  'block-message': {
    label: 'The error that stopped it',
    description: 'As the client showed it. Needed if the test was stopped.',
  },
  selection: {
    section: '## Layers 3 and 4: the run\n\nIf you sent no task, go on to "What does this report not show?".',
    label: 'Did the client choose the skill?',
    nothing: NOT_TESTED,
  },
  'selection-evidence': {
    label: 'How could you tell?',
    description: "A tool call, a file read or the model's own word. Needed if you answered the question above.",
  },
  outcome: {
    label: 'Final status',
    description: `Leave it at "${NOT_TESTED}" if the run was stopped from outside, or you did not judge the result.`,
    nothing: NOT_TESTED,
  },
  'outcome-summary': { label: 'What was delivered, and what was not?', description: 'Needed with a final status.' },
  checks: {
    label: 'Success checks',
    description:
      "One a line, after `yes:` if the result met it or `no:` if it did not. For a planned task, judge all of the plan's checks; their numbers will do, as in `yes: 1`.",
    placeholder: 'yes: It names the version.\nno: It is under 100 words.',
  },
  limits: {
    section: '## Limits',
    label: 'What does this report not show?',
    description: 'At least one thing, one a line.',
    placeholder: 'One task, one run.',
  },
  log: { label: 'Log excerpt', description: 'A few lines that back up your answers.' },
  follows: { label: 'Earlier report that this one retests', description: 'Its id, if there is one.' },
  'follows-as': { label: 'What kind of retest is it?' },
  plan: {
    section: '## The task\n\nLeave this part as it is if you only installed the skill.',
    label: 'Planned task',
    description: 'If you ran a task from the queue: `<plan id>#<task id>`. Its input files have to be in the project.',
  },
  expect: {
    label: 'Was the task meant for the skill?',
    description: 'A near miss is a task that the skill should stay out of. A planned task says this itself.',
  },
  naming: {
    label: 'Did the task point at the skill?',
    description: 'Only a task that did not can show that the client chooses the skill by itself.',
  },
  fidelity: { label: 'Is the task below word for word?' },
  context: { label: 'What else did the model have?', description: 'Attachments, open files or earlier messages.' },
  circumstances: {
    label: 'Does either of these apply?',
    boxes: {
      'later-turn': 'The task was not the first message of the conversation.',
      author: 'I am an author of the skill.',
    },
  },
  task: { label: 'The task that you sent', description: 'Paste it exactly. Code fences and headings are kept.' },
  confirmation: {
    label: 'Before you send this report',
    boxes: { confirmed: 'I really ran this test, and I have read my answers for private data.' },
  },
};

const JSON_QUESTIONS = {
  json: {
    label: 'Report or plan as JSON',
    description: 'One whole file. `skill-compat validate <file>` checks it beforehand.',
  },
  confirmation: {
    label: 'Before you send this file',
    boxes: { confirmed: 'Every result in it comes from a real run, and I have read it for private data.' },
  },
};

const TASK_QUESTIONS = {
  ...SKILL,
  purpose: { label: 'What does the task test?', description: 'In a few words.', placeholder: 'Announcing a release' },
  expect: {
    label: 'Is the task meant for the skill?',
    description: 'A near miss is a task that the skill should stay out of.',
  },
  files: {
    label: 'Input files',
    description:
      'Text files to put into the project before the task. Start each with a line such as `=== changes.txt ===`.',
    placeholder: '=== changes.txt ===\nfeat: CSV export\nchore: bump eslint',
  },
  checks: {
    label: 'What does a good result show?',
    description:
      'Three to five checks that anyone can observe, one a line. A person or a model judges a sentence. The machine decides these: `contains: CSV`, `matches: v\\d+`, `valid-json`, `file-exists: notes.md`, `tool-used: write` and `command: npm test`. The first three can look at a file, and `not` turns any round: `not contains in notes.md: eslint`.',
    placeholder: 'A customer could understand every line.\ncontains: CSV\nnot contains: eslint',
  },
  clients: {
    label: 'Clients that you want results for',
    description: "Separated by commas. Leave it empty for all of this registry's.",
  },
  allow: {
    label: 'What does the task need?',
    description: 'What a machine check needs is added for you.',
    boxes: { write: 'Writing files', network: 'Using the network', commands: 'Running commands' },
  },
  task: { label: 'The task to send', description: 'Word for word, as a user would ask. It must not name the skill.' },
  confirmation: {
    label: 'Before you propose this task',
    boxes: { confirmed: 'I have read the task for private data.' },
  },
};

/** The issue forms. Intake finds each answer by its label, so never reword a label that was released. */
export const forms = {
  run: {
    name: 'Report a run',
    description: 'Say what happened when you tried a skill in a client. A failure is as welcome as a pass.',
    introduction: `One skill in one client at one version. Answer only what you saw, and leave the rest at "${NOT_TESTED}".\n\n${PUBLIC_AT_ONCE}`,
    questions: RUN_QUESTIONS,
  },
  json: {
    name: 'Paste a JSON report or plan',
    description: 'Send a file that skill-compat wrote, or that you wrote by hand.',
    introduction: PUBLIC_AT_ONCE,
    questions: JSON_QUESTIONS,
  },
  task: {
    name: 'Propose a task',
    description: 'Publish a task and its success checks before anyone runs it.',
    introduction: `A planned task holds no result. Once it is merged, anyone can run it and report.\n\n${PUBLIC_AT_ONCE}`,
    questions: TASK_QUESTIONS,
  },
};
