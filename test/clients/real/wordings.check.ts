import { expect, test } from 'vitest';
import { clientNamed } from '../../../src/clients/index.js';
import { textsOf } from '../../../src/clients/listing.js';
import { aRegistry } from '../../harness/batteries.js';
import { startCli } from '../../harness/support.js';
import { aFolder, readFiles } from '../../support/folders.js';
import { aModel, judgeFlags, KEY } from './running.js';
import { CLIENTS, envOf } from './support.js';

/** It writes from the description that reached it. */
function drafter(body) {
  const request = textsOf(JSON.parse(body)).find((text) => text.includes('You write test requests'));
  if (!request) return { text: 'Done.' };
  const { skill, wanted } = JSON.parse(request.split('\n').find((line) => line.startsWith('{"skill"')));
  const some = (kind) => Array.from({ length: wanted[kind] }, (_, n) => `${kind} ${n}: ${skill.description.length}`);
  return { text: JSON.stringify({ select: some('select'), nearMisses: some('nearMisses') }) };
}

test.each(CLIENTS)("%s's model drafts twenty wordings", async (client) => {
  const [{ url }, root] = [await aModel(drafter), aRegistry()];
  const { driver } = clientNamed(client);
  const env = envOf(aFolder(), { TEST_KEY: KEY, [driver.endpointVariable]: url + driver.endpointPath });
  const args = ['new', 'wordings', ...judgeFlags(client), '--key-env', 'TEST_KEY'];
  const { status, output } = await startCli(root, args, env).done;
  expect(status, output).toBe(0);
  const { tasks } = JSON.parse(readFiles(root)['planned-tasks/release-notes-wordings.json']);
  expect(tasks.map(({ expect }) => expect)).toEqual([...Array(10).fill(undefined), ...Array(10).fill('ignore')]);
});
