import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { loadRegistry } from '../../src/registry/load.js';
import { aPlan, aReport } from '../support/builders.js';
import { PROJECT } from '../support/folders.js';

const schemaOf = (format) => JSON.parse(readFileSync(join(PROJECT, `schema/${format}.schema.json`), 'utf8'));

function undescribed(schema, path = '') {
  const fields = [...Object.entries(schema.properties ?? {}), ...(schema.items ? [['[]', schema.items]] : [])];
  return [
    ...(schema.description ? [] : [path]),
    ...fields.flatMap(([key, field]) => undescribed(field, `${path}/${key}`)),
  ];
}

test.each(['report', 'plan', 'config'])('every field of the %s schema has a description', (format) => {
  expect(undescribed(schemaOf(format))).toEqual([]);
});

test("a stock validator takes the published schemas and this registry's files", async () => {
  const complaints = [];
  const ajv = addFormats(
    new Ajv2020({
      logger: { log() {}, warn: (text) => complaints.push(text), error: (text) => complaints.push(text) },
    }),
  );
  const { reports, plans, config, unreadable } = await loadRegistry(PROJECT);
  const refused = (format, values) => {
    const validate = ajv.compile(schemaOf(format));
    return values.filter((value) => !validate(value));
  };
  const invalid = aReport({ client: { name: 'codex' } });
  expect(refused('report', [aReport(), ...reports, invalid])).toEqual([invalid]);
  expect([
    ...refused('plan', [aPlan(), ...plans]),
    ...refused('config', [config]),
    ...unreadable,
    ...complaints,
  ]).toEqual([]);
});
