import { KNOWN_CLIENT_NAMES } from '../known-clients.js';
import { LIMITS } from '../limits.js';
import { SCORE_MAXIMA } from '../vocabulary.js';
import {
  allow,
  choice,
  clientName,
  commit,
  count,
  expect,
  flag,
  list,
  name,
  PATTERNS,
  record,
  type Schema,
  schemaVersion,
  shaped,
  skillName,
  skillSource,
  text,
  topLevel,
  withdrawn,
} from './parts.js';

/** JSON Schema's `if` and `then`. */
// biome-ignore lint/suspicious/noThenProperty: the keyword is JSON Schema's, and a schema is never awaited.
const when = (condition: Schema, consequence: Schema): Schema => ({ if: condition, then: consequence });
const kindIs = (kind: string): Schema => ({
  properties: { kind: { description: `Is \`${kind}\`.`, const: kind } },
  required: ['kind'],
});

const DATE_FORMATS = [{ format: 'date' }, { format: 'date-time' }];

const digest = (description: string) =>
  shaped('digest', `${description} \`skill-compat doctor\` prints a folder's digest.`);
const blockKind = choice('blockKind', "Whose problem it was. It is never the skill's.");
const blockMessage = text('The error, as the client showed it.');

const causeFields = {
  'cause?': choice('cause', 'Why the layer fell short, if that is known.'),
  'defect?': shaped(
    'planId',
    'With the cause `defect`: the rule under which `skill-compat doctor` reports it.',
    'no-frontmatter',
  ),
};

const task = record('What was asked.', {
  text: text('The message that was sent, character for character unless `fidelity` says otherwise.'),
  fidelity: choice('fidelity', 'How exact `text` is.'),
  naming: choice('naming', 'Whether the task pointed at the skill.'),
  'expect?': expect,
  'laterTurn?': flag("True if this was not the conversation's first message."),
  'context?': text('What else the model had: attachments, open files, earlier turns.'),
  'plan?': shaped(
    'plannedTask',
    'The planned task that was run, as `<plan id>#<task id>`.',
    'release-notes-basics#announce',
  ),
  'allow?': allow('What the client was allowed to do.'),
});

const run = record('One task, sent once.', {
  task,
  'baseline?': flag('True if the task was run with the skill not installed, for comparison.'),
  'block?': record('What ended the run from outside. An error that the client recovered from is no block.', {
    kind: blockKind,
    stage: choice('blockStage', 'When the run was stopped.'),
    message: blockMessage,
  }),
  'selection?': record('Layer 3: whether the client chose the skill. Leave it out if that was not observed.', {
    status: choice('selection', 'What was observed.'),
    evidence: text("What was seen: a tool call, a file read, or the model's own word."),
  }),
  'outcome?': record('Layer 4: how the task ended. Leave it out if the run was blocked or nobody judged it.', {
    status: choice('outcome', 'The final status.'),
    summary: text('What was delivered, and what was not.'),
    'checks?': list(
      "The success checks. For a planned task, all of the plan's.",
      record('One check.', {
        text: text('What was checked.'),
        met: flag('Whether the result met it.'),
        'by?': choice('judgedBy', 'Who judged it.'),
        'evidence?': text('What showed that, in short.'),
      }),
    ),
    'judge?': name('The model that judged the checks marked `model`.'),
  }),
  'usage?': record('What the run cost.', {
    'seconds?': { description: 'Wall-clock time.', type: 'number', minimum: 0 },
    'tokens?': count('Input and output tokens together.'),
    'turns?': count("The model's turns."),
    'toolCalls?': count('Tool calls.'),
  }),
});

const score = (area: keyof typeof SCORE_MAXIMA, about: string): Schema => ({
  description: `${about}, from 0 to ${SCORE_MAXIMA[area]}.`,
  type: 'number',
  minimum: 0,
  maximum: SCORE_MAXIMA[area],
});

const hasListingOrRun: Schema = {
  anyOf: [
    { required: ['listing'] },
    { required: ['runs'], properties: { runs: { description: 'Is not empty.', type: 'array', minItems: 1 } } },
  ],
};

export const reportSchema = topLevel(
  'skill-compat report',
  'What happened when one skill was tried in one client at one exact version.',
  {
    schemaVersion,
    id: shaped(
      'reportId',
      "The file's name without `.json`: 8 to 128 of a-z, 0-9, `.`, `_` and `-`.",
      '2026-12-20-codex-release-notes',
    ),
    testedAt: {
      ...shaped('date', 'When the test was run: a date, or a date and time with an offset.', '2026-12-20'),
      anyOf: DATE_FORMATS,
    },
    'reporter?': shaped('login', 'The GitHub login of whoever sent the report, without `@`.', 'octocat'),
    'origin?': record(
      'How the report came to be.',
      {
        kind: choice('originKind', 'Who or what wrote it.'),
        'url?': shaped(
          'url',
          'The public record that it came from. A transcribed report needs one.',
          'https://example.com/notes',
        ),
        'tool?': name('The tool that recorded it, or whose file was imported.'),
        'bySkillAuthor?': flag("True if the skill's own author ran the test."),
      },
      when(kindIs('transcribed'), { required: ['url'] }),
    ),
    skill: record('The skill. Its source and its name together identify it.', {
      name: skillName,
      source: skillSource,
      'digest?': digest("The digest of the skill's whole folder at the source, never of SKILL.md alone."),
      'rawDigest?': shaped(
        'digest',
        'For a folder with CRLF line ends: the digest of its exact bytes, as older reports have it.',
      ),
      'commit?': commit,
      'committedAt?': {
        ...shaped('date', 'The date and time of `commit`.', '2026-12-18T09:30:00Z'),
        anyOf: DATE_FORMATS,
      },
    }),
    client: record('The agent client.', {
      name: { ...clientName, examples: [...KNOWN_CLIENT_NAMES] },
      'version?': name(
        "The exact version, from the client's `--version`. A report with a listing or a run needs it.",
        '0.177.3',
      ),
      'os?': choice('os', 'The operating system.'),
      'model?': name("The model's id."),
      'surface?': choice('surface', 'How the client was used.'),
      'settings?': list('What differed from the defaults.', text('One setting or flag.')),
      'otherSkills?': list('The skills that were installed beside this one.', name("One skill's name.")),
      'beside?': list(
        'The sets of skills that were installed with it.',
        record('One set.', {
          source: skillSource,
          skills: count('How many of its skills were installed beside this one.'),
        }),
      ),
    }),
    'installer?': name('The installer and its exact version. A report with `discovery` needs it.', 'skills@1.5.22'),
    'block?': record('What stopped the test before any task was sent.', { kind: blockKind, message: blockMessage }),
    'discovery?': record("Layer 1: whether the installer's command found the skill.", {
      status: choice('discovery', 'What was observed.'),
      'command?': text('The command that was run.'),
      'error?': text('What the installer said was wrong.'),
      ...causeFields,
    }),
    'install?': record('Layer 2: whether the files are on disk.', {
      status: choice('install', 'What was observed.'),
      'method?': choice('installMethod', 'What put the files there.'),
      'symlink?': flag('True if the client reaches the folder through a symbolic link.'),
      'scope?': choice('installScope', 'Where it was installed.'),
      'path?': text('The installed folder, relative to the project or starting with `~`.'),
      'digest?': digest('The digest of the installed folder.'),
      'extraSetup?': list(
        "Steps beyond the skill's README. An empty list says that the README sufficed.",
        text('One step.'),
      ),
      'leftOut?': list(
        'The files that SKILL.md needs and the installer did not copy.',
        text("One file's path in the skill."),
      ),
      ...causeFields,
    }),
    'listing?': record('Layer 2: whether the client offers the skill to its model.', {
      status: choice('listing', 'What was observed.'),
      'evidence?': text('Where that was seen.'),
      ...causeFields,
    }),
    'runs?': list('The tasks that were sent, one entry for each attempt.', run, { maxItems: LIMITS.runs }),
    'follows?': record('The earlier report that this one retests.', {
      report: shaped('reportId', "The earlier report's id.", '2026-12-20-codex-release-notes'),
      as: choice('follows', 'How the two are related.'),
    }),
    'scores?': record("One tester's judgement. It changes no count.", {
      'install?': score('install', 'How easy the skill was to install'),
      'trigger?': score('trigger', 'How well it was selected, and stayed out'),
      'output?': score('output', 'How much better the result was than the baseline'),
      'docs?': score('docs', 'How good its documentation is'),
      notes: text('The reasons for the scores.'),
    }),
    'attachments?': list(
      'Short supporting material.',
      record(
        'One attachment.',
        {
          kind: choice('attachmentKind', 'What it is.'),
          value: text('The text, or for a link its http or https address.'),
        },
        when(kindIs('link'), {
          properties: { value: { description: 'An http or https address.', type: 'string', pattern: PATTERNS.url } },
        }),
      ),
    ),
    limits: list(
      'What this report does not show: at least one thing.',
      text('One limit, such as "One task, one run."'),
      { minItems: 1 },
    ),
    'withdrawn?': withdrawn,
  },
  {
    dependentRequired: { discovery: ['installer'] },
    ...when(hasListingOrRun, {
      properties: { client: { description: 'Has a version.', type: 'object', required: ['version'] } },
    }),
  },
);
