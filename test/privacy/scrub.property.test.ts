import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fileFromText } from '../../src/format/source-file.js';
import { findLeaks, isRedactionOf, scrub } from '../../src/privacy/index.js';
import { keywordFinder } from '../../src/privacy/keywords.js';
import { readAndScan } from '../../src/rules/scan.js';
import { aReport, asJson } from '../support/builders.js';
import { propertyRuns } from '../support/properties.js';
import * as corpus from './sets/corpus.mjs';
import { survives } from './sets/measure.mjs';
import { random } from './sets/random.mjs';
import { templateSet } from './sets/templates.mjs';

const families = templateSet('families');
const settings = propertyRuns(500);
const check = (...args) => fc.assert(fc.property(...args), settings);

const LABELS = [
  'password',
  'API_KEY',
  '--token',
  'secret',
  'Cookie',
  '密码',
  'value',
  'mysql -p',
  'curl -u a:',
  'phone',
  'SSN',
  'account',
  'パスワードは',
  'login: a / ',
  'sqlplus a/',
  'hostname',
];
const SYNTAX = [
  ...'"\'\\\n\t :=,;@/[]{}<>()-_.%&$',
  '\\n',
  '\\"',
  '\\u0041',
  '\u001b[1m',
  '%22',
  '%5C',
  ' is ',
  '://',
  'Bearer ',
];
const VALUES = [
  '/home/',
  'C:\\Users\\',
  'kim',
  'acme.io',
  'Tiger2024',
  '83920174',
  '13912345678',
  '+44 7911 123456',
  'git-2.acme.internal',
  '１２３＠',
  '<user>',
  '[redacted:token]',
  '中文',
  '😀',
];

/** Text dense in what the detectors react to; plain random text would reach none of them. */
const fragment = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...LABELS) },
  { weight: 6, arbitrary: fc.constantFrom(...SYNTAX) },
  { weight: 3, arbitrary: fc.constantFrom(...VALUES) },
  fc.constantFrom(...corpus.leaks(1).map(({ text }) => text)),
  fc.constantFrom(...families.leaks(1).map(({ text }) => text)),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const text = fc.array(fragment, { maxLength: 12 }).map((parts) => parts.join(''));
const shortText = fc.array(fragment, { maxLength: 3 }).map((parts) => parts.join(''));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, shortText, fc.constantFrom(null, true, 83920174, 13912345678, -1.5e30, 123456789012345)),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(shortText, tie('json'), { maxKeys: 3 }),
    tie('json').map((value) => JSON.stringify(value)),
  ),
}));

/** The brackets, commas and colons outside the strings. Unlike the parsed value, it shows keys that became equal. */
const skeleton = (document) => document.replace(/"(?:[^"\\]|\\.)*"|[\w.+-]+/gs, '0');

describe('for any text', () => {
  it('leaks are in order, apart and inside the text', () => {
    check(text, (input) => {
      let position = 0;
      for (const { start, end } of findLeaks(input)) {
        expect(start).toBeGreaterThanOrEqual(position);
        expect(end).toBeGreaterThan(start);
        position = end;
      }
      expect(position).toBeLessThanOrEqual(input.length);
    });
  });

  it('what scrub wrote has no leaks', () => {
    check(text, (input) => {
      expect(findLeaks(scrub(input).text)).toEqual([]);
    });
  });

  it('what scrub wrote has no leaks in its other form, as JSON or decoded', () => {
    check(text, (input) => {
      expect(findLeaks(JSON.stringify(scrub(input).text))).toEqual([]);
      expect(findLeaks(JSON.parse(scrub(JSON.stringify(input)).text))).toEqual([]);
    });
  });

  it('what scrub wrote is a redaction, but for the quotes that a number gains', () => {
    check(text, (input) => {
      const result = scrub(input);
      fc.pre(result.leaks.every(({ replacement }) => /^[[<]/.test(replacement)));
      expect(isRedactionOf(input, result.text)).toBe(true);
    });
  });

  it("validation's short cut finds what a scan of the whole file finds", () => {
    check(text, fc.array(shortText, { maxLength: 3 }), (value, more) => {
      const limits = ['One run.', ...more.filter((each) => /\w/.test(each))];
      const file = asJson(aReport({ attachments: [{ kind: 'log', value }], limits }));
      const [{ leaks }] = readAndScan([fileFromText('compatibility-reports/a.json', file)]);
      expect(leaks).toEqual(findLeaks(file));
    });
  });

  it('a planted token does not survive', () => {
    const tokens = [(r) => `ghp_${r.b62(36)}`, (r) => `sk-${r.hex(32)}`, (r) => `AIza${r.url64(35)}`];
    const gap = fc.constantFrom(' ', '\n', '"', '中', '=', '\u001b[0m');
    check(
      text,
      gap,
      fc.constantFrom(...tokens),
      fc.nat(),
      text,
      fc.nat(3),
      (before, space, make, seed, after, depth) => {
        const secret = make(random(seed));
        let input = `${before}${space}${secret}${space}${after}`;
        for (let level = 0; level < depth; level++) input = JSON.stringify({ log: input });
        expect(survives({ text: input, secret }, scrub(input).text)).toBe(false);
      },
    );
  });

  it('the search for keywords finds each occurrence', () => {
    const keywords = ['ab', 'abc', '密码', 'b a'];
    const findKeywords = keywordFinder([keywords]);
    check(fc.string({ unit: fc.constantFrom(...'abcAB !密码') }), (input) => {
      const expected = [...input].flatMap((_, index) =>
        keywords
          .filter((keyword) => input.toLowerCase().startsWith(keyword, index))
          .map((keyword) => ({ keyword, index })),
      );
      expect(findKeywords(input)).toEqual([expected]);
    });
  });
});

describe('for any JSON document', () => {
  it('scrubbing keeps it valid, with the same structure', () => {
    check(json, fc.constantFrom(0, 2), (value, indent) => {
      const document = JSON.stringify(value, null, indent);
      const scrubbed = scrub(document).text;
      expect(() => JSON.parse(scrubbed)).not.toThrow();
      expect(skeleton(scrubbed)).toBe(skeleton(document));
    });
  });
});
