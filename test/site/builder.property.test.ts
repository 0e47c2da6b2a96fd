import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkForm } from '../../src/site/browser/builder/check.js';
import { answersFrom, draftFrom, fitsTheForm } from '../../src/site/browser/builder/draft.js';
import { aReport, aRun } from '../support/builders.js';
import { damaged, propertyRuns } from '../support/properties.js';

const REPORT = aReport({
  reporter: 'octocat',
  origin: { kind: 'manual', bySkillAuthor: true },
  install: { status: 'identical', extraSetup: ['Ran it twice.'] },
  follows: { report: 'an-earlier-one', as: 'repeat' },
  runs: [
    aRun({ outcome: { status: 'partial', summary: 'Short.', checks: [{ text: 'Is short.', met: true }] } }),
    { task: aRun().task, block: { kind: 'account', stage: 'mid-run', message: 'No credit.' } },
  ],
});

// A draft that throws is already stored, and would leave the page empty on every later visit.
test('a damaged report is either kept out of the form, or can be checked in it', () => {
  fc.assert(
    fc.property(damaged(REPORT).filter(fitsTheForm), (report) => {
      const check = () => checkForm(draftFrom(answersFrom(report)), { config: {}, plans: [] }, Date.now());
      expect(check).not.toThrow();
    }),
    propertyRuns(200),
  );
});
