import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STEPS } from '../../../scripts/clients/steps.mjs';
import { textsOf } from '../../../src/clients/listing.js';
import { aRegistry, OLD_SKILL, tasks, WORDINGS } from '../../harness/batteries.js';
import { reportsIn, skillFile } from '../../harness/support.js';
import { aFolder } from '../../support/folders.js';
import { aModel, judgeFlags, startWith } from './running.js';
import { CLIENTS } from './support.js';

/** The JSON in a request that starts with these words. */
function dataIn(body, words) {
  const request = textsOf(JSON.parse(body)).find((text) => text.includes(words));
  return request && JSON.parse(request.split('\n').find((line) => /^\{"(task|name)"/.test(line)));
}

describe.each(CLIENTS)('compare in %s', (client) => {
  test('the judge prefers the answer of the revision that groups the changes', async () => {
    const { url } = await aModel((body) => {
      const pair = dataIn(body, 'You compare the work');
      if (pair) return { text: JSON.stringify({ better: pair.A.answer.includes('## Features') ? 'A' : 'B' }) };
      if (body.includes('Group the changes by kind.')) return { text: '## Features\nExport' };
      const isNew = body.includes('Announce the export') && !body.includes('List the changes.');
      return isNew ? STEPS[client].load('release-notes') : { text: 'Export' };
    });
    const checks = [{ text: 'Groups by kind.', kind: 'contains', value: '## Features' }];
    const root = aRegistry({ tasks: [{ ...tasks('Announce the export.')[0], checks }] });
    const old = aFolder({ 'release-notes/SKILL.md': OLD_SKILL });
    const args = ['compare', 'release-notes-basics', '--against', old, '--format', 'json', ...judgeFlags(client)];
    const { status, stdout, output } = await startWith(client, url, root, args).done;
    expect(status, output).toBe(0);
    expect(JSON.parse(stdout).results[0].differences).toMatchObject({
      selected: { before: 1, after: 1 },
      checks: { before: 0, after: 1 },
      preferred: { before: 0, after: 1 },
    });
  });
});

// It takes 48 runs, and the loop is the same for every client. Codex would not show the model a description.
describe.each(CLIENTS.filter((client) => client === 'claude-code'))('tune in %s', (client) => {
  test('a draft wins because the client sends its description to the model', async () => {
    const { url } = await aModel((body) => {
      const request = dataIn(body, 'You write the description');
      const noun = request?.attempts[0].misses[0].message.split(' ')[2];
      if (noun) return { text: JSON.stringify({ description: `Use for any ${noun} entry.` }) };
      const fits = body.includes('the changelog for our') && body.includes('any changelog entry');
      return fits && !body.includes('Group the changes') ? STEPS[client].load('release-notes') : { text: 'Done.' };
    });
    const root = aRegistry(WORDINGS);
    const args = ['tune', 'release-notes-basics', '--write', '--format', 'json'];
    const { status, stdout, output } = await startWith(client, url, root, args).done;
    expect(status, output).toBe(0);
    expect(JSON.parse(stdout).tried.map(({ heldOut }) => heldOut.right)).toEqual([6, 12]);
    const written = readFileSync(join(root, 'skills/release-notes/SKILL.md'), 'utf8');
    expect([written, reportsIn(root)]).toEqual([skillFile(undefined, 'Use for any changelog entry.'), []]);
  });
});
