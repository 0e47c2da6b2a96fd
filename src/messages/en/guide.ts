// The site's two pages of prose, marked up as in site.ts.

export const methodPage = {
  description: 'How the results on this site are gathered and counted.',
  title: 'How we know',
  lead: 'An Agent Skill is a folder of instructions, with a `SKILL.md`, that an agent client can hand to its model. People try a skill in one client at one exact version, and file a report of what they saw. This site only counts those reports. Nobody writes a result by hand.',
  layers: 'A skill can stop at any layer',
  example:
    'Say you install a skill for release notes and type “Announce version 2.0”. All of these have to go right, and each needs its own evidence.',
  probed:
    "The first three can be checked with no account, so they are often known when the last two are not. Clients release almost daily, so a skill's page shows the version that each layer's evidence is from.",
  listing: 'What the model is shown',
  listingText:
    'A model picks a skill from a list of names and descriptions. A client has only so much room for that list, and may shorten a description or leave it out. With “name only” the skill still loads when you call it, but the model has only its name to choose by.',
  summaries: 'One word for a skill in a client',
  summariesText:
    "The overview, a skill's page and its badges all give the verdict where there is one, and otherwise how far the skill was seen to get.",
  marks: "What a layer's marks mean",
  untested: 'What was not observed shows as untested. It is never filled in from another layer or client.',
  counts: 'What counts as selected',
  countsText:
    '“Use the release-notes skill” shows that a skill loads, but not that the model would pick it. So selections are counted apart, by how the task was put.',
  finished:
    'A task counts as finished only if the skill was seen to load, since a model often manages alone. You will read “selected in 2 of 3 runs”, never “supported”. A percentage needs ten runs, comes with its 95% Wilson interval, and holds for those tasks only.',
  verdicts: 'Verdicts',
  verdictsText: (select: number, ignore: number) =>
    `A **trigger battery** is at least ${select} wordings that should select the skill, and ${ignore} near misses that should not. A **baseline** is the same task with the skill not installed. A verdict follows from those, for one revision of the skill, one version of a client, one model and one way of installing it, alone or beside other skills.`,
  bars: (selected: number, finished: number) =>
    `A pass needs the right choice in ${selected}% of runs, and ${finished}% of tasks finished. One run decides nothing. A score out of 25 is one tester's judgement, and changes no count and no verdict.`,
  stale: 'Evidence only grows, and it ages',
  staleText: (days: number) =>
    `A later pass never removes a failure: the two stand side by side. A pass on a narrower task is no pass of the full one. A withdrawn report stays readable and counts nowhere. Stale evidence is hatched, and comes back in the [queue] as a retest. This registry accepts an age of ${days} days.`,
  trust: 'How far to trust it',
  trustText:
    'Every report is checked for contradictions and secrets before it is merged, but nobody has to reproduce it. Each says where it came from, what it does not show and how to replay it. If your result differs, that is worth [a report]. Nothing here says that a skill is safe to run.',
};

export const dataPage = {
  description: 'The results as JSON, with schemas and badges.',
  title: 'Data and badges',
  lead: 'Everything on this site is also static JSON. Addresses stay where they are as the registry grows. Version 1 may gain fields, and loses none.',
  table: 'JSON files',
  columns: ['What', 'Example', 'JSON Schema'],
  index: 'Every skill and client, with their addresses',
  skill: "A skill's results",
  client: "A client's results",
  queue: 'The queue',
  report: 'A report',
  registry: 'The whole registry',
  noneYet: 'None yet',
  schemas: 'There are schemas for a [plan] and for the [configuration] too.',
  terminal: 'In a terminal',
  terminalText: 'The command line reads this site as it reads a folder, and prints a table, JSON, CSV or Markdown.',
  command: 'the command',
  readme: 'In a README',
  readmeText:
    "Each skill's page ends with its badges and their Markdown: one across clients, and one for each client. For a table, put these two lines in the README, and run the command whenever it should be brought up to date.",
  twoLines: 'the two lines',
  readmeCommand: 'the README command',
};
