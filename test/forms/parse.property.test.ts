import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMS } from '../../src/forms/forms.js';
import { parseIssue } from '../../src/forms/parse.js';
import { scrub } from '../../src/privacy/index.js';
import { aPlan, aReport, aToken } from '../support/builders.js';
import { jsonBody, runBody, taskBody } from '../support/github-forms.js';
import { propertyRuns } from '../support/properties.js';
import { judge } from './judging.js';

const RUNS = propertyRuns(300);
const KEY = aToken();
const HEADINGS = FORMS.flatMap(({ fields }) => fields).map(({ label }) => `### ${label}`);
const AWKWARD = [
  '```',
  '````json',
  '~~~',
  '_No response_',
  'None',
  '- [x]',
  'yes: 0',
  'Failed',
  '{',
  '"',
  '',
  ' ',
  '__proto__',
  '### ',
];
const line = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...AWKWARD), fc.constantFrom(...HEADINGS));

test('no edit of a body crashes intake, shows a secret, or gives a file outside the registry', () => {
  const bodies = fc.constantFrom(
    runBody({ plan: `${aPlan().id}#announce`, checks: 'yes: 1\nyes: 2' }),
    taskBody({ files: '=== a.txt ===\nA', checks: 'contains: A' }),
    jsonBody(aReport()),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.oneof(line, fc.constantFrom(KEY, `"${KEY}": 1,`, `no: ${KEY}`)));
  fc.assert(
    fc.property(bodies, fc.array(edit, { maxLength: 5 }), (original, edits) => {
      const lines = original.split('\n');
      for (const [at, removed, text] of edits) lines.splice(at % lines.length, removed, text);
      // As in intake, which redacts an issue before it reads the answers.
      const body = scrub(lines.join('\n')).text;
      if (!parseIssue(body)) return;
      const { remarks, accepted } = judge(body, [aPlan()]);
      expect(JSON.stringify([remarks, accepted?.text]).toLowerCase()).not.toContain(KEY.toLowerCase());
      expect(remarks.some(({ severity }) => severity === 'error')).toBe(accepted === undefined);
      if (accepted)
        expect(accepted.path).toMatch(/^(?:planned-tasks|compatibility-reports\/[a-z0-9-]+)\/[a-z0-9._-]+\.json$/);
    }),
    RUNS,
  );
});

test('a task is kept exactly and changes no other answer, or the body is refused', () => {
  const sectionsOf = (task) => parseIssue(runBody({ task }));
  const others = Object.fromEntries(sectionsOf('x').sections);
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const task = lines.join('\n').replaceAll('\r', '') || 'x';
      const { sections, repeated } = sectionsOf(task);
      if (task.split('\n').includes('### The task that you sent')) expect(repeated).not.toEqual([]);
      else expect(Object.fromEntries(sections)).toEqual({ ...others, task });
    }),
    RUNS,
  );
});

test.each([' ', '`', '\n', '### Client\n', 'a@', '1.', '- ', '['])('a body full of %j does not hang', (unit) => {
  const filler = `x${unit.repeat(240_000 / unit.length)}x`;
  for (const id of ['skill-source', 'client', 'client-version', 'tested-at', 'installer', 'checks', 'log']) {
    expect(judge(runBody({ [id]: filler, confirmation: [] })).accepted).toBeUndefined();
  }
  expect(judge(jsonBody(filler)).accepted).toBeUndefined();
});
