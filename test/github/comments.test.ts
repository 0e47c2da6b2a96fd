import { expect, test } from 'vitest';
import { KeptComment } from '../../src/github/index.js';
import { aGitHub, ERRORS, OWNER } from '../support/github.js';

const MARKER = '<!-- skill-compat:intake -->\n';

async function anIssue() {
  const hub = await aGitHub();
  const { number } = await hub.openIssue('Text');
  return {
    hub,
    post: (login, body) => hub.as(login, 'POST', `/issues/${number}/comments`, { body }),
    write: async (text, login = 'actions') =>
      (await KeptComment.find(hub.connect(login), number, 'intake')).write(text),
    said: async () =>
      (await hub.comments(number)).map(({ user, body }) => `${user.login}: ${body.replace(MARKER, '')}`),
  };
}

test("leaves alone a stranger's copy of the marker, and a bot that quotes it", async () => {
  const { post, write, said } = await anIssue();
  await post('stranger', `${MARKER}forged`);
  await post('app', `Quoting: ${MARKER}`);
  await write('one');
  await write('two');
  expect(await said()).toEqual(['stranger: forged', 'registry-app[bot]: Quoting: ', 'github-actions[bot]: two']);
});

test("keeps the comment when the repository moves to an App's token", async () => {
  const { write, said } = await anIssue();
  await write('one');
  await write('two', 'app');
  expect(await said()).toEqual(['github-actions[bot]: two']);
});

test('finds its comment with a personal token, and on the second page', async () => {
  const { post, write, said } = await anIssue();
  for (let count = 0; count < 101; count++) await post('stranger', 'Me too');
  await write('one', OWNER);
  await write('two', OWNER);
  expect((await said()).slice(101)).toEqual(['maintainer: two']);
});

test.each([true, false])('posts once despite a 502 (carried out: %s)', async (carriedOut) => {
  const { hub, write, said } = await anIssue();
  hub.fail(/^POST/, ERRORS.badGateway, { times: 1, carriedOut });
  await write('one');
  expect(await said()).toEqual(['github-actions[bot]: one']);
  expect(hub.writes()).toHaveLength(carriedOut ? 1 : 2);
});

test('two runs at once leave one comment', async () => {
  const { write, said } = await anIssue();
  await Promise.all([write('one'), write('one')]);
  expect(await said()).toEqual(['github-actions[bot]: one']);
});
