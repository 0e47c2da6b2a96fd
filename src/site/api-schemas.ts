import { count, list, record, type Schema, schemaVersion } from '../format/schemas/parts.js';
import { valuesOf } from '../format/vocabulary.js';
import * as say from '../messages/en/results.js';
import { COUNT_NAMES, LAYERS, statusesOf } from '../results/index.js';

/** Version 1 may gain fields, so a reader's validator must not refuse those that it does not know. */
const open = (description: string, fields: Record<string, Schema>) =>
  record(description, fields, { additionalProperties: true });
const string = (description: string): Schema => ({ description, type: 'string' });
const oneOf = (description: string, values: readonly string[]): Schema => ({
  ...string(description),
  enum: [...values],
});
const orNull = (schema: Schema): Schema => ({ anyOf: [schema, { const: null }] });
const ids = (description: string) => list(description, string("A report's id."));
const route = (what: string) => string(`The address of ${what}, relative to the site's root.`);
const details = (description: string) =>
  list(description, open('One of them.', { words: string('It, in plain words.') }));

const skill = open('A skill.', { name: string('Its name.'), source: string('Where it is published.') });
const client = open('A client at one version.', {
  name: string('Its slug.'),
  version: orNull(string('Its exact version. Null where the reports state none.')),
});
const stale = list('Why it is stale. Empty if it is not.', oneOf('One reason.', Object.keys(say.staleReasons)));
const cause = oneOf('Why a layer fell short.', valuesOf('cause'));
const verdict = open('Derived from the install, the trigger battery and the baseline.', {
  status: oneOf('`in-queue` implies nothing about the skill.', Object.keys(say.verdicts)),
  sentence: string('The verdict and its reason.'),
  'layer?': oneOf('The layer that failed.', LAYERS),
  'setup?': list("The steps beyond the skill's instructions.", string('One step.')),
  'missing?': list('The evidence that is still missing.', string('One kind of evidence.')),
  'runsToDecide?': count('The fewest further runs that could decide it.'),
  'cause?': cause,
  stale,
  model: orNull(string('The model that it is about.')),
  digest: orNull(string('The revision that it is about.')),
  company: oneOf('Whether other skills were installed too.', ['alone', 'beside-others']),
  'route?': oneOf('How it was installed, if not into a project by the installer.', ['plugin', 'global']),
});

const counts = COUNT_NAMES.map((name) => {
  const statuses = statusesOf(name).map((status) => [`${status}?`, count(`How often: ${say.status(name, status)}.`)]);
  return [name, open(`${say.counts[name].meaning} A count that is missing is 0.`, Object.fromEntries(statuses))];
});

const results = list(
  'By skill, then client, newest version first.',
  open('One skill in one client at one version.', {
    skill,
    client,
    ...Object.fromEntries(counts),
    stale,
    reports: ids('The reports that were counted.'),
    verdict,
    'verdicts?': list("In a skill's results: one for each setting. The headline's is first.", verdict),
    'causes?': { description: 'By layer.', type: 'object', additionalProperties: cause },
    'narrowed?': open('The part of the counts that comes from narrowed retests.', {}),
    'battery?': open('Selection, wording by wording.', {}),
    'baseline?': open('The same tasks with and without the skill.', {}),
    'scores?': details("Each tester's scores."),
    'disagreements?': details('Where observations differ, and what splits them.'),
    'failures?': details('Each report in which something fell short, with its retests.'),
    'judges?': list('Who judged the checks.', open('One judge.', { checks: count('How many.') })),
  }),
);

const queue = list(
  'One entry for each planned task and client.',
  open('A planned task in one client.', {
    plan: string("The plan's id."),
    task: string("The task's id."),
    client: string("The client's slug."),
    status: oneOf('`reported` does not say that it passed.', Object.keys(say.queueStatuses)),
    reports: ids('The reports that ran it.'),
    skill,
    text: string('The message to send, character for character.'),
    expect: oneOf('Whether the skill should be selected.', valuesOf('expect')),
    checks: list('The success checks.', string('One check.')),
    'files?': open('The input files, as the plan has them.', {}),
    'machineChecks?': list('The checks that are computed.', open('One, as the plan has it.', {})),
    blocked: ids('The reports in which a run of it was blocked.'),
    stale,
    published: orNull(
      open('The commit that published the plan.', { commit: string('Its hash.'), date: string('Its date.') }),
    ),
  }),
);

function document(title: string, description: string, fields: Record<string, Schema>): Schema {
  const builtOn = string('The day, in UTC, on which the site was built and staleness was judged.');
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `skill-compat ${title}`,
    ...open(description, { schemaVersion, builtOn, ...fields }),
  };
}

const addresses = { page: route('its page'), json: route('its JSON') };

export const API_SCHEMAS = {
  index: document('index', 'Every skill and client of a site.', {
    skills: list('The skills.', open('A skill.', { ...skill.properties, ...addresses })),
    clients: list('The clients.', open('A client.', { name: string('Its slug.'), ...addresses })),
  }),
  skill: document('skill results', "One skill's results in every client.", {
    skill,
    results,
    'about?': string('What it does.'),
    badge: route('its badge across clients'),
    badges: { description: 'By client.', type: 'object', additionalProperties: route('a badge') },
  }),
  client: document('client results', "Every skill's results in one client.", { client: string('Its slug.'), results }),
  queue: document('queue', 'What is waiting to be tested.', {
    queue,
    retests: list(
      'Stale verdicts and results, with or without a plan.',
      open('A retest that is due.', { skill, client, stale, verdict, reports: ids('The reports to repeat.') }),
    ),
  }),
};
