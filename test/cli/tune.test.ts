import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { splitWordings } from '../../src/app/tune/wordings.js';
import { aRegistry, BATTERY, runsOf, SIGNED_IN, WORDINGS } from '../harness/batteries.js';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { DESCRIPTION, reportsIn, skillFile } from '../harness/support.js';
import { aPlan } from '../support/builders.js';
import { writeFiles } from '../support/folders.js';

const TUNE = ['tune', 'release-notes-basics', '--client', CLIENT];
const JSON_FORMAT = ['--format', 'json'];
const { training, heldOut } = splitWordings(aPlan(WORDINGS));
const skillIn = (root) => readFileSync(join(root, 'skills/release-notes/SKILL.md'), 'utf8');
const requestsOf = (user) => runsOf(user).filter(({ task }) => task.startsWith('You write'));

/** Loads the skill if its description has the first word of the task, or the third. */
function literalModel({ task, skills }) {
  const description = /^description:(.*)/m.exec(skills['release-notes'])[1];
  const [verb, , noun] = task.split(' ');
  return { load: description.includes(noun) || description.includes(verb) ? 'release-notes' : undefined };
}

/** `writer` gets the attempts so far, and gives a description. */
const aModel = (writer, tested = literalModel) =>
  `(given) => given.data ? { text: { description: (${writer})(given.data.attempts) } } : (${tested})(given)`;
const NAMES_THE_NOUN = (attempts) => `Use for: a ${attempts[0].misses[0].message.split(' ')[2]}.`;

test('finds a better description from the training misses alone, and writes it without another run', async () => {
  const original = skillFile(undefined, undefined, '# a comment\nlicense: MIT\n').replaceAll('\n', '\r\n');
  const [user, root] = [aUser(undefined, aModel(NAMES_THE_NOUN)), aRegistry(WORDINGS, original)];
  writeFiles(root, { 'skills/tags/SKILL.md': skillFile('tags', 'Manages versions.') });
  const { status, stdout, stderr } = await user.cli(root, [...TUNE, ...JSON_FORMAT], SIGNED_IN);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    runs: 48,
    tokens: 4900,
    ending: 'no-training-miss',
    tried: [{ description: DESCRIPTION }, { round: 1 }],
    best: { description: 'Use for: a changelog.', training: { right: 12, runs: 12 }, heldOut: { right: 12, runs: 12 } },
  });
  expect(stderr).not.toContain('Warning');
  const [{ task: request }, another] = requestsOf(user);
  expect(another).toBeUndefined();
  for (const { text } of heldOut) expect(request).not.toContain(text);
  expect(training.some(({ text }) => request.includes(text))).toBe(true);
  const installed = runsOf(user).flatMap(({ task, skills }) => (task === request ? [] : skills.join()));
  expect(new Set(installed)).toEqual(new Set(['release-notes,tags']));
  expect([skillIn(root), reportsIn(root)]).toEqual([original, []]);

  const starts = user.starts().length;
  const written = await user.cli(root, [...TUNE, '--write'], SIGNED_IN);
  expect(written.stdout).toMatch(/Draft 1 +12 of 12 +12 of 12.*It is now in/s);
  expect(skillIn(root)).toBe(original.replace(DESCRIPTION, '"Use for: a changelog."'));
  expect(user.starts()).toHaveLength(starts);
  expect((await user.cli(root, ['run', '--judge'], SIGNED_IN)).stdout).toContain('No answers wait');
});

test('keeps the original against a draft that only learned the training wordings', async () => {
  const memorises = (attempts) => attempts[0].misses.map(({ message }) => message.split(' ')[0]).join(', ');
  const skill = skillFile(undefined, 'Helps.');
  const [user, root] = [aUser(undefined, aModel(memorises)), aRegistry(WORDINGS, skill)];
  const { stdout } = await user.cli(root, [...TUNE, '--write'], SIGNED_IN);
  expect(stdout).toMatch(/Original +6 of 12 +6 of 12.*Draft 1 +12 of 12 +6 of 12.*original description is kept/s);
  expect(skillIn(root)).toBe(skill);
});

test('spends no run on a draft that a client would cut or drop, tells the model why, and ends after five', async () => {
  const drafts = (attempts) =>
    ['changelog '.repeat(30).trim(), 'changelog --- notes', attempts[0].description][Math.min(attempts.length - 1, 2)];
  const [user, root] = [aUser(undefined, aModel(drafts)), aRegistry(WORDINGS)];
  const result = JSON.parse((await user.cli(root, [...TUNE, ...JSON_FORMAT], SIGNED_IN)).stdout);
  expect(result).toMatchObject({ runs: 24, ending: 'rounds-used', best: { round: 0 }, gain: null });
  expect(result.tried.map(({ refused }) => refused)).toEqual([
    undefined,
    'It has 299 characters, and the limit is 250.',
    expect.stringContaining('---'),
    ...Array(3).fill('It was tried before.'),
  ]);
  expect(requestsOf(user)[1].task).toContain('It has 299 characters');
});

test('a blocked run is no miss', async () => {
  const blocked = training.find(({ expect }) => expect !== 'ignore').text;
  const tested = `(given) => given.task === '${blocked}' ? { error: 'API Error: 400 The request could not be routed' } : (${literalModel})(given)`;
  const user = aUser(undefined, aModel(NAMES_THE_NOUN, tested));
  const root = aRegistry(WORDINGS, skillFile(undefined, 'For a changelog.'));
  const { stdout } = await user.cli(root, [...TUNE, '--jobs', '2', ...JSON_FORMAT], SIGNED_IN);
  expect(JSON.parse(stdout)).toMatchObject({
    ending: 'no-training-miss',
    tried: [{ training: { right: 9, runs: 9 } }],
  });
  expect(requestsOf(user)).toEqual([]);
});

test('a draft that the spending limit cut short cannot win', async () => {
  const [user, root] = [aUser(undefined, aModel(NAMES_THE_NOUN)), aRegistry(WORDINGS)];
  const { stdout } = await user.cli(root, [...TUNE, '--write', '--max-runs', '32', ...JSON_FORMAT], SIGNED_IN);
  expect(JSON.parse(stdout)).toMatchObject({
    runs: 32,
    limitReached: '--max-runs',
    best: { round: 0 },
    tried: [{ isComplete: true }, { isComplete: false, heldOut: { right: 4, runs: 4 } }],
  });
  expect(skillIn(root)).toBe(skillFile());
});

test('a draft does not win because another model answered it', async () => {
  const tested = `(given) => given.flag('new') ? { model: 'new-model', load: /changelog/.test(given.task) && 'release-notes' } : {}`;
  const user = aUser(
    undefined,
    aModel(() => 'Helps.', tested),
  );
  const root = aRegistry(WORDINGS);
  await user.cli(root, [...TUNE, '--max-runs', '24'], SIGNED_IN);
  user.flag('new');
  const { status, output } = await user.cli(root, [...TUNE, '--write'], SIGNED_IN);
  expect([status, output]).toEqual([2, expect.stringMatching(/another model than.*--fresh/s)]);
  expect(skillIn(root)).toBe(skillFile());
});

test('warns where the model is not offered the description', async () => {
  const root = aRegistry(WORDINGS, skillFile(undefined, undefined, 'disable-model-invocation: true\n'));
  const { stderr } = await aUser(undefined, literalModel).cli(root, [...TUNE, '--max-runs', '1'], SIGNED_IN);
  expect(stderr).toContain("Claude Code is not expected to list this skill's description");
});

test.each([
  [
    'too few wordings',
    aRegistry.bind(null, BATTERY),
    /too few wordings.*3 that should.*2 that should not.*new wordings/,
  ],
  ['front matter that is no YAML', aRegistry.bind(null, WORDINGS, skillFile(undefined, 'a: b')), /cannot be replaced/],
])('says so before any run: %s', async (_, root, message) => {
  const user = aUser(undefined, literalModel);
  const { status, stderr } = await user.cli(root(), TUNE, SIGNED_IN);
  expect([status, stderr, user.starts()]).toEqual([1, expect.stringMatching(message), []]);
});

test('the split is 60 to 40 for each kind, whatever the order, with no wording in both parts', () => {
  const tasks = Array.from({ length: 20 }, (_, index) => ({
    id: `task-${index}`,
    text: `Request number ${index}.`,
    ...(index % 2 && { expect: 'ignore' }),
  }));
  const unfit = [
    { id: 'named', text: 'Use the release-notes skill.' },
    { ...tasks[0], text: 'request  number 0' },
  ];
  const idsIn = (all) => Object.values(splitWordings(aPlan({ tasks: all }))).map((part) => part.map(({ id }) => id));
  const parts = idsIn([...tasks, ...unfit]);
  expect(parts.map((ids) => [ids.length, ids.filter((id) => id.slice(5) % 2).length])).toEqual([
    [12, 6],
    [8, 4],
  ]);
  expect(idsIn(tasks.toReversed())).toEqual(parts);
});
