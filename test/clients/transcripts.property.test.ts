import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLIENTS } from '../../src/clients/index.js';
import { InputError } from '../../src/format/errors.js';
import { en } from '../../src/messages/index.js';
import { admit } from '../../src/rules/admit.js';
import { aToken } from '../support/builders.js';
import { propertyRuns } from '../support/properties.js';
import { imported, linesOf, RECORDED } from './support.js';

const options = propertyRuns(100);
const TOKEN = aToken();
const NO_OTHERS = { entries: [], unreadable: [] };

const replacement = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(TOKEN, `see ${TOKEN}`, '', ' ', -1, 1e300, 0.5),
);

/** The events with some of their values, at any depth, replaced. */
function damaged(lines, changes) {
  const rows = lines.map((line) => JSON.parse(line));
  const placesIn = (parent) =>
    Object.entries(parent).flatMap(([key, value]) => [
      [parent, key],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);
  const places = placesIn(rows);
  for (const [index, value] of changes) {
    const [parent, key] = places[index % places.length];
    parent[key] = value;
  }
  return rows;
}

const driven = CLIENTS.filter((client) => client.driver);

test.each(driven.map((client) => client.name))(
  'a damaged transcript of %s is refused, or gives a valid report with no secret',
  (client) => {
    const paths = fc.constantFrom(...RECORDED.filter((path) => path.startsWith(client)));
    const changes = fc.array(fc.tuple(fc.nat(), replacement), { maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(paths, changes, (path, edits) => {
        let report;
        try {
          ({ report } = imported(damaged(linesOf(path), edits)));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).not.toContain(TOKEN);
          return;
        }
        const { admitted, findings } = admit([{ kind: 'report', value: report }], NO_OTHERS, {
          config: {},
          now: 8e15,
          messages: en,
        });
        expect(findings.filter((finding) => finding.severity === 'error')).toEqual([]);
        expect(admitted[0].text).not.toContain(TOKEN);
      }),
      options,
    );
  },
);

test('any text of a request can be searched for skills', () => {
  const pieces = [
    '<available_skills>',
    '<skill>',
    '<name>',
    '</name>',
    '\n- ',
    ':',
    '### Available skills\n',
    '(file: ',
    'with the Skill tool:\n\n',
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string())).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (each) =>
      driven.every(({ driver }) => driver.listed(each).every(({ name }) => each.includes(name))),
    ),
    options,
  );
});
