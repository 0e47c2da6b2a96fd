// The files in fixtures/stored-v1 are invented, and frozen. If a change breaks this test, fix the change.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkRegistry } from '../src/registry/check.js';
import { loadRegistry } from '../src/registry/load.js';
import { queryJson, queueJson } from '../src/render/json.js';
import { derive } from '../src/results/index.js';
import { brief, NOW } from './support/findings.js';
import { PROJECT, readFiles } from './support/folders.js';

const root = join(PROJECT, 'test/fixtures/stored-v1');
const derived = async () => derive(await loadRegistry(root), { now: NOW });

test('they validate', async () => {
  const { checked, findings } = await checkRegistry({ root, now: NOW });
  expect([checked, brief(findings)]).toEqual([8, ['encoding(w)', 'encoding(w)']]);
});

test('they open whole', async () => {
  const { reports, plans, config } = await loadRegistry(root);
  const files = readFiles(root);
  expect(reports).toContainEqual(JSON.parse(files['compatibility-reports/release-notes/every-field.json']));
  expect(plans).toContainEqual(JSON.parse(files['planned-tasks/basics.json']));
  expect(config.skills[0]).toEqual({ source: 'example-org/skills', name: 'release-notes', commit: '1234567' });
});

test('they count the same', async () => {
  const fields = [
    'discovery',
    'install',
    'listing',
    'selection',
    'named',
    'unwanted',
    'weak',
    'outcome',
    'unattributed',
    'blocked',
    'stale',
    'reports',
  ];
  const counted = queryJson((await derived()).results).results.map((result) => [
    `${result.skill.name} ${result.client.name} ${result.client.version}`,
    Object.fromEntries(
      fields.filter((field) => Object.keys(result[field]).length > 0).map((field) => [field, result[field]]),
    ),
  ]);
  expect(Object.fromEntries(counted)).toEqual({
    'release-notes codex 0.177.3': {
      discovery: { found: 1 },
      install: { identical: 1 },
      listing: { 'name-only': 1 },
      selection: { selected: 2, 'not-selected': 1 },
      named: { selected: 1 },
      unwanted: { selected: 1 },
      weak: { attempted: 1, selected: 1 },
      outcome: { complete: 1, 'awaiting-input': 1, partial: 1 },
      unattributed: { complete: 1, failed: 1 },
      blocked: { account: 1, platform: 1 },
      reports: ['every-field'],
    },
    'release-notes codex 0.147.0-alpha.6.5': {
      install: { differs: 1 },
      listing: { shortened: 1 },
      selection: { selected: 1 },
      outcome: { failed: 1 },
      stale: ['age', 'client', 'skill'],
      reports: ['old-failure'],
    },
    'release-notes claude-code 2.1.0': {
      install: { present: 1 },
      listing: { full: 1 },
      selection: { 'not-selected': 1 },
      weak: { selected: 1 },
      stale: ['age'],
      reports: ['old-planned'],
    },
    '中文排版 cursor null': { discovery: { 'not-found': 1 }, install: { missing: 1 }, reports: ['no-version'] },
    'pdf windsurf 1.12': { install: { misplaced: 1 }, blocked: { local: 1 }, reports: ['blocked-locally'] },
  });
});

test('they give the same queue', async () => {
  const { queue } = queueJson(await derived());
  expect(queue.map(({ plan, task, client, status }) => `${plan}#${task} ${client} ${status}`).sort()).toEqual([
    'basics#announce claude-code retest',
    'basics#announce codex reported',
    'basics#announce opencode planned',
    'basics#near-miss codex planned',
    'basics#near-miss opencode planned',
  ]);
});
