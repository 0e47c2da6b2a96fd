/** One value of a closed set: how people read it, and what it asserts. */
export interface Term {
  label: string;
  meaning: string;
}

const term = (label: string, meaning: string): Term => ({ label, meaning });

/**
 * Every closed set of the format. The schemas, issue forms, site and docs are derived from this table.
 * Labels become dropdown options, so they hold no comma, and an issue that is still open may use an old one.
 */
export const VOCABULARY = {
  discovery: {
    found: term('Found', 'The installer listed the skill.'),
    'not-found': term('Not found', 'The installer ran and did not list the skill.'),
  },
  install: {
    identical: term('Identical', 'The installed folder was compared with the source and is the same.'),
    present: term('Present', 'The files are there, but were not compared with the source.'),
    differs: term('Differs', 'The installed folder was compared with the source and is not the same.'),
    misplaced: term('Misplaced', 'The files landed in a folder that this client does not read.'),
    missing: term('Missing', 'The files did not land, whatever the installer printed.'),
  },
  listing: {
    full: term('Listed in full', 'The model was offered the name and the whole description.'),
    shortened: term('Shortened', 'The model was offered the name and part of the description.'),
    'name-only': term('Name only', 'The model was offered the name and no description.'),
    hidden: term('Hidden', 'The client kept the skill from the model because the skill asks for that.'),
    absent: term('Absent', 'The client did not offer the skill to the model.'),
  },
  cause: {
    defect: term('Defect', 'The installer or client refuses something in the skill. `defect` says what.'),
    'description-too-long': term('Description too long', 'The client drops a skill with so long a description.'),
    'not-searched': term('Not searched', 'The installer does not look in the folder that the skill is in.'),
    internal: term('Internal', 'The skill asks the installer to take it only when it is named.'),
    'name-collision': term('Name collision', 'Another skill has the same name or folder.'),
    'files-left-out': term('Files left out', 'The installer left out a file that the skill needs.'),
    'built-in-name': term('Built-in name', "The client's own skill of the same name hides it."),
    'crowded-out': term('Crowded out', 'The listing had no room beside the other skills. Alone, it fits.'),
    'description-limit': term('Description limit', 'The client cuts a description of this length, even alone.'),
    'names-only': term('Names only', 'The client lists every skill without its description.'),
    'manual-only': term('Manual only', 'The skill asks to be loaded only when it is called by name.'),
    paths: term('Waits for a file', 'The skill asks to be offered only once a file matches its `paths`.'),
    'plugin-name-too-long': term('Plugin name too long', 'Joined to the name of its plugin, the name is too long.'),
    'plugin-refused': term('Plugin refused', 'The client refuses to install the plugin that holds the skill.'),
    'plugin-empty': term('No skill in plugin', 'The client installs the plugin, and lists none of its skills.'),
  },
  selection: {
    selected: term('Selected', "The skill's text reached the model."),
    'not-selected': term('Not selected', 'The model worked on the task and never asked for the skill.'),
    attempted: term('Attempted', 'The client asked for the skill, and its text never arrived.'),
  },
  outcome: {
    complete: term('Complete', 'Everything that the task asked for was delivered.'),
    partial: term('Partial', 'The result is usable, but something that was asked for is missing.'),
    failed: term('Failed', 'No usable result. That includes running out of time or turns after the model began.'),
    'awaiting-input': term('Awaiting input', 'The run ended on a question that the person has to answer.'),
  },
  blockKind: {
    account: term('Account', 'Sign-in, quota or rate limit.'),
    platform: term('Platform', 'An outage or a network failure.'),
    local: term('Local', "Something on the tester's machine."),
    unknown: term('Unknown cause', 'The test was stopped from outside, and the cause is not known.'),
  },
  blockStage: {
    'before-start': term('Before the model started', 'The model never began on the task.'),
    'mid-run': term('In the middle of the run', 'The model had begun when the run was stopped.'),
  },
  fidelity: {
    verbatim: term('Verbatim', 'The text is exactly what was sent.'),
    'summary-only': term('Summary only', 'The text describes the task, so the run cannot be replayed.'),
  },
  naming: {
    unnamed: term('Unnamed', 'The task does not mention the skill, or skills at all.'),
    hinted: term('Hinted', 'The task says something like "check your skills", or has the name in passing.'),
    named: term('Named', 'The task calls the skill by name.'),
    unknown: term('Not known', 'It is not known whether the task named the skill.'),
  },
  expect: {
    select: term('Should be used', 'The skill should be selected for this task.'),
    ignore: term('Should stay out', 'The skill should stay out of this task.'),
  },
  originKind: {
    manual: term('Written by hand', 'The tester wrote it.'),
    recorded: term('Recorded', 'skill-compat observed it, in a probe or a transcript.'),
    imported: term('Imported', "It was converted from another tool's file."),
    transcribed: term('Transcribed', "It was written up from someone else's public record."),
  },
  os: {
    linux: term('Linux', 'Linux, outside WSL.'),
    macos: term('macOS', 'macOS.'),
    windows: term('Windows', 'Windows, outside WSL.'),
    wsl: term('WSL', 'Linux inside the Windows Subsystem for Linux.'),
    other: term('Other', 'Any other system.'),
  },
  surface: {
    interactive: term('Interactive terminal', 'A conversation in the terminal.'),
    headless: term('Headless', 'One command, with nobody to answer prompts.'),
    ide: term('IDE', 'An editor or its extension.'),
    app: term('App', 'A desktop, web or mobile application.'),
    sdk: term('SDK', "A program that uses the client's library."),
  },
  installMethod: {
    installer: term('Installer', 'An installer such as the `skills` command put the files there.'),
    plugin: term('Plugin', "The client's plugin system put the files there."),
    manual: term('By hand', 'The tester copied the files.'),
  },
  installScope: {
    project: term('Project', "Inside the project's folder."),
    global: term('Global', "Inside the user's home folder."),
  },
  follows: {
    repeat: term('Repeat', 'The same test, run again.'),
    narrowed: term('Narrowed', 'A smaller task. Its pass is no pass of the full task.'),
    'after-fix': term('After a fix', 'The same task, after the skill, the client or the set-up changed.'),
  },
  checkKind: {
    contains: term('Contains', 'The answer, or `file`, has the text in `value`.'),
    matches: term('Matches', 'The answer, or `file`, has a match of the regular expression in `value`.'),
    'valid-json': term(
      'Valid JSON',
      'The answer, or `file`, is JSON, and fits the JSON Schema in `value` if there is one.',
    ),
    'file-exists': term('File exists', '`file` is in the project.'),
    'tool-used': term('Tool used', 'The client called the tool in `value`.'),
    command: term('Command', 'The command in `value` exits with 0 in the project. The plan must allow `commands`.'),
  },
  judgedBy: {
    machine: term('Machine', "The plan's check was computed."),
    model: term('Model', 'A model read the answer.'),
    person: term('Person', 'A person read the answer.'),
  },
  attachmentKind: {
    log: term('Log', 'An excerpt of a log.'),
    output: term('Output', 'An excerpt of what the model produced.'),
    link: term('Link', 'An http or https address.'),
    note: term('Note', 'A remark by the tester.'),
  },
} satisfies Record<string, Record<string, Term>>;

export type Vocabulary = typeof VOCABULARY;

/** The values of one set: `ValueOf<'outcome'>` is `'complete' | 'partial' | …`. */
export type ValueOf<Set extends keyof Vocabulary> = keyof Vocabulary[Set] & string;

export function valuesOf<Set extends keyof Vocabulary>(set: Set): ValueOf<Set>[] {
  return Object.keys(VOCABULARY[set]) as ValueOf<Set>[];
}

export function termOf<Set extends keyof Vocabulary>(set: Set, value: ValueOf<Set>): Term {
  return VOCABULARY[set][value] as Term;
}

/** The highest score that a tester can give in each area. */
export const SCORE_MAXIMA = { install: 5, trigger: 5, output: 10, docs: 5 } as const;
