import { expect, test } from 'vitest';
import { runsOf, SIGNED_IN } from '../harness/batteries.js';
import { aUser, CLIENT } from '../harness/stand-ins.js';
import { skillFile } from '../harness/support.js';
import { aToken, SKILL } from '../support/builders.js';
import { aFolder, readFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';

const SKILLS = {
  'skills/release-notes/SKILL.md': skillFile('release-notes', 'Writes announcements'),
  'skills/minutes/SKILL.md': skillFile('minutes', 'Tidies meetings'),
};
const DRAFT = ['new', 'wordings', '--folder', 'skills/release-notes', '--judge-client', CLIENT];
const WITH_SOURCE = [...DRAFT, '--source', SKILL.source];
const planIn = (root) => JSON.parse(readFiles(root)['planned-tasks/release-notes-wordings.json']);

/** Writes from the descriptions that it is sent, and spoils some wordings of its first reply. */
function drafter({ data: { skill, neighbours, wanted, taken } }) {
  const some = (count, about) => Array.from({ length: count }, (_, index) => `${about}, case ${taken.length + index}`);
  const select = some(wanted.select, skill.description);
  if (taken.length === 0) select.splice(0, 4, `Use /${skill.name}.`, 'TODO', { text: 'x' }, `${select[4]}!`);
  return {
    text: `Here:\n\`\`\`json\n${JSON.stringify({ select, nearMisses: some(15, neighbours[0].description) })}\n\`\`\``,
  };
}

test('twenty wordings are drafted from the skill and its neighbours, and unusable ones are asked for again', async () => {
  const [user, { root, git }] = [aUser(undefined, drafter), aRepository(SKILLS)];
  git('remote', 'add', 'origin', `https://github.com/${SKILL.source}.git`);
  const { status, output } = await user.cli(root, [...DRAFT, '--judge-model', 'large-model'], SIGNED_IN);
  expect(status, output).toBe(0);
  expect(output).toMatch(/spent 200 tokens.*skill-compat tune release-notes-wordings/s);
  const { tasks, ...plan } = planIn(root);
  expect(plan).toMatchObject({ skill: SKILL, title: expect.stringContaining('drafted by large-model') });
  expect(tasks.map(({ text, expect }) => [text.split(',')[0], expect])).toEqual([
    ...Array(10).fill(['Writes announcements', undefined]),
    ...Array(10).fill(['Tidies meetings', 'ignore']),
  ]);
  expect(new Set(tasks.map(({ text }) => text.replace('!', ''))).size).toBe(20);
  expect((await user.cli(root, ['validate'])).status).toBe(0);
});

test('what was drafted before a block is kept, scrubbed', async () => {
  const reply = { select: [`Announce it with ${aToken()}`], nearMisses: ['Tidy up.'] };
  const model = `({ data }) => data.taken.length ? { error: "You've hit your usage limit." } : { text: ${JSON.stringify(reply)} }`;
  const root = aFolder(SKILLS);
  const { output } = await aUser(undefined, model).cli(root, WITH_SOURCE, SIGNED_IN);
  expect(output).toMatch(/blocked.*usage limit.*1 that should select the skill and 1 that should not/s);
  expect(planIn(root).tasks.map(({ text }) => text)).toEqual(['Announce it with [redacted:github-token]', 'Tidy up.']);
});

test('a model that gives no wordings is asked three times, and nothing is written', async () => {
  const [user, root] = [aUser(undefined, () => ({ text: 'I would rather not.' })), aFolder(SKILLS)];
  expect(await user.cli(root, WITH_SOURCE, SIGNED_IN)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('too few usable'),
  });
  expect([runsOf(user).length, readFiles(root)]).toEqual([3, SKILLS]);
});

test.each([
  [['new', 'wordings', '--skill', 'minutes', '--source', SKILL.source], /--judge-client NAME/],
  [['new', 'wordings', '--judge-client', CLIENT], /--folder/],
  [DRAFT, /--source OWNER\/REPO/],
  [[...WITH_SOURCE, '--repeats', '0'], /--repeats/],
  [[...WITH_SOURCE, '--check', 'It is short.'], /only to `skill-compat new battery`/],
  [['new', 'battery', '--judge-client', CLIENT], /`skill-compat new wordings`/],
])('command %# is refused before the model is asked', async (args, reason) => {
  const [user, root] = [aUser(undefined, drafter), aFolder(SKILLS)];
  const { status, stderr } = await user.cli(root, args, SIGNED_IN);
  expect([status > 0, stderr]).toEqual([true, expect.stringMatching(reason)]);
  expect([runsOf(user), readFiles(root)]).toEqual([[], SKILLS]);
});
