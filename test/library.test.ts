import { describe, expect, test } from 'vitest';
import { CannotRunError, query, queue, scrub, validate } from '../src/index.js';
import { blockedRun, digest, NOW, report, run, times } from './results/support.js';
import { aPlan, aToken, filesOf, SKILL } from './support/builders.js';
import { aFolder } from './support/folders.js';

const now = new Date(NOW);

test('validate and scrub give plain data', async () => {
  const root = aFolder(filesOf(report({ testedAt: '2020-01-01', limits: ['none'] })));
  expect(await validate({ root })).toMatchObject({ checked: 1, findings: [{ rule: 'empty-limits' }] });
  expect(scrub(`Key ${aToken()}`).text).toMatch(/^Key \[redacted:[\w-]+\]$/);
});

describe('query', () => {
  const reports = [
    report({
      id: 'old-linux',
      version: '0.9.0',
      testedAt: '2026-01-01',
      client: { os: 'linux', model: 'large' },
      runs: times(4, () => run('selected', 'complete')),
    }),
    report({ id: 'prerelease', version: '0.10.0-alpha.2', runs: times(4, () => run('selected', 'failed')) }),
    report({ id: 'new-block', version: '0.10.0', runs: [blockedRun()], skill: { ...SKILL, digest: digest('a') } }),
    report({ id: 'in-claude', version: '2.1.358', client: { name: 'claude-code' } }),
    report({
      id: 'other-pdf',
      version: '2026.08.13',
      skill: { name: 'pdf', source: 'other-org/skills' },
      client: { name: 'cursor' },
    }),
  ];
  const ask = (filter) => query({ root: aFolder(filesOf(...reports)), now, ...filter });

  test.each([
    [{ skill: 'other-org/skills/pdf' }, ['other-pdf']],
    [{ source: 'https://github.com/Other-Org/skills' }, ['other-pdf']],
    [{ client: ['Claude Code', 'cursor'] }, ['other-pdf', 'in-claude']],
    [{ clientVersion: 'v0.10.0' }, ['new-block']],
    [{ clientVersion: '0.10' }, ['new-block', 'prerelease']],
    [{ clientVersion: '>=0.9.0 <0.10.0' }, ['prerelease', 'old-linux']],
    [{ clientVersion: '>=2026' }, ['other-pdf']],
    [{ os: 'Linux' }, ['old-linux']],
    [{ model: 'large' }, ['old-linux']],
    [{ digest: 'aaaa' }, ['new-block']],
    [{ layer: 'blocked' }, ['new-block']],
    [{ status: 'blocked' }, ['new-block']],
    [{ layer: 'outcome', status: 'failed' }, ['prerelease']],
    [{ layer: 'selection', status: 'failed' }, []],
    [{ verdict: 'fails' }, ['prerelease']],
    [{ stale: true }, ['old-linux']],
    [{ regressions: true }, ['prerelease', 'old-linux']],
    [{ differences: true, layer: 'selection' }, []],
  ])('with %j', async (filter, ids) => {
    expect((await ask(filter)).results.flatMap((result) => result.reports)).toEqual(ids);
  });

  test('says where clients differ, and what regressed', async () => {
    expect((await ask({ differences: true })).differences).toMatchObject([
      { skill: SKILL, layer: 'outcome', clients: { 'claude-code': { state: 'passed' }, codex: { state: 'failed' } } },
    ]);
    expect((await ask({ regressions: true })).regressions).toMatchObject([
      { client: 'codex', layer: 'outcome', before: { version: '0.9.0' }, after: { version: '0.10.0-alpha.2' } },
    ]);
  });

  test.each([
    { clientVersion: 'latest' },
    { digest: 'main' },
    { layer: 'install', status: 'selected' },
    { os: 'beos' },
  ])('refuses %j', (filter) => expect(ask(filter)).rejects.toThrow(CannotRunError));
});

test('queue filters, and a file that is left out is passed on', async () => {
  const root = aFolder({ ...filesOf(aPlan()), 'planned-tasks/broken.json': '[' });
  const left = [];
  const answer = await queue({ root, client: 'codex', onUnreadable: (...given) => left.push(given) });
  expect(answer.queue).toMatchObject([{ task: 'announce', client: 'codex', status: 'planned' }]);
  expect(left).toEqual([['planned-tasks/broken.json', 'json-syntax']]);
});
