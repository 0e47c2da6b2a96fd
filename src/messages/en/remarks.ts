import { quote } from '../../format/problem.js';
import type { Catalogue } from '../catalogue.js';
import type { RemarkCode, RunFormFinding } from '../remark-codes.js';
import { DATE_FAULTS } from './findings/schema.js';
import { forms } from './forms.js';
import { allOf } from './words.js';

/** The label of one of the run form's questions, in quotes. */
const q = (id: keyof typeof forms.run.questions) => `"${forms.run.questions[id].label}"`;

const HOW_TO_ANSWER = {
  'skill-name': 'Give the `name` from its SKILL.md.',
  'skill-source': 'Say where it is published, such as `owner/repo`.',
  client: 'Name the client that you used.',
  'client-version': "Paste what the client's `--version` prints.",
  'tested-at': 'Write it like 2026-12-20.',
  installer: 'Name the installer that looked for the skill, such as "skills@1.5.22".',
  'block-message': 'You say that the test was stopped. Paste the error.',
  'selection-evidence': 'Say what showed you whether the client chose the skill.',
  'outcome-summary': 'Say in a sentence what the result was.',
  limits: 'Name one thing, such as "One task, one run."',
  'follows-as': 'Write "Repeat", "Narrowed" or "After a fix".',
  fidelity: 'Write "Verbatim" or "Summary only".',
  task: 'Paste the message that the client is sent.',
  purpose: 'Say it in a few words.',
  json: 'Paste one whole report or plan.',
};

const HOW_TO_SPELL = {
  contains: '`contains: TEXT` or `contains in FILE: TEXT`',
  matches: '`matches: PATTERN` or `matches in FILE: PATTERN`, with a valid JavaScript regular expression',
  'valid-json': '`valid-json` or `valid-json in FILE`. A colon and a JSON Schema may follow',
  'file-exists': '`file-exists: FILE`',
  'tool-used': '`tool-used: NAME`',
  command: '`command: COMMAND`',
};

const answers: Catalogue<RemarkCode, [message: string, remedy: string]> = {
  'no-answer': ({ question }) => ['It has no answer.', HOW_TO_ANSWER[question]],
  'not-an-option': ({ typed, options }) => [
    `${quote(typed)} is not one of its options.`,
    `Write one of: ${options.join(', ')}.`,
  ],
  'not-a-client': ({ typed }) => [
    `${quote(typed)} is not one client's name.`,
    'Write one name in Latin letters and digits, with no version, such as "Claude Code".',
  ],
  'check-without-verdict': ({ typed }) => [`${quote(typed)} is not judged.`, 'Start its line with `yes:` or `no:`.'],
  'check-left-open': ({ typed }) => [`${quote(typed)} is not judged.`, 'Put `yes` or `no` in place of its `?`.'],
  'no-such-check': ({ typed }) => [`${quote(typed)} names no check.`, 'Give its words, or its number in the plan.'],
  'check-misspelt': ({ typed, kind }) => [
    `${quote(typed)} is not a check that the machine can run.`,
    `Write ${HOW_TO_SPELL[kind]}. If it is a sentence, start it with a capital letter.`,
  ],
  'check-file-outside': ({ typed }) => [
    `${quote(typed)} names a file outside the project.`,
    'Write a relative path, such as `out/notes.md`.',
  ],
  'file-without-name': ({ typed }) => [
    `${quote(typed)} belongs to no file.`,
    'Start each file with a line such as "=== changes.txt ===".',
  ],
  'file-twice': ({ typed }) => [`Two files are named ${quote(typed)}.`, 'Rename one of them.'],
  'other-reporter': ({ typed }) => [
    `It names "${typed}" as its reporter, and was filed under the issue's author instead.`,
    "If it is written up from someone else's record, say so in `origin`.",
  ],
  'not-a-date': ({ typed, problem }) => [`${quote(typed)} ${DATE_FAULTS[problem]}.`, 'Write it like 2026-12-20.'],
  'left-out': ({ question }) => [`It was left out, because ${q(question)} has no answer.`, 'Answer both, or neither.'],
  'block-without-stage': ({ question }) => [
    `You say that nothing stopped the test, but you answered ${q(question)}.`,
    'Write "Before the model started" or "In the middle of the run", or empty that answer.',
  ],
  'not-a-form': () => [
    "No answer could be read. The form's headings are gone, or the form is only quoted: behind `>`, in a code block, or below other text.",
    'To send a report or a task, start the issue with the form as it was, or fill it in again in a new issue. If this is about something else, ignore this comment.',
  ],
  'heading-gone': ({ labels }) => [
    'Its heading was changed or removed, so its answer cannot be told from the one above it.',
    `Put back ${allOf(labels.map((label) => `"${label}"`))}, each as a heading like the others.`,
  ],
  'note-in-task': ({ typed }) => [
    `The line ${quote(typed)} reads like a later note, and was kept as part of the task.`,
    'If the client was not sent it, move it to the very end of the issue.',
  ],
  'part-of-version': ({ typed }) => [`${quote(typed)} is not a whole version.`, HOW_TO_ANSWER['client-version']],
  'name-respelled': ({ typed, name }) => [
    `${quote(typed)} was read as ${quote(name)}, which is how a skill's name is written.`,
    'If its SKILL.md really has your spelling, put that in double quotes.',
  ],
  'not-ticked': () => ['The box is not ticked.', 'Tick it, if what it says is true.'],
  'heading-twice': () => [
    'Its heading is in the issue twice, so the answers cannot be told apart.',
    'If one is inside an answer, put a character such as ">" before it, or send the report as JSON.',
  ],
  'heading-in-task': () => [
    'Its heading also occurs after the start of the task, and was kept as part of the task.',
    'If you meant that as an answer, move it up.',
  ],
  'checks-without-status': () => ['You judged the checks, but gave no final status.', 'Give one, or take them out.'],
  'no-naming': () => [
    'It has no answer, so the run cannot count as auto-selection.',
    'Write "Unnamed", "Hinted" or "Named".',
  ],
  'merged-before': () => [
    'What this issue said before is merged already, and merged evidence is never changed.',
    'Open a new issue.',
  ],
  'path-taken': ({ path }) => [
    `${path} is merged already and says something else.`,
    'Open a new issue, or in JSON choose another id.',
  ],
};

/** Where an entry has no message, the finding's own is kept. */
const findings: Catalogue<RunFormFinding, { message?: string; remedy: string }> = {
  'blocked-with-result': ({ status, isOutcome, started, selectionToo }) => ({
    message: `${isOutcome ? 'Final status' : 'The answer'} is ${status}, but you say ${started ? 'the run was stopped from outside before its end' : 'the model never started'}.`,
    remedy: `A block says nothing about the skill, so write "Not tested" here${selectionToo ? ` and under ${q('selection')}` : ''}. If the model did get to the end, write "Nothing stopped it" under ${q('block-stage')} and empty the two answers after it.`,
  }),
  'block-filed-as-failure': () => ({
    message:
      'Your explanation reads like a usage limit, a sign-in error or an outage, and none of those is a failure of the skill.',
    remedy: `If that is what ended the run, write "Not tested" here and answer ${q('block-stage')}`,
  }),
  'task-without-result': () => ({
    message: 'There is a task, but nothing about what happened to it.',
    remedy: `Answer ${q('selection')}, ${q('outcome')} or ${q('block-stage')} For a task that was not run, use the form "${forms.task.name}".`,
  }),
  'nothing-observed': () => ({
    message: 'Every layer is "Not tested", and nothing stopped the test.',
    remedy: 'Answer at least one with what you saw.',
  }),
  'task-names-skill': () => ({
    message: 'The answer is Unnamed, but the task names the skill.',
    remedy: 'Leave the task as it was sent. Write "Named" here, or "Hinted" if the name is only in passing.',
  }),
  'installed-undiscovered': () => ({
    message: 'You say that the installer did not find the skill, and also that it put the files there.',
    remedy: 'Write "By hand" or "Plugin" here if the files came another way.',
  }),
  'selected-without-files': () => ({
    message: 'The answer is Missing, but you say that the client offered or chose the skill.',
    remedy: 'Find the copy that the client used, and describe that install.',
  }),
  'complete-with-unmet-check': () => ({
    message: 'Final status is Complete, but you say that a success check was not met.',
    remedy: 'Write "Partial" if the result is usable, or else "Failed".',
  }),
  'duplicate-report': ({ original }) => ({
    remedy: `If you really ran it again, write "${original}" under ${q('follows')} and "Repeat" under ${q('follows-as')} Otherwise close this issue.`,
  }),
  'other-checks': () => ({ remedy: "Judge each of the plan's checks and no others, as in `yes: 1`." }),
  'other-text': () => ({ remedy: `If you sent the planned text, paste it exactly. If not, empty ${q('plan')}.` }),
  'other-skill': () => ({ remedy: "Copy the skill's name and source from the plan, or empty this answer." }),
  'other-expectation': () => ({ message: 'The planned task says the opposite.', remedy: 'Empty this answer.' }),
  'unknown-reference': () => ({ remedy: 'Copy it from the registry, or empty this answer.' }),
  'plan-not-published': () => ({ remedy: 'Run the task again, or empty this answer to send it as an unplanned run.' }),
  'retest-mismatch': () => ({ remedy: `Check ${q('follows')} and ${q('follows-as')}, or empty both.` }),
};

export const remarks = {
  answers,
  findings,
  /** A finding's message, without the name that the answer has in the file. */
  aboutAnswer: (message: string, field: string) => message.replace(field, 'The answer'),
  jsonLine: (line: number) => `Line ${line} of the JSON`,
  together: (message: string, remedy: string) => `${message} ${remedy}`,
};
