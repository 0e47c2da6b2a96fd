// In a sentence for a page, `…` is code, **…** is bold, and each […] is a link that the page supplies.
import { allOf, plural } from './words.js';

export { VOCABULARY as vocabulary } from '../../format/vocabulary.js';
export * from './guide.js';
export * from './results.js';
export { allOf };

const NOUNS = {
  skill: 'skill',
  report: 'report',
  task: 'task',
  run: 'run',
  version: 'version',
  regression: 'regression',
  failure: 'failure',
  retest: 'retest',
  score: 'score',
  group: 'group',
  wording: 'wording',
  pair: 'pair',
};

export type Noun = keyof typeof NOUNS;

export const counted = (count: number, noun: Noun): string => plural(count, NOUNS[noun]);

export const frame = {
  title: 'Agent Skill compatibility',
  skip: 'Skip to content',
  navigation: 'Site',
  skills: 'Skills',
  queue: 'Queue',
  method: 'Method',
  data: 'Data',
  add: 'Add a report',
  caveat: 'Passing validation is not reproduction, and scanning for secrets does not replace reading.',
  built: (day: string) => `Built on ${day} with skill-compat.`,
  licences: 'Licences',
};

export const lists = {
  search: 'Search',
  clear: 'Clear',
  moreFilters: 'More filters',
  showMore: 'Show more',
  pages: 'Pages',
  next: 'Next',
  range: (from: number, to: number, all: string) => `${from} to ${to} of ${all}`,
  none: (noun: Noun) => `No ${NOUNS[noun]} matches. Try fewer words, or clear the filters.`,
  rest: (count: number, noun: Noun) =>
    `Not shown: ${plural(count, `more ${NOUNS[noun]}`)}. The reports and the JSON of this skill have them all.`,
  andMore: (count: number) => ` and ${count} more`,
  comma: ', ',
  aside: (text: string) => ` (${text})`,
  key: 'Key',
  explain: 'What these mean',
};

/** Each is also a column's heading. */
export const filters = {
  client: { label: 'Client', any: 'All clients' },
  verdict: { label: 'Verdict', any: 'Any verdict' },
  source: { label: 'Source', any: 'All sources' },
  layer: { label: 'Layer', any: 'Any layer' },
  status: { label: 'Status', any: 'Any status' },
  setting: { label: 'Problem seen', any: 'In any setting' },
  view: { label: 'Show', any: 'All skills' },
};

export const overview = {
  description: 'What happened when each Agent Skill was tried in each agent client, with the evidence.',
  title: 'Does this skill work in my client?',
  lead: (skills: number, reports: number) =>
    `What happened when ${plural(skills, 'skill')} ${skills === 1 ? 'was' : 'were'} tried, from ${plural(reports, 'report')}. Listed does not mean selected, and selected does not mean finished.`,
  searchHint: 'A name or purpose: spreadsheet',
  skill: 'Skill',
  table: 'Skills in each client',
  clients: 'Clients',
  differences: 'Where clients differ',
  regressions: 'Regressions',
  rarer: (count: number) => plural(count, 'rarer problem'),
  someModels: 'some models',
  regressed: 'worse than before',
};

export const firstSteps = {
  title: 'No reports yet',
  lead: 'This registry will show what happened when an Agent Skill was tried in an agent client: whether it was found, installed, listed, selected and finished. Here are three ways to start. [Read the method]',
  probe: {
    label: 'Probe a skill',
    meaning: 'See whether it installs and is offered to the model. That needs no account.',
  },
  report: {
    label: 'Report what you saw',
    meaning: 'Tried a skill already? One task and one run are enough, and a failure counts.',
  },
  plan: { label: 'Publish a plan', meaning: 'Write the tasks and their checks first, so that anyone can run them.' },
  probeCommand: 'the probe command',
  planCommand: 'the command for a plan',
  folders: (reports: string, plans: string) =>
    `Reports are files in \`${reports}/\`, and plans in \`${plans}/\`. They show here when the site is next built.`,
};

export const skillPage = {
  description: (name: string, source: string) => `What happened when ${name} from ${source} was tried in each client.`,
  from: 'Skill from',
  where: 'Where it works',
  noVerdict: 'no verdict yet',
  forUser: 'If you use it',
  forAuthor: 'If you wrote it',
  install: 'Install it',
  installFor: 'Install for',
  installCommand: 'the install command',
  readFirst: "This installs the source's newest revision. Read a stranger's skill before you use it.",
  noCommand: 'Its source says how to install it.',
  evidence: 'The evidence',
  versions: 'Versions of each client',
  plans: 'Planned tasks',
  noPlans: 'No tasks are published for this skill yet.',
  reports: 'Reports',
  noReports: 'Nobody has reported on this skill yet.',
  searchHint: 'A version, model, OS, digest or reporter',
  tested: 'Tested',
  seen: 'What was seen',
  withdrawn: 'Withdrawn, and counted nowhere',
  nothingCounts: 'Nothing that counts',
  badges: 'Badges',
  badgeFor: 'Badge for',
  badgeMarkdown: "the badge's Markdown",
  regressionAt: (layer: string) => `Regression at “${layer}”: `,
};

export const detail = {
  title: (client: string) => `${client} in detail`,
  judged: 'Judged',
  needed: 'Still needed',
  retests: 'Retests',
  fellShort: 'What fell short',
  notRetested: 'Not retested yet',
  retestIn: (client: string, words: string) => `Retest in ${client}, ${words}`,
  disagree: 'Where the reports disagree',
  happened: 'What happened',
  battery: 'Trigger battery',
  wording: 'Wording',
  nearMiss: 'A near miss',
  inexact: 'Not sent as an exact, unhinted first message',
  report: 'Report',
  interval: 'The line over a bar is its interval.',
  baseline: 'Against the baseline',
  pairRuns: (withSkill: number, without: number) => `${plural(withSkill, 'run')} with the skill, ${without} without`,
  measure: (label: string, of: number | undefined) => `${label}${of ? `, of ${of}` : ''}: `,
  with: (mean: string) => `${mean} with the skill`,
  without: (mean: string) => `${mean} without the skill`,
  spread: 'Means over the repeats, ± one standard deviation, which the line over a bar shows.',
  scores: 'Scores',
  total: (total: number, outOf: number) => `**${total} out of ${outOf}**, one person's judgement`,
  notesOnly: "**Notes only**, one person's judgement",
  points: (area: string, points: number | null, outOf: number) =>
    `${area}: ${points === null ? 'not scored' : `${points} of ${outOf}`}`,
};

export const clientPage = {
  description: (client: string) => `What happened when Agent Skills were tried in ${client}.`,
  noReports: 'Nobody has reported on this client yet.',
  lead: (reports: number, version: string) =>
    `The newest evidence on each layer, from ${plural(reports, 'report')}. It is of ${version} unless a cell names another. A skill that is not here is untested.`,
  neverStarted: 'skill-compat cannot start this client, so a probe shows only where the installer put the files.',
  whatToTest: (client: string) => `What to test in ${client}`,
  problems: 'What is wrong',
  usual: 'as usually installed and run',
};

export const queuePage = {
  description: 'The tasks that are waiting to be tested.',
  title: 'What should I test?',
  lead: 'Install the skill, send a task word for word as a first message, and report what happened. The command does that for a whole plan. Tasks and checks are published before they are run, and none is a result.',
  due: (count: number) => `${plural(count, 'stale result')} to retest`,
  searchHint: 'A skill, a plan or words of a task',
  empty: 'Nothing is waiting. `skill-compat new` writes a plan.',
  propose: 'Propose a task',
  task: (id: string) => `the task ${id}`,
  command: 'the command',
  files: 'Input files',
  file: (path: string) => `the file ${path}`,
  checks: 'Checks',
  byMachine: (words: string) => `By machine: ${words}`,
  waiting: 'Planned. Report a run in:',
  reportIt: 'Report it',
  issueForm: 'Issue form',
  byHand: (clients: string) => `skill-compat cannot start ${clients}, so send the task there by hand.`,
  retest: (client: string) => `retest ${client}`,
  repeat: 'Repeat on the current version: ',
  notCommitted: 'Not committed yet.',
  published: (day: string, commit: string, shallow: boolean) =>
    `Published ${shallow ? 'no later than' : 'on'} ${day} in [${commit}].`,
  planDescription: (skill: string) => `Planned tasks for ${skill}.`,
  planFor: 'Plan for',
  asks: (repeats: number, baseline: boolean) =>
    `It asks for ${plural(repeats, 'run')} of each task${baseline ? ', and for a baseline without the skill' : ''}. A plan holds no result.`,
  beside: (sets: string) => `Also installed: ${sets}.`,
  planFile: 'The file',
  withdrawn: 'Withdrawn: ',
};
