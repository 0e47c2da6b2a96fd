import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { askBattery, askPlan } from '../../src/app/new/plan.js';
import { askReport } from '../../src/app/new/report.js';
import { Refusal, readAnswer } from '../../src/app/questions.js';
import { previewDrafts } from '../../src/registry/store.js';
import { aPlan, aReport, filesOf } from '../support/builders.js';
import { aFolder, PROJECT } from '../support/folders.js';
import { propertyRuns } from '../support/properties.js';

const TEXTS = [
  ...['', 'none', 'TODO', 'latest', '2.x', '2999-01-01', '2026-01-02', '0.177.3', 'skills@1.5.22', '2', 'write'],
  ...[
    'release-notes',
    'example-org/skills',
    'Use /release-notes.',
    'The release-notes are due.',
    'Hit the usage limit.',
  ],
  ...['Announce 2.0.', '写公告', 'Two\nlines', 'x'.repeat(300)],
  ...['contains: 2.0', 'contains:', 'not matches in a.md: (', 'valid-json: 1', 'command: true', 'command in a: b'],
  ...['file-exists: ../a', 'file-exists in a: b', 'tool-used: web'],
  ...['', 'a=', 'a/b=', '../a=', '.env='].map((name) => name + join(PROJECT, 'LICENSE')),
];
const MOST_QUESTIONS = 60;

/** Types anything until it is taken, and picks any choice that is offered. In the end it tires, and takes the defaults. */
function anyPerson(random) {
  let asked = 0;
  const pick = (items) => items[random.next().value % items.length];
  return {
    async text(question) {
      if (question.optional && (++asked > MOST_QUESTIONS || pick([true, false]))) return '';
      for (;;) {
        const value = readAnswer(
          question,
          question.id === 'skill' ? 'release-notes' : pick([...TEXTS, `Task ${asked++}`]),
        );
        if (!(value instanceof Refusal)) return value;
      }
    },
    choose: async ({ choices, initial }) =>
      ++asked > MOST_QUESTIONS ? (initial ?? choices[0].value) : pick(choices).value,
  };
}

test('no way through an interview leads to a file with an error', { timeout: 0 }, async () => {
  const plan = aPlan({ tasks: [...aPlan().tasks, { id: 'near', text: 'Tidy up.', expect: 'ignore' }] });
  const earlier = aReport({ testedAt: '2026-01-01' });
  const root = aFolder(filesOf(plan, earlier));
  const report = (ask) => askReport(ask, { config: {}, reports: [earlier], plans: [plan] }, {}, new Date());
  const interviews = fc.constantFrom(report, report, report, askBattery, askPlan);
  await fc.assert(
    fc.asyncProperty(interviews, fc.infiniteStream(fc.noBias(fc.nat())), async (interview, random) => {
      const value = await interview(anyPerson(random), {});
      const { findings } = await previewDrafts(root, [{ kind: value.tasks ? 'plan' : 'report', value }], {
        observedAnew: true,
      });
      expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    }),
    propertyRuns(200),
  );
});
