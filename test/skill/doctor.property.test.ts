import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/skill/doctor.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { propertyRuns } from '../support/properties.js';

const runs = propertyRuns(150);
const PIECES = [
  '---\n',
  '\n',
  '\r\n',
  'name: ',
  'description: ',
  'metadata:\n  ',
  '__proto__: ',
  'toString: ',
  '{toString: 1}',
  '"',
  ': ',
  ' #',
  '&a ',
  '*a',
  '!!binary ',
  '[',
  '](',
  ')',
  '`',
  '```\n',
  'a.md',
  '../',
  '%E6',
  '\\',
  '技能',
  '\ufeff',
  '\0',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 30 })
  .map((parts) => parts.join(''));
const framed = fc
  .tuple(text, text, text)
  .map(([name, rest, body]) => `---\nname: ${name}\ndescription: ${rest}\n---\n${body}`);

test('any SKILL.md gets a digest and a score, and each finding a fix', { timeout: 0 }, () => {
  const folder = aFolder();
  fc.assert(
    fc.property(fc.oneof(framed, text, fc.uint8Array()), text, (skill, reference) => {
      writeFiles(folder, { 'a/SKILL.md': skill, 'a/a.md': reference });
      const [{ digest, score, findings }] = diagnose(folder);
      expect(digest).toMatch(/^sha256:[0-9a-f]{64}$/);
      expect(score).toBeGreaterThanOrEqual(0);
      expect(findings.filter(({ fix }) => !fix)).toEqual([]);
    }),
    runs,
  );
});
