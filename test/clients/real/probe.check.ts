import { expect, test } from 'vitest';
import { PINNED } from '../../../scripts/clients/offline.mjs';
import { reportsIn, SOURCE, skillFile, startCli } from '../../harness/support.js';
import { aFolder, readFiles } from '../../support/folders.js';
import { CLIENTS, envOf, pinned } from './support.js';

const LISTINGS = {
  'claude-code': { sound: 'full', long: 'shortened', manual: 'hidden', 'lower-case': 'absent' },
  codex: { sound: 'name-only', long: 'name-only', manual: 'name-only', 'lower-case': 'absent' },
  'gemini-cli': { sound: 'full', long: 'full', manual: 'full', 'lower-case': 'absent' },
  opencode: { sound: 'full', long: 'full', manual: 'full', 'lower-case': 'absent' },
  'github-copilot': { sound: 'full', long: 'absent', manual: 'hidden', 'lower-case': 'absent' },
  'qwen-code': { sound: 'shortened', long: 'full', manual: 'hidden', 'lower-case': 'absent' },
  kilo: { sound: 'full', long: 'full', manual: 'full', 'lower-case': 'absent' },
  pi: { sound: 'full', long: 'full', manual: 'hidden', 'lower-case': 'full' },
  'kimi-code': { sound: 'full', long: 'shortened', manual: 'hidden', 'lower-case': 'absent' },
};

test.each(CLIENTS)('probe sees how %s lists each skill, and leaves the home alone', async (client) => {
  const root = aFolder({
    'skills/sound/SKILL.md': skillFile('sound', '|\n  Writes <notes> & "more".\n  - Also: 发布说明'),
    'skills/long/SKILL.md': skillFile('long', 'Writes release notes. '.repeat(140)),
    'skills/manual/SKILL.md': skillFile('manual', undefined, 'disable-model-invocation: true\n'),
    'skills/lower-case/skill.md': skillFile('lower-case'),
  });
  // Were these loaded, the skill that nearly every client drops would seem to be listed.
  const own = Object.fromEntries(
    ['.agents', '.claude'].map((at) => [`${at}/skills/lower-case/SKILL.md`, skillFile('lower-case')]),
  );
  const home = aFolder(own);
  const probe = (folder) =>
    startCli(root, ['probe', folder, '--source', SOURCE, '--client', pinned(client)], envOf(home)).done;

  const { status, output } = await probe('skills');
  expect(status, output).toBe(0);
  const reports = reportsIn(root);
  expect(Object.fromEntries(reports.map((each) => [each.skill.name, each.listing?.status])), output).toEqual(
    LISTINGS[client],
  );
  for (const { skill, discovery, install, runs, client: seen } of reports) {
    expect(seen.version).toBe(PINNED[client]);
    expect(discovery.status).toBe(skill.name === 'lower-case' ? 'not-found' : 'found');
    expect(install).toMatchObject({ status: 'identical', digest: skill.digest, symlink: false });
    expect(runs).toBeUndefined();
  }
  expect(readFiles(home)).toEqual(own);

  expect((await probe('skills')).stdout).toContain('4 results unchanged');
  expect(reportsIn(root)).toEqual(reports);
});

const PLUGIN_LISTINGS = {
  'claude-code': { sound: 'full', whole: 'full' },
  codex: { sound: 'name-only', whole: 'absent' },
  'gemini-cli': { sound: 'full' },
};

test.each(CLIENTS)('probe installs plugins in %s, or says that it has none', async (client) => {
  const plugins = [
    { name: 'tools', source: './', strict: false },
    { name: 'whole', source: './whole', strict: false },
  ];
  const root = aFolder({
    'skills/sound/SKILL.md': skillFile('sound'),
    'whole/SKILL.md': skillFile('whole'),
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'market', owner: { name: 'example-org' }, plugins }),
    'gemini-extension.json': JSON.stringify({ name: 'tools', version: '1.0.0' }),
  });
  const args = ['probe', '.', '--source', SOURCE, '--route', 'plugin', '--client', pinned(client)];
  const { status, output } = await startCli(root, args, envOf(aFolder({}))).done;
  const expected = PLUGIN_LISTINGS[client];
  expect(status === 0, output).toBe(expected !== undefined);
  const reports = reportsIn(root);
  expect(Object.fromEntries(reports.map((each) => [each.skill.name, each.listing?.status])), output).toEqual(
    expected ?? {},
  );
  for (const { skill, install, listing } of reports) {
    expect(install).toMatchObject({ status: 'identical', method: 'plugin', digest: skill.digest });
    expect(listing.cause === 'plugin-empty').toBe(listing.status === 'absent');
  }
});
