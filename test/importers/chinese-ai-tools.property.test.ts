import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/format/errors.js';
import { foreignShapeOf } from '../../src/format/foreign/index.js';
import { convert } from '../../src/importers/index.js';
import { en } from '../../src/messages/index.js';
import { admit } from '../../src/rules/admit.js';
import { readOthers } from '../../src/rules/validate.js';
import { aToken } from '../support/builders.js';
import { anInstall, aQueue, aResult } from '../support/chinese-ai-tools.js';
import { NOW } from '../support/findings.js';
import { damaged, propertyRuns } from '../support/properties.js';

const token = aToken();

test.each([
  ['result', aResult()],
  ['install result', anInstall()],
  ['queue', aQueue('一。', '二。')],
])('a damaged %s is converted or refused, and its secrets go no further', (_name, sample) => {
  const words = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(token, 'unknown', 'blocked', 'other', 'failed'),
  );
  fc.assert(
    fc.property(damaged(sample, words), (value) => {
      const file = {
        kind: 'file',
        path: 'a.json',
        shape: foreignShapeOf(value)?.id,
        json: () => value,
        lines: () => [],
      };
      let drafts;
      try {
        ({ drafts } = convert(file, { source: 'example-org/skills', client: 'codex' }));
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const { admitted, findings } = admit(drafts, readOthers([]), { config: {}, now: NOW, messages: en });
      expect(JSON.stringify([admitted, findings]).toLowerCase()).not.toContain(token.slice(4, 20).toLowerCase());
    }),
    propertyRuns(200),
  );
});
