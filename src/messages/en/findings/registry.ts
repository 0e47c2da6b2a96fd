import { CONFIG_FILE, FOLDERS } from '../../../format/layout.js';
import { quote } from '../../../format/problem.js';
import type { PathFault, RegistryCause } from '../../../rules/causes.js';
import type { FindingCatalogue } from '../../catalogue.js';

const COPY_THE_REFERENCE =
  'Copy the reference from `skill-compat queue`, or delete `plan` if the task was not planned.';

const PATH_FAULTS: Record<PathFault, string> = {
  character: 'this path holds a control character or one of < > : " | ? * \\',
  device: 'a name in this path is that of a device, such as con, aux or nul',
  ending: 'a name in this path ends in a dot or a space',
};

export const REGISTRY_FINDINGS: FindingCatalogue<RegistryCause> = {
  'id-mismatch': ({ id, fileName, isCopy }) => [
    `The id is "${id}", but the file is named ${quote(fileName)}.`,
    isCopy ? 'Give it an id of its own, and name the file <id>.json.' : `Rename the file to ${id}.json.`,
  ],
  'id-taken': ({ id, kind, owner }) => [
    `The id "${id}" is taken by ${owner}.`,
    `Give this ${kind} an id and a file name of its own, or delete it if it is a copy.`,
  ],
  'duplicate-task-id': ({ id }) => [`Two tasks of this plan have the id "${id}".`, 'Give each task an id of its own.'],
  'duplicate-report': ({ original, canFollow }) => [
    `The report repeats ${original.path}: the same reporter, skill, client, install and result.`,
    canFollow
      ? `If the test was really run again, add "follows": { "report": "${original.id}", "as": "repeat" }. Otherwise delete it.`
      : 'That one was tested later, so this one cannot follow it. If it is not merged yet, take it out and add the two in the order of their tests. Otherwise leave this one out.',
  ],
  'maybe-duplicate-report': ({ original, canFollow }) => [
    `The report has the same skill, client, install and result as ${original.path}, and neither names a reporter.`,
    canFollow
      ? `If both are yours, add "follows": { "report": "${original.id}", "as": "repeat" }. If not, add your \`reporter\`, or leave it as it is.`
      : 'If both are yours, leave this one out. If not, add your `reporter`, or leave it as it is.',
  ],
  'odd-version': ({ version, usual, meant }) => [
    `The version ${quote(version)} is far above this client's others, such as ${quote(usual)}, and would count as its newest from now on.`,
    meant
      ? `Write ${quote(meant)}, if that is what the client's \`--version\` printed.`
      : "Check it against the client's `--version`. A product with version numbers of its own needs a name of its own.",
  ],
  'path-not-on-windows': ({ fault }) => [
    `Nobody on Windows could check out this repository, because ${PATH_FAULTS[fault]}.`,
    'Rename it with `git mv`. Letters, digits and hyphens are safe.',
  ],
  'path-differs-in-case': ({ twin }) => [
    `Windows and macOS cannot keep this path apart from ${twin}: they differ only in letter case, or in how an accent is stored.`,
    'Spell it as the other one is spelled, or give it another name.',
  ],
  'unknown-skill': ({ name, source }) => [
    `This registry only takes the skills in its ${CONFIG_FILE}, and ${quote(name)} from ${quote(source)} is not one.`,
    'Check the name and the source, or ask a maintainer to add the skill first.',
  ],
  'unknown-followed-report': ({ id }) => [
    `The report follows "${id}", which is not in the registry.`,
    "Write the earlier report's id, or delete `follows`.",
  ],
  'unknown-plan': ({ plan }) => [`There is no plan "${plan}" in ${FOLDERS.plan}/.`, COPY_THE_REFERENCE],
  'unknown-task': ({ plan, task }) => [`The plan "${plan}" has no task "${task}".`, COPY_THE_REFERENCE],
  'plan-of-other-skill': ({ plan }) => [
    `The plan "${plan}" is for another skill: its name or its source differs from this report's.`,
    'Copy the skill from the plan, or delete `plan`.',
  ],
  'text-not-as-planned': ({ plan }) => [
    `The text differs from the planned task ${plan}.`,
    'If the planned text was sent, copy it exactly. If not, keep what was sent and delete `plan`.',
  ],
  'expect-not-as-planned': ({ plan, planned }) => [
    `The planned task ${plan} expects "${planned}", and the run expects the opposite.`,
    `Set \`expect\` to "${planned}".`,
  ],
  'checks-not-as-planned': ({ plan, count }) => [
    `The checks are not those of the planned task ${plan}, which has ${count}.`,
    "Judge each of the plan's checks, word for word and in any order. Put anything else in the summary.",
  ],
  'retest-loop': () => [
    'The `follows` links lead back to this report.',
    'Delete `follows` from the report that was tested first.',
  ],
  'retest-of-other-skill': ({ earlier }) => [
    `"${earlier}" is a report on another skill.`,
    'Follow a report with the same skill name and source, or delete `follows`.',
  ],
  'retest-before-original': ({ earlier, testedAt }) => [
    `"${earlier}" was tested later than this report, on ${testedAt}.`,
    'Check the date. Only the later of two reports has `follows`.',
  ],
  'retest-not-narrowed': ({ earlier }) => [
    `The retest is "narrowed", but has just the same tasks as "${earlier}".`,
    'Use "repeat", or "after-fix" if something was changed.',
  ],
  'retest-of-other-tasks': ({ earlier, relation }) => [
    `The retest is "${relation}", but shares no verbatim task with "${earlier}".`,
    'Use "narrowed" for a smaller task, or delete `follows` for a different one.',
  ],
  'retest-without-fix': ({ earlier }) => [
    `The retest is "after-fix", but has the same digest, client and install as "${earlier}".`,
    'Record what was changed, or use "repeat".',
  ],
};
