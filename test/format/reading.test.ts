import { describe, expect, test } from 'vitest';
import { aPlan, aReport, aRun, asJson, aTask, aToken, pathFor } from '../support/builders.js';
import { brief, findingsIn } from '../support/findings.js';

const PATH = pathFor(aReport());
const CLEAN = asJson(aReport());
const read = (content, path = PATH) => findingsIn({ [path]: content });
const only = (findings) => {
  expect(findings).toHaveLength(1);
  return { ...findings[0], words: `${findings[0].message} ${findings[0].remedy}` };
};

describe('json-syntax names the cause', () => {
  test.each([
    ['', 'empty', 1],
    [CLEAN.replace('"id"', '// mine\n  "id"'), 'no comments', 3],
    [CLEAN.replace('one run."', 'one run.",'), 'trailing comma', 31],
    [CLEAN.replace('"codex"', '“codex”'), 'typographic', 10],
    [CLEAN.replace('"codex"', "'codex'"), 'single quotes', 10],
    [CLEAN.replace('"codex",', '"codex"，'), 'full-width', 10],
    [CLEAN.replace('"codex",', '"codex"'), 'comma is missing', 11],
    [CLEAN.replace('"codex"', '\u00a0"codex"'), 'invisible', 10],
    [CLEAN.replace('"codex"', '"D:\\skills"'), 'Windows path', 10],
    [CLEAN.replace('"codex"', '"co\ndex"'), 'no closing quote', 10],
    [CLEAN.replace('"codex"', 'True'), 'lower case', 10],
    [`\`\`\`json\n${CLEAN}\`\`\``, 'code fence', 1],
    [CLEAN.slice(0, -3), 'ends before', 32],
    [CLEAN + CLEAN, 'more after the end', 34],
  ])('%#: %s', (text, cause, line) => {
    expect(only(read(text))).toMatchObject({ rule: 'json-syntax', line, words: expect.stringContaining(cause) });
  });
});

test('duplicate-key, however the key is spelled and whatever the strings hold', () => {
  for (const key of ['"name"', '"n\\u0061me"']) {
    const text = CLEAN.replace('"version"', `${key} : "cursor",\n    "version"`).replace('One task', '\\"a\\": \\\\');
    expect(only(read(text))).toMatchObject({ rule: 'duplicate-key', pointer: '/client/name', line: 11, column: 5 });
  }
  expect(read(asJson(aReport({ limits: [': "a": {"a": 1}'] })))).toEqual([]);
});

describe('schema', () => {
  const status = (value) => ({ runs: [aRun({ outcome: { status: value, summary: 'Done.' } })] });
  test.each([
    [{ limits: undefined, limit: ['One run.'] }, '/limit', 'Did you mean "limits"?', false],
    [{ testedAt: undefined, 'Tested at': '2026-12-20' }, '/Tested at', 'Write "testedAt"', true],
    [{ verdict: 'works' }, '/verdict', 'Delete it', false],
    [{ limits: undefined }, '/limits', 'is missing', false],
    [{ limits: [] }, '/limits', 'empty list', false],
    [{ limits: 'One run.' }, '/limits', 'must be a list', true],
    [{ limits: ['\u200b '] }, '/limits/0', 'blank', false],
    [status('Complete'), '/runs/0/outcome/status', 'Write "complete"', true],
    [status('awaiting input'), '/runs/0/outcome/status', 'Write "awaiting-input"', true],
    [status('completed'), '/runs/0/outcome/status', 'Did you mean "complete"?', false],
    [status('unknown'), '/runs/0/outcome/status', 'Leave out', false],
    [status('blocked'), '/runs/0/outcome/status', '`block`', false],
    [{ client: { name: 'Claude Code', version: '1.0' } }, '/client/name', 'Write "claude-code"', true],
    [{ client: { name: 'codex', version: '1.0 ' } }, '/client/version', 'stray space', true],
    [{ client: { name: 'codex' } }, '/client/version', 'is missing', false],
    [{ testedAt: '2026/08/13' }, '/testedAt', 'Write "2026-08-13"', true],
    [{ testedAt: '01/02/2026' }, '/testedAt', 'day first or month first', false],
    [{ testedAt: '2026-02-30' }, '/testedAt', 'not a day in the calendar', false],
    [{ testedAt: '2026-08-13T10:00:00' }, '/testedAt', 'no time zone', false],
    [
      { runs: [aRun({ task: aTask({ text: ['One.', 'Two.'] }) })] },
      '/runs/0/task/text',
      'is a list, but must be text',
      false,
    ],
    [{ runs: [aRun({ usage: { tokens: '1,234' } })] }, '/runs/0/usage/tokens', 'thousands separator', false],
    [{ discovery: { status: 'found' } }, '/installer', 'is missing', false],
    [{ origin: { kind: 'transcribed' } }, '/origin/url', 'is missing', false],
    [{ attachments: [{ kind: 'link', value: 'javascript:alert(1)' }] }, '/attachments/0/value', 'http or https', false],
    [{ scores: { output: 11, notes: 'Great.' } }, '/scores/output', '<= 10', false],
    [{ reporter: null }, '/reporter', 'Leave out', true],
    [{ schemaVersion: 2, somethingNew: true }, '/schemaVersion', 'Update skill-compat', false],
  ])('%j', (overrides, pointer, words, fixable) => {
    expect(only(read(asJson(aReport(overrides))))).toMatchObject({
      rule: 'schema',
      pointer,
      fixable,
      words: expect.stringContaining(words),
    });
  });

  test.each(['[]', 'null', '"text"', '7', asJson([aReport()])])('the whole file is %s', (text) => {
    expect(only(read(text))).toMatchObject({
      rule: 'schema',
      pointer: '',
      line: 1,
      message: expect.stringContaining('The file is'),
    });
  });

  test('a plan among the reports is one mistake', () =>
    expect(only(read(asJson(aPlan()))).remedy).toBe('Move it to planned-tasks/.'));
  test('keys that objects inherit are unknown keys', () => {
    expect(brief(read(CLEAN.replace('"id"', '"__proto__": {}, "constructor": 1, "id"')))).toEqual([
      'schema /__proto__',
      'schema /constructor',
    ]);
  });
  test('`$schema` is allowed', () =>
    expect(read(asJson(aReport({ $schema: '../schema/report.schema.json' })))).toEqual([]));
  test('a file with a Reading error gets no other rule', () => {
    expect(brief(read(asJson(aReport({ id: 'another-name', limits: ['none'], extra: 1 }))))).toEqual(['schema /extra']);
  });
});

describe('encoding', () => {
  const text = asJson(aReport({ limits: ['无'] }));
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  const place = ({ rule, line, column }) => `${rule} ${line}:${column}`;
  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n'), []],
    ['a byte-order mark', `\ufeff${text}`, ['encoding 1:1']],
    ["PowerShell's UTF-16", utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`), ['encoding 1:1']],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16(), ['encoding 1:1']],
    ['UTF-16 with no mark', utf16(text), ['encoding 1:1']],
    ['big-endian UTF-16 with no mark', utf16(text).swap16(), ['encoding 1:1']],
  ])('%s reads as a clean file does', (_name, content, warnings) => {
    const findings = read(content);
    expect(findings.map(place)).toEqual([...warnings, 'empty-limits 30:3']);
    expect(findings.filter((finding) => finding.severity === 'error')).toHaveLength(1);
  });

  test('GBK is refused where it starts', () => {
    const gbk = Buffer.from(text.replace('无', '\xce\xde'), 'latin1');
    expect(only(read(gbk))).toMatchObject({
      rule: 'encoding',
      severity: 'error',
      line: 31,
      message: expect.stringContaining('GBK'),
    });
  });
  test('U+FFFD from a pasted log is text like any other', () => {
    const pasted = asJson(aReport({ limits: ['The log ends in \ufffd.'] }));
    expect(read(pasted)).toEqual([]);
    expect(brief(read(utf16(`\ufeff${pasted}`)))).toEqual(['encoding(w)']);
  });
  test('UTF-16 that is cut off is refused', () =>
    expect(brief(read(utf16(`\ufeff${text}`).subarray(0, -1)))).toEqual(['encoding']));
  test('binary is refused', () =>
    expect(brief(read(new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0])))).toEqual(['encoding']));
});

test('limit-exceeded', () => {
  expect(brief(read(CLEAN.padEnd(1024 * 1024)))).toEqual([]);
  expect(brief(read(CLEAN.padEnd(1024 * 1024 + 1)))).toEqual(['limit-exceeded']);
  expect(brief(read('['.repeat(32) + ']'.repeat(32)))).toEqual(['schema']);
  expect(brief(read('['.repeat(33) + ']'.repeat(33)))).toEqual(['limit-exceeded']);
  expect(brief(read('[{"a":'.repeat(100_000)))).toEqual(['limit-exceeded']);
  expect(brief(read(asJson(aReport({ runs: Array(500).fill(aRun()) }))))).toEqual([]);
  expect(brief(read(asJson(aReport({ runs: Array(501).fill(aRun()) }))))).toEqual(['limit-exceeded /runs']);
});

test('one mistake that is made endlessly is shown a thousand times', () => {
  const findings = read(asJson(aReport({ limits: Array(140_000).fill(1) })));
  expect([findings.length, findings.at(-1).pointer]).toEqual([1000, '/limits/999']);
  expect(findings.at(-1).message).toContain('More like it follow');
});

test('foreign-format', () => {
  expect(only(read(asJson({ schemaVersion: 1, activation: {}, completion: {} })))).toMatchObject({
    rule: 'foreign-format',
    remedy: expect.stringContaining('skill-compat import'),
  });
});

test('stray-file', () => {
  expect(only(read('A note.', 'planned-tasks/notes.txt'))).toMatchObject({ rule: 'stray-file', fixable: false });
  expect(only(read(CLEAN, `${PATH}.txt`))).toMatchObject({ rule: 'stray-file', fixable: true });
});

describe('leaks', () => {
  const token = aToken();
  test.each([
    ['a value', asJson(aReport({ limits: [`密钥是${token}。`] })), ['secret /limits/0']],
    ['a file that does not parse', `{ "a": ${token}`, ['json-syntax', 'secret']],
    [
      'a value that a message would quote',
      asJson(aReport({ client: { name: token, version: '1.0' } })),
      ['schema /client/name', 'secret /client/name'],
    ],
    ['a withdrawn report', asJson(aReport({ withdrawn: { reason: token } })), ['secret /withdrawn/reason']],
    ['a GBK file', Buffer.from(`{"a": "\xce\xde ${token}"}`, 'latin1'), ['encoding /a', 'secret /a']],
  ])('in %s are found and never shown', (_name, content, expected) => {
    const findings = read(content);
    expect(brief(findings)).toEqual(expected);
    expect(JSON.stringify(findings).toLowerCase()).not.toContain(token.slice(4, 16).toLowerCase());
    expect(findings.some((finding) => finding.fixable)).toBe(false);
  });

  test("in a key or a file's name are never shown", () => {
    const findings = read(asJson(aReport({ [token]: 1 })), `compatibility-reports/${token}.json`);
    expect(findings.map((finding) => finding.rule)).toEqual(['schema', 'secret']);
    expect(JSON.stringify(findings)).not.toContain(token.slice(4, 16));
  });

  test('a maintainer can allow a value', () => {
    const files = { [PATH]: asJson(aReport({ limits: ['Write to support@our-company.com.'] })) };
    expect(brief(findingsIn(files))).toEqual(['personal-data /limits/0']);
    expect(findingsIn(files, { privacy: { allow: ['support@our-company.com'] } })).toEqual([]);
  });
});
