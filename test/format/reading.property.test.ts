import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFixes } from '../../src/format/fix.js';
import { parseJson } from '../../src/format/json.js';
import { readStored } from '../../src/format/read.js';
import { readConfig } from '../../src/format/read-config.js';
import { fileFromText } from '../../src/format/source-file.js';
import { en } from '../../src/messages/index.js';
import { findingsAsMarkdown, findingsAsText } from '../../src/render/findings.js';
import { toFindings } from '../../src/rules/finding.js';
import { aPlan, aReport, asJson, aToken, filesOf, pathFor } from '../support/builders.js';
import { findingsIn } from '../support/findings.js';
import { damaged, propertyRuns } from '../support/properties.js';

const token = aToken();
const PATH = pathFor(aReport());
const PIECES = [
  '"',
  '\\',
  ',',
  ':',
  '{',
  '}',
  '[',
  ']',
  '//',
  '/*',
  '*/',
  '\n',
  '\r',
  '\t',
  '\0',
  '\u001b',
  '\ufeff',
  '\ud800',
  '，',
  '\\u',
  '- ',
  '&a ',
  '*a',
  '? ',
  '!!',
  '#',
  '|',
];
const words = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom(token, ` ${token} `, 'Complete', '2026/8/1', ' codex', 'true', '1', 'Limits', 'a#b'),
);

/** A text with pieces put in and cut out, and then a whole token put somewhere. */
const mangled = (text) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(text.length), fc.nat(4), fc.constantFrom(...PIECES)), { maxLength: 6 }),
      fc.nat(text.length),
    )
    .map(([edits, at]) => {
      const cut = edits.reduce(
        (result, [start, length, piece]) => result.slice(0, start) + piece + result.slice(start + length),
        text,
      );
      return `${cut.slice(0, at)} ${token} ${cut.slice(at)}`;
    });

function expectSafe(findings) {
  const shown = findingsAsText(findings) + findingsAsMarkdown(findings, 100_000);
  expect((shown + JSON.stringify(findings)).toLowerCase()).not.toContain(token.slice(4, 20).toLowerCase());
  expect(shown.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  for (const { line, column, message, remedy } of findings) {
    expect(Math.min(line, column, message.length, remedy.length)).toBeGreaterThan(0);
  }
}

test('any bytes give findings, and no crash', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      const findings = findingsIn({ [PATH]: bytes });
      expect(findings).not.toEqual([]);
      expectSafe(findings);
    }),
    propertyRuns(300),
  );
});

test('a secret in a mangled report is found, and never shown', () => {
  fc.assert(
    fc.property(mangled(asJson(aReport())), (text) => {
      const findings = findingsIn({ [PATH]: text });
      expect(findings.map((finding) => finding.rule)).toContain('secret');
      expectSafe(findings);
    }),
    propertyRuns(300),
  );
});

test('a mangled configuration never crashes or shows a secret', () => {
  const config = 'title: Ours\nskills:\n  - { source: a/b, name: c }\nclients:\n  - name: codex\nstaleAfterDays: 9\n';
  fc.assert(
    fc.property(mangled(config), (text) =>
      expectSafe(toFindings({ ...readConfig(fileFromText('c.yml', text)), path: 'c.yml' }, undefined, en)),
    ),
    propertyRuns(300),
  );
});

test('reports and plans with any value in any field never crash a rule or show a secret', () => {
  const report = aReport({ follows: { report: aReport().id, as: 'after-fix' }, install: { status: 'present' } });
  report.runs[0].task.plan = 'release-notes-basics#announce';
  fc.assert(
    fc.property(damaged(report, words), damaged(aPlan(), words), (one, other) =>
      expectSafe(
        findingsIn({
          ...filesOf(aReport()),
          'compatibility-reports/a.json': asJson(one),
          'planned-tasks/b.json': asJson(other),
        }),
      ),
    ),
    propertyRuns(300),
  );
});

test("fixing comes to an end, keeps the JSON valid, and never changes a task's text", () => {
  fc.assert(
    fc.property(damaged(aReport(), words), (report) => {
      let text = asJson(report);
      for (let round = 0, applied = [null]; applied.length > 0; round++) {
        expect(round).toBeLessThan(12);
        ({ text, applied } = applyFixes(text, readStored(fileFromText(PATH, text)).problems));
      }
      const task = report.runs?.[0]?.task?.text;
      const fixed = parseJson(text);
      expect(fixed.problems).toBeUndefined();
      if (typeof task === 'string' && Array.isArray(report.runs)) expect(fixed.value.runs[0].task.text).toBe(task);
    }),
    propertyRuns(300),
  );
});

test('the quick count of keys never hides a duplicate or invents one', () => {
  const text = fc.string({ unit: fc.constantFrom('"', ':', '\\', ' ', 'a'), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { maxLength: 5 }), (pairs) => {
      const json = `{${pairs.map((pair) => pair.map((each) => JSON.stringify(each)).join(' : ')).join(',')}}`;
      const repeats = pairs.length - new Set(pairs.map(([key]) => key)).size;
      expect(parseJson(json).problems ?? []).toHaveLength(repeats);
    }),
    propertyRuns(1000),
  );
});
