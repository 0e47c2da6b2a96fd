import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHANGE_RULES } from '../../src/rules/change/index.js';
import { FILE_RULES } from '../../src/rules/file/index.js';
import { PRIVACY_RULES } from '../../src/rules/privacy.js';
import { REGISTRY_RULES } from '../../src/rules/registry/index.js';
import { aPlan, aReport, asJson, filesOf } from '../support/builders.js';
import { findingsIn } from '../support/findings.js';
import { PROJECT } from '../support/folders.js';

const READING_RULES = [
  'json-syntax',
  'duplicate-key',
  'schema',
  'encoding',
  'limit-exceeded',
  'foreign-format',
  'stray-file',
];
const page = readFileSync(join(PROJECT, 'docs/rules.md'), 'utf8');
const sections = page
  .split(/^### /m)
  .slice(1)
  .map((text) => ({ rule: text.split('`')[1], text }));

test('every rule has a section with a failing and a passing example', () => {
  const rules = [
    ...READING_RULES,
    ...PRIVACY_RULES,
    ...[...FILE_RULES, ...REGISTRY_RULES, ...CHANGE_RULES].map((rule) => rule.id),
  ];
  const complete = sections.filter(({ text }) => /\*\*Fails[\s\S]+\*\*Passes/.test(text));
  expect(complete.map(({ rule }) => rule)).toEqual(rules);
});

const examples = sections.flatMap(({ rule, text }) =>
  [...text.matchAll(/\*\*(Fails|Passes)\*\*\n\n```json\n([\s\S]+?)```/g)].map(([, verdict, json]) => ({
    rule,
    verdict,
    json,
  })),
);

test.each(examples)('$rule: the example under "$verdict"', ({ rule, verdict, json }) => {
  const earlier = aReport({
    id: '2026-12-01-earlier',
    testedAt: '2026-12-01',
    client: { name: 'codex', version: '0.170.0' },
  });
  const plan = aPlan({ id: 'basics', tasks: [{ id: 'announce', text: 'Announce version 2.0.' }] });
  const report = aReport(JSON.parse(json));
  const findings = findingsIn({
    ...filesOf(earlier, plan),
    [`compatibility-reports/new/${report.id}.json`]: asJson(report),
  });
  expect(findings.map((finding) => finding.rule)).toEqual(verdict === 'Fails' ? [rule] : []);
});
