import { quote } from '../../../format/problem.js';
import type { ReportCause } from '../../../rules/causes.js';
import type { FindingCatalogue } from '../../catalogue.js';
import { plural } from '../words.js';

const FIND_THE_COPY =
  'Find the copy that the client used and describe that install. If it was another skill, correct the later layers.';

export const REPORT_FINDINGS: FindingCatalogue<ReportCause> = {
  secret: ({ kind }) => [
    `This looks like a credential (${kind}).`,
    'Revoke it first: once pushed or posted, it is public. Then redact it with `skill-compat scrub --write`.',
  ],
  'personal-data': ({ kind }) => [
    `This looks like personal data (${kind}).`,
    'Redact it with `skill-compat scrub --write`. A maintainer can list a value that is meant to be public under `privacy.allow`.',
  ],
  'secret-in-path': ({ kind }) => [
    `The file's path holds what looks like a credential (${kind}).`,
    "Revoke it first. Then move the file to <the skill's name>/<id>.json.",
  ],
  'personal-data-in-path': ({ kind }) => [
    `The file's path holds what looks like personal data (${kind}).`,
    "Move the file to <the skill's name>/<id>.json.",
  ],
  'check-lacks-field': ({ kind, field }) => [
    `A "${kind}" check needs a text in \`${field}\`.`,
    'Add it, or choose another `kind`.',
  ],
  'check-ignores-field': ({ kind, field }) => [
    `A "${kind}" check does not use \`${field}\`.`,
    'Delete it, or choose another `kind`.',
  ],
  'check-not-a-schema': () => [
    'The value is not a JSON Schema.',
    'Write the schema as an object, or leave `value` out to accept any JSON.',
  ],
  'check-not-a-pattern': () => [
    'The value is not a JavaScript regular expression.',
    'Correct it, or use the kind "contains" for plain text.',
  ],
  'check-needs-commands': () => [
    'A "command" check runs a command, and the plan does not ask for that.',
    'Add `"allow": { "commands": true }` to the plan.',
  ],
  'path-leaves-folder': ({ path }) => [
    `The path ${quote(path)} could lead out of its folder.`,
    'Write a relative path with `/`, and with no `.` or `..` in it, such as "data/sales.csv".',
  ],
  'path-configures-client': ({ path }) => [
    `A file at ${quote(path)} could change a client's settings, permissions or skills.`,
    'Give it another path, and name that path in the task.',
  ],
  'path-is-a-folder': ({ path }) => [`${quote(path)} is both a file and the folder of another.`, 'Rename one of them.'],
  'inexact-version': ({ version }) => [
    `The client version ${quote(version)} is not one exact version.`,
    "Write the number that the client's `--version` printed, and make one report for each version.",
  ],
  'inexact-installer': ({ version }) => [
    `The installer ${quote(version)} does not name one exact version.`,
    'Write the version that really ran, such as "skills@1.5.22". `npx skills --version` prints it.',
  ],
  'client-other': () => [
    'The client "other" would pool the results of unrelated products.',
    'Give the product a slug of its own, such as "windsurf".',
  ],
  'client-like-known': ({ name, known }) => [
    `The client "${name}" looks like "${known}", but would be counted apart from it.`,
    `Write "${known}", unless this is a product with version numbers of its own.`,
  ],
  'future-date': ({ testedAt }) => [
    `The test is dated ${testedAt}, which is in the future.`,
    'Write the day on which it was run. A test that has not been run yet belongs in a plan.',
  ],
  'date-before-skills': ({ testedAt }) => [
    `The test is dated ${testedAt}, but Agent Skills were first released in October 2025.`,
    'Check the year.',
  ],
  'date-before-commit': ({ testedAt, committedAt }) => [
    `The test is dated ${testedAt}, but the commit that it tested is from ${committedAt}.`,
    'Check the date, and above all its year.',
  ],
  'selected-unlisted': ({ listing }) => [
    `The listing is "${listing}", so the model was not offered the skill, yet it chose it for a task that does not name it.`,
    'If the model was offered the skill, correct the listing. If it came upon the file in another way, say so in the evidence.',
  ],
  'block-in-discovery': () => [
    'Discovery is "not-found", but its error reads like a usage limit, a sign-in error or an outage.',
    "If that is what stopped the installer, record it as the report's `block` and delete the discovery.",
  ],
  'block-in-attachment': () => [
    'A run failed, and this attachment reads like a usage limit, a sign-in error or an outage.',
    "If that is what ended the run, record it as the run's `block` and delete the outcome. It is not the skill's failure.",
  ],
  'empty-report': () => [
    'The report has no layer, no block and no run.',
    'Add what was seen: `discovery`, `install`, `listing`, `runs`, or the `block` that stopped the test.',
  ],
  'empty-run': () => [
    'The run has a task, but no block, selection or outcome.',
    'Add what was seen. A task that has not been run yet belongs in a plan.',
  ],
  'empty-limits': () => [
    'The report claims to have no limits, and every test has some.',
    'Name one thing that it does not show, such as "One task, one run."',
  ],
  'runs-after-block': () => [
    'The report says that the test was stopped before any task, yet it has runs.',
    'Move the block into the run that it ended, or delete the runs.',
  ],
  'outcome-after-block': ({ status, selectionToo }) => [
    `The run was blocked, yet it has the outcome "${status}". A block says nothing about the skill.`,
    `Delete the outcome${selectionToo ? ' and the selection' : ''}, or delete the block if the client recovered from it.`,
  ],
  'selection-before-start': ({ status }) => [
    `The run was blocked before the model started, yet it has the selection "${status}".`,
    'Delete the selection. If the model had already asked for the skill, the stage is "mid-run".',
  ],
  'miss-before-end': () => [
    'The run was blocked part-way, so the model might still have chosen the skill.',
    'Delete the selection: "not-selected" needs a run that reached its end.',
  ],
  'block-filed-as-failure': ({ layer, status }) => [
    `The ${layer} is "${status}", but its explanation reads like a usage limit, a sign-in error or an outage.`,
    `If that is what ended the run, record it as the run's \`block\` and delete the ${layer}. It is not the skill's failure.`,
  ],
  'task-names-skill': () => [
    'The task is marked "unnamed", but its text names the skill, so it cannot show auto-selection.',
    'Leave the text as it was sent, and set `naming` to "named", or to "hinted" if the name is only in passing.',
  ],
  'planned-task-names-skill': () => [
    'The planned task names the skill, so its runs cannot show auto-selection.',
    'Word it as someone would who has never heard of the skill.',
  ],
  'installed-undiscovered': () => [
    'The installer did not find the skill, yet it is said to have installed the files.',
    'Set the method to "manual" or "plugin" if the files came another way. Otherwise discovery is "found".',
  ],
  'digests-equal': () => [
    'The install is "differs", but the digests of the source and the installed folder are equal.',
    'Set the status to "identical", or take both digests again with `skill-compat doctor`.',
  ],
  'digests-differ': () => [
    'The install is "identical", but the digests of the source and the installed folder differ.',
    'Set the status to "differs", or take both digests again with `skill-compat doctor`.',
  ],
  'selected-without-files': () => ['The files are "missing", yet the skill was selected.', FIND_THE_COPY],
  'listed-without-files': () => ['The files are "missing", yet the skill was listed to the model.', FIND_THE_COPY],
  'complete-with-unmet-check': ({ unmet }) => [
    `The outcome is "complete", with ${plural(unmet, 'check')} not met.`,
    'Set it to "partial" if the result is usable, or else to "failed". Keep the checks as they are.',
  ],
  'baseline-with-selection': () => [
    'A baseline run has no skill installed, so there was nothing to select.',
    'Delete the selection, or delete `baseline` if the skill was installed.',
  ],
  'trigger-score-without-runs': () => [
    'There is a trigger score, but no run in which a selection was observed.',
    'Add the runs that the score rests on, or delete the score.',
  ],
  'output-score-without-baseline': () => [
    'There is an output score, but no baseline run to compare the output with.',
    'Add a run of the same task with the skill not installed, or delete the score.',
  ],
};
