import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QuickCheck } from '../../src/format/quick-check.js';
import { SCHEMAS } from '../../src/format/schemas/index.js';
import { report as ajvAccepts } from '../../src/format/validators.js';
import { aReport } from '../support/builders.js';
import { PROJECT } from '../support/folders.js';
import { damaged, propertyRuns } from '../support/properties.js';

const FULL = JSON.parse(
  readFileSync(join(PROJECT, 'test/fixtures/stored-v1/compatibility-reports/release-notes/every-field.json'), 'utf8'),
);
const NEAR_THE_EDGE = [
  ...['', ' ', 'a ', 'link', 'transcribed', 'selected', 'ftp://a', 'https://a', 'constructor', '__proto__'],
  ...['2026-02-30', '2026-02-28', '2026-02-28T25:00:00Z', 'x'.repeat(200), 'x'.repeat(201), '𠮷'.repeat(200)],
  ...[-1, 0, 0.5, 1, 5, 6, 10, 11, Number.POSITIVE_INFINITY, true, null, [], [''], ['a'], [{}], {}, undefined],
];
const check = new QuickCheck(SCHEMAS.report);

function* variantsOf(value) {
  yield* NEAR_THE_EDGE;
  if (typeof value !== 'object' || value === null) return;
  yield { ...value, unknown: 1 };
  for (const [key, field] of Object.entries(value)) {
    const { [key]: _, ...others } = value;
    for (const variant of variantsOf(field)) {
      if (Array.isArray(value)) yield value.with(Number(key), variant ?? null);
      else yield variant === undefined ? others : { ...value, [key]: variant };
    }
  }
}

test('it agrees with Ajv on each field of a report, set to each value near an edge', () => {
  const variants = [...variantsOf(FULL), ...variantsOf(aReport())];
  expect(variants.filter((each) => ajvAccepts(each)).length).toBeGreaterThan(500);
  expect(variants.filter((each) => check.accepts(each) !== ajvAccepts(each))).toEqual([]);
});

test('it agrees with Ajv on any damaged report', () => {
  const reports = damaged(FULL, fc.constantFrom(...NEAR_THE_EDGE)).map((each) => JSON.parse(JSON.stringify(each)));
  fc.assert(
    fc.property(reports, (value) => check.accepts(value) === ajvAccepts(value)),
    propertyRuns(1000),
  );
});

test('a keyword that it does not know is never ignored', () => {
  expect(() => new QuickCheck({ uniqueItems: true })).toThrow('uniqueItems');
});
