import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CannotRunError, InputError, query, queue } from '../../src/index.js';
import { publishedFiles } from '../../src/results/index.js';
import { aPlan, aToken } from '../support/builders.js';
import { aSite } from './site-server.js';
import { FUZZ, passing } from './support.js';

const publication = { commit: 'a'.repeat(40), date: '2026-12-01T10:00:00Z', shallow: false };
const config = { title: 'Ours', clients: [{ name: 'codex', retestBefore: '2.0.0' }] };
const sound = publishedFiles({ config, reports: [passing()], plans: [aPlan()] }, new Map([[aPlan().id, publication]]));

/** Every place in a value, as its holder and its key. */
const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

test('whatever a site serves, the reader answers or explains, and repeats no secret', async () => {
  const files = {};
  const root = await aSite(files);
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(`Key: ${aToken()}`));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(sound)), fc.nat(), values, async (route, place, value) => {
      const data = JSON.parse(sound[route]);
      const places = placesIn(data);
      const [holder, key] = places[place % places.length];
      holder[key] = value;
      Object.assign(files, sound, { [route]: JSON.stringify(data) });
      const answer = await Promise.all([query({ root, skill: 'release-notes' }), queue({ root })]).catch((error) => {
        if (error instanceof InputError || error instanceof CannotRunError) return error.message;
        throw error;
      });
      expect(JSON.stringify(answer)).not.toContain(aToken());
    }),
    FUZZ,
  );
});
