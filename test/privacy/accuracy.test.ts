import { describe, expect, it } from 'vitest';
import { scrub } from '../../src/privacy/index.js';
import * as corpus from './sets/corpus.mjs';
import { measure } from './sets/measure.mjs';
import * as services from './sets/services.mjs';
import { templateSet } from './sets/templates.mjs';

describe.each([
  ['the corpus', corpus, 0.99, 0.01],
  ['the set of services', services, 0.99, 0.01],
  ['the set of families', templateSet('families'), 0.99, 0],
  ['the independent set', templateSet('independent'), 0.985, 0],
  ['the open half of the report set', templateSet('reports/open'), 0.995, 0],
])('on %s', (_name, set, leastRemoved, mostTouched) => {
  it('removes the leaks and leaves the look-alikes', () => {
    const { removedShare, touchedShare } = measure(set, scrub, 5);
    expect(removedShare).toBeGreaterThanOrEqual(leastRemoved);
    expect(touchedShare).toBeLessThanOrEqual(mostTouched);
  });
});
