import { expect, test } from 'vitest';
import { readDate } from '../../src/format/dates.js';
import { normaliseClientName } from '../../src/format/known-clients.js';
import { skillKey, slugOf } from '../../src/format/layout.js';
import { normaliseSource } from '../../src/format/spelling.js';
import { compareVersions, isExactVersion, normaliseVersion } from '../../src/format/versions.js';

test.each([
  '2026-08-13',
  '2026/8/13',
  '2026.08.13',
  '20260813',
  '2026年8月13日',
  '２０２６－０８－１３',
  '13/08/2026',
  '8/13/2026',
  '13.08.2026',
  '13 August 2026',
  'Thu Aug 13 2026',
  'Aug 13th, 2026',
  ' Thursday, 13 Aug 2026 ',
])('the date %s', (typed) => expect(readDate(typed)).toEqual({ date: '2026-08-13' }));

test.each([
  ['2026-08-13 9:05 +0800', '2026-08-13T09:05:00+08:00'],
  ['2026/08/13 09:05:07 UTC', '2026-08-13T09:05:07Z'],
  ['2026-08-13T09:05:07.5-05', '2026-08-13T09:05:07.5-05:00'],
])('the time %s', (typed, date) => expect(readDate(typed)).toEqual({ date }));

test.each(['01/02/2026', '13/08/26', '2026-13-01', '2026-02-29', 'yesterday', '2026-08-13 25:00Z', '46247'])(
  '%s is never guessed at',
  (typed) => {
    expect(Object.keys(readDate(typed))).toEqual(['problem']);
  },
);

test.each([
  ['v1.2.3', '1.2.3'],
  ['2.1.358 (Claude Code)', '2.1.358'],
  ['codex-cli 0.147.0-alpha.6.5', '0.147.0-alpha.6.5'],
  ['GitHub Copilot CLI 1.0.102.', '1.0.102'],
  ['OpenAI Codex (v0.177.3)', '0.177.3'],
  ['0.0.369 Commit: 83653a1', '0.0.369'],
  ['版本 1.2.3', '1.2.3'],
  ['1.2.3 beta', '1.2.3 beta'],
  ['1.2.3rc1', '1.2.3rc1'],
  ['version 1.10', '1.10'],
  ['about 1.2', 'about 1.2'],
  ['1.2 (or so)', '1.2 (or so)'],
])('the version %s', (typed, version) => expect(normaliseVersion(typed)).toBe(version));

test('versions sort by number, with prereleases first', () => {
  const sorted = [
    '0.9.0',
    '0.10.0-alpha',
    '0.10.0-alpha.2',
    '0.10.0-alpha.6.5',
    '0.10.0-alpha.10',
    '0.10.0-beta',
    '0.10.0',
    '0.10.0.1',
    '1.2',
    '2025.09.18',
  ];
  expect(sorted.toReversed().sort(compareVersions)).toEqual(sorted);
  expect(compareVersions('1.2', '1.2.0+build')).toBe(0);
});

test('a slug is a safe file name that keeps names apart', () => {
  const names = [
    'release-notes',
    '中文排版',
    '中文周报',
    'zz中文',
    '../../etc',
    '..',
    'con',
    'café',
    'cafe',
    'a'.repeat(200),
  ];
  const slugs = names.map(slugOf);
  expect(slugs[0]).toBe('release-notes');
  expect(new Set(slugs).size).toBe(names.length);
  for (const slug of slugs) expect(slug).toMatch(/^(?!con$)[a-z0-9][a-z0-9-]{0,72}$/);
});

test('a skill is the same whatever the case of its source or the form of its accents', () => {
  expect(skillKey({ name: 'cafe\u0301', source: 'A/B' })).toBe(skillKey({ name: 'caf\u00e9', source: 'a/b' }));
});

test.each([
  'https://github.com/o/r',
  'github.com/o/r/',
  'git@github.com:o/r.git',
  'https://github.com/o/r?tab=readme',
  'https://www.github.com/o/r/tree/main/x',
  ' o/r ',
])('the source %s', (typed) => expect(normaliseSource(typed)).toBe('o/r'));

test('a guess at a version is not exact, and a version or a list is no client', () => {
  expect(['before 2.1.0', 'around 1.2.3'].map((typed) => isExactVersion(normaliseVersion(typed)))).toEqual([
    false,
    false,
  ]);
  expect(['Codex 0.177.3', 'Claude Code and Codex', 'Agent 2'].map(normaliseClientName)).toEqual([
    undefined,
    undefined,
    'agent-2',
  ]);
});
