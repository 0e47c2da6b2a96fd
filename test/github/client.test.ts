import { expect, test } from 'vitest';
import { connect } from '../../src/github/index.js';
import { aGitHub, ERRORS, OWNER } from '../support/github.js';

async function readWith(answer, times, options = {}) {
  const hub = await aGitHub();
  const waits = [];
  const { api, repo } = connect({
    ...hub.connection(),
    onWait: (text) => waits.push(Number(/\d+/.exec(text))),
    ...options,
  });
  hub.fail(/./, typeof answer === 'function' ? answer() : answer, { times });
  const result = await api.repos.get(repo).then(
    ({ status }) => status,
    (error) => error.message,
  );
  return { result, waits, calls: hub.requests.length };
}

test.each([
  ['403 with retry-after', ERRORS.secondaryLimit(403, 7), [7, 14]],
  ['429 with retry-after', ERRORS.secondaryLimit(429, 7), [7, 14]],
  ['403 with no header', ERRORS.secondaryLimit(403), [60, 120]],
  ['429 with no explanation', { status: 429, data: { message: 'Too Many Requests' } }, [60, 120]],
])('waits longer each time for a secondary limit: %s', async (_, answer, waits) => {
  expect(await readWith(answer, 2)).toEqual({ result: 200, waits, calls: 3 });
});

test.each([403, 429])('waits for the reset of the primary limit: %s', async (status) => {
  const { result, waits } = await readWith(() => ERRORS.primaryLimit(status, 900), 1);
  expect(result).toBe(200);
  expect(waits[0]).toBeGreaterThan(700);
});

test('gives up on a limit that lasts longer than the caller will wait', async () => {
  const { result, calls } = await readWith(() => ERRORS.primaryLimit(403, 900), 1, { longestWaitSeconds: 120 });
  expect({ result, calls }).toEqual({ result: expect.stringContaining('Wait for the rate limit to end'), calls: 1 });
});

test('retries a 5xx three times, and then says what to do', async () => {
  expect(await readWith(ERRORS.badGateway, 3)).toMatchObject({ result: 200, calls: 4 });
  expect((await readWith(ERRORS.badGateway, 4)).result).toMatch(
    /502 to GET \/repos\/maintainer\/registry .*again later/,
  );
});

test('names the permission that is missing, and does not retry', async () => {
  expect(await readWith(ERRORS.readOnly, 9)).toMatchObject({
    result: expect.stringContaining('needs contents=write'),
    calls: 1,
  });
});

test("knows a person's login, and that a bot's token has none", async () => {
  const hub = await aGitHub();
  expect([await hub.connect(OWNER).login(), await hub.connect('app').login()]).toEqual([OWNER, undefined]);
});
