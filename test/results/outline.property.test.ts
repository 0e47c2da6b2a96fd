import fc from 'fast-check';
import { expect, test } from 'vitest';
import { query } from '../../src/index.js';
import { queryJson, queueJson } from '../../src/render/json.js';
import { Outliner } from '../../src/results/outline.js';
import { aPlan, aToken, filesOf, SKILL } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { reportLists } from './arbitraries.js';
import { derived, FUZZ, passing, printedCell } from './support.js';

function overviewOf(reports) {
  const all = derived(reports, { plans: [aPlan()] });
  const layers = all.skills.flatMap((skill) => skill.cells.map(printedCell));
  return JSON.stringify([queryJson(all.results), queueJson(all), layers]);
}

test('outlines give the same overview, verdicts and queue as whole reports', () => {
  fc.assert(
    fc.property(reportLists(), (reports) => {
      const outliner = new Outliner();
      expect(overviewOf(reports.map((report) => outliner.outline(report)))).toBe(overviewOf(reports));
    }),
    FUZZ,
  );
});

test('no prose stays in an outline without being listed for the scan', () => {
  fc.assert(
    fc.property(reportLists(fc.uuid().map((id) => `prose ${id}`)), (reports) => {
      const outliner = new Outliner();
      const left = JSON.stringify(reports.map((report) => outliner.outline(report))).match(/prose [\w-]+/g) ?? [];
      const scanned = [...outliner.kept].join();
      expect(left.filter((text) => !scanned.includes(text))).toEqual([]);
    }),
    FUZZ,
  );
});

test.each([
  { skill: { ...SKILL, name: aToken() } },
  { skill: { ...SKILL, source: `https://example.com/skills?token=${aToken()}` } },
  { version: `1.0.0 build ${aToken()}` },
  { install: { status: 'present', extraSetup: [`export GITHUB_TOKEN=${aToken()}`] } },
])('a secret in what an overview does show is redacted (%#)', async (overrides) => {
  const answer = JSON.stringify(await query({ root: aFolder(filesOf(passing(overrides))) }));
  expect(answer).toContain('[redacted:');
  expect(answer).not.toContain(aToken());
});
