import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonPlaces } from '../../src/format/positions.js';
import { fileFromText } from '../../src/format/source-file.js';
import { findLeaks } from '../../src/privacy/index.js';
import { readAndScan } from '../../src/rules/scan.js';
import * as corpus from '../privacy/sets/corpus.mjs';
import { random } from '../privacy/sets/random.mjs';
import * as services from '../privacy/sets/services.mjs';
import { templateSet } from '../privacy/sets/templates.mjs';
import { aReport, asJson, aToken } from '../support/builders.js';
import { PROJECT } from '../support/folders.js';

const scanned = (...texts) => [...readAndScan(texts.map((text) => fileFromText('compatibility-reports/a.json', text)))];

test('scanning only what a person wrote hides no leak, in any field', () => {
  const text = readFileSync(
    join(PROJECT, 'test/fixtures/stored-v1/compatibility-reports/release-notes/every-field.json'),
    'utf8',
  ).replace('support@', '');
  const places = jsonPlaces(text).filter(({ offset, length }) => length && text[offset] === '"');
  const leaks = [...corpus.leaks(1), ...services.leaks(1), ...templateSet('families').leaks(1)].map(
    (leak) => leak.text,
  );
  const made = random(1);
  const shaped = [
    aToken(),
    `sk-${made.hex(32)}`,
    made.hex(32),
    made.hex(40),
    made.hex(64),
    `https://a:${made.b62(16)}@b.corp/`,
  ];
  const cases = [
    ...leaks.map((value, index) => [places[index % places.length], value]),
    ...places.flatMap((place) => shaped.map((value) => [place, value])),
  ];
  const valid = cases
    .map(
      ([{ offset, length }, value]) =>
        scanned(text, text.slice(0, offset) + JSON.stringify(value) + text.slice(offset + length))[1],
    )
    .filter((reading) => reading.stored);

  expect(valid.filter((reading) => reading.leaks.length > 0).length).toBeGreaterThan(500);
  expect(
    valid.filter((reading) => reading.leaks.length !== findLeaks(reading.text).length).map(({ text }) => text),
  ).toEqual([]);
});

test('a flag and its value as two settings are one leak', () => {
  const client = { name: 'codex', version: '1.0.0', settings: ['--token', random(1).hex(32)] };
  expect(scanned(asJson(aReport({ client })))[0].leaks).toMatchObject([{ category: 'secret' }]);
});

test('a leak is found in every file that repeats it, however far apart', () => {
  const leaking = asJson(aReport({ limits: [`Used ${aToken()}.`] }));
  const clean = Array.from({ length: 1000 }, () => asJson(aReport()));
  const found = scanned(leaking, ...clean, leaking, leaking).flatMap(({ leaks }, index) =>
    leaks.length > 0 ? index : [],
  );
  expect(found).toEqual([0, 1001, 1002]);
});

test('a key in nested JSON is found after a Windows path', () => {
  const value = `C:\\Users\\"${JSON.stringify({ log: `output:\nsk-${random(1).hex(32)}\ndone` })}`;
  expect(scanned(asJson(aReport({ limits: [value] })))[0].leaks).toMatchObject([{ category: 'secret' }]);
});
