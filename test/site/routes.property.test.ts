import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skillKey } from '../../src/format/layout.js';
import { PATTERNS } from '../../src/format/schemas/parts.js';
import { ROUTES } from '../../src/site/routes.js';
import { SKILL } from '../support/builders.js';
import { propertyRuns } from '../support/properties.js';

const options = propertyRuns(300);
const awkward = fc.constantFrom(
  '..',
  '.',
  '../..',
  '/',
  '\\',
  'con',
  'nul.txt',
  'PDF',
  'pdf',
  'a b',
  'a-b',
  'index.html',
  '排版',
);
const name = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 200 }));
const source = fc.oneof(
  fc.constantFrom('a/..', 'a/.', 'A/b', 'a/b', 'npm/b', 'npm:b', 'npm:@a/b', 'https://a/../../b'),
  fc.stringMatching(new RegExp(PATTERNS.repository)),
);
const skill = fc.record({ name, source });

function expectSafe(route) {
  for (const part of route.split('/')) {
    expect(part).toMatch(/^[a-z0-9](?:[a-z0-9._-]{0,200}[a-z0-9])?$/);
    expect(part).not.toMatch(/^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/);
  }
}

test('no name steers a path, and two skills share one only if they are the same skill', () => {
  fc.assert(
    fc.property(skill, skill, (a, b) => {
      expectSafe(ROUTES.badge(a, b.name));
      expectSafe(ROUTES.report(a.name));
      expect(ROUTES.skill(a).split('/')).toHaveLength(5);
      expect(ROUTES.skill(a) === ROUTES.skill(b)).toBe(skillKey(a) === skillKey(b));
    }),
    options,
  );
});

test('published routes stay where they are', () => {
  expect([
    ROUTES.skill(SKILL),
    ROUTES.skillJson(SKILL),
    ROUTES.badge(SKILL, 'codex'),
    ROUTES.client('codex'),
    ROUTES.report('2026-12-20-codex-release-notes'),
    ROUTES.report('.hidden-report.'),
    ROUTES.skill({ source: 'npm:@scope/skills', name: '排版' }),
  ]).toMatchInlineSnapshot(`
    [
      "skills/example-org/skills/release-notes/index.html",
      "api/v1/skills/example-org/skills/release-notes.json",
      "badges/example-org/skills/release-notes/codex.svg",
      "clients/codex/index.html",
      "reports/2026-12-20-codex-release-notes.html",
      "reports/hidden-report--90e31da40c218ca7.html",
      "skills/npm/npm-scope-skills--9d56d43621515320/skill-29d5eedb--29d5eedb72ef1b1d/index.html",
    ]
  `);
});
