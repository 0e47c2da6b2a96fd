import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadPublished } from '../../src/registry/published.js';
import { DOWNLOAD_LIMITS } from '../../src/registry/published-download.js';
import { PUBLISHED_INDEX, publishedFiles } from '../../src/results/index.js';
import { aPlan, aToken } from '../support/builders.js';
import { aSite } from './site-server.js';
import { report } from './support.js';

const SHARD = 'api/v1/registry/1.json';
const registry = {
  config: { title: 'Our skills', staleAfterDays: 7 },
  reports: [report(), report()],
  plans: [aPlan()],
};
const publications = new Map([
  [aPlan().id, { commit: 'a'.repeat(40), date: '2026-12-01T10:00:00+01:00', shallow: false }],
]);
const files = publishedFiles(registry, publications);
const withIndex = (fields, from = files) => ({
  ...from,
  [PUBLISHED_INDEX]: JSON.stringify({ ...JSON.parse(from[PUBLISHED_INDEX]), ...fields }),
});

test('a reader rebuilds the registry from any spelling of the address', async () => {
  const site = await aSite(files);
  for (const address of [site, site.slice(0, -1), `${site}index.html?q=pdf#top`, site + PUBLISHED_INDEX])
    expect(await loadPublished(address)).toEqual({ ...registry, publications, unreadable: [] });
});

test('a large registry is sharded, and an empty one has no shard', async () => {
  const reports = Array.from({ length: 3 }, () => report({ limits: ['One task. '.repeat(80_000)] }));
  const large = publishedFiles({ config: {}, reports, plans: [] });
  expect(Object.keys(large)).toEqual([PUBLISHED_INDEX, SHARD, 'api/v1/registry/2.json']);
  expect((await loadPublished(await aSite(large))).reports.map(({ id }) => id)).toEqual(reports.map(({ id }) => id));
  expect((await loadPublished(await aSite(publishedFiles({ config: {}, reports: [], plans: [] })))).reports).toEqual(
    [],
  );
});

test('a site cannot allow a secret, and an entry that is no report is left out and named', async () => {
  const reports = [report({ limits: [`Used ${aToken()}.`] }), report({ testedAt: 'yesterday' })];
  const site = withIndex(
    { config: { privacy: { allow: [aToken()] } } },
    publishedFiles({ config: {}, reports, plans: [] }),
  );
  const loaded = await loadPublished(await aSite(site));
  expect(JSON.stringify(loaded)).not.toContain(aToken());
  expect(loaded.reports).toHaveLength(1);
  expect(loaded.unreadable).toEqual([{ file: `${SHARD}#/reports/1`, rule: 'schema' }]);
});

test.each([
  ['no index', {}, /There is no registry at/],
  ['a page in place of the index', { [PUBLISHED_INDEX]: '<!doctype html>' }, /There is no registry at/],
  ['a newer format', withIndex({ schemaVersion: 2 }), /Update skill-compat/],
  ['a bad configuration', withIndex({ config: { clients: 'all' } }), /configuration is not valid/],
  ['endless shards', withIndex({ shards: 1e9 }), /over 1000 data files/],
  ['a missing shard', withIndex({ shards: 2 }), /2\.json is missing/],
  ['files of two builds', withIndex({ reports: 3 }), /do not add up/],
  ['deep nesting', { ...files, [SHARD]: `{"plans":${'['.repeat(50_000)}${']'.repeat(50_000)}}` }, /damaged/],
  ['a server error', { [PUBLISHED_INDEX]: (response) => response.writeHead(503).end() }, /status 503/],
  ['a dropped connection', { [PUBLISHED_INDEX]: (response) => response.destroy() }, /could not be reached/],
  [
    'a redirect loop',
    { [PUBLISHED_INDEX]: (response) => response.writeHead(302, { location: 'registry.json' }).end() },
    /redirect/,
  ],
])('a site with %s gets a clear error', async (_name, site, message) => {
  await expect(loadPublished(await aSite(site))).rejects.toThrow(message);
});

test('size is limited after decompression, and so is time', async () => {
  const bomb = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(' '.repeat(2 ** 21)));
  const load = async (site, limits) => loadPublished(await aSite(site), { ...DOWNLOAD_LIMITS, ...limits });
  await expect(load({ [PUBLISHED_INDEX]: bomb }, { fileBytes: 2 ** 20 })).rejects.toThrow('over the limit of 1 MiB');
  await expect(load(files, { totalBytes: 500 })).rejects.toThrow('over the limit');
  const stalls = { [PUBLISHED_INDEX]: (response) => response.writeHead(200).write('{') };
  await expect(load(stalls, { fileSeconds: 0.05 })).rejects.toThrow('took too long');
  await expect(load(stalls, { totalSeconds: 0.05 })).rejects.toThrow('took too long');
});

test('an address with a password is refused without repeating it', async () => {
  const error = await loadPublished((await aSite(files)).replace('//', '//me:hunter2@')).catch((caught) => caught);
  expect(error.message).toMatch(/user name or password/);
  expect(error.message).not.toContain('hunter2');
});
