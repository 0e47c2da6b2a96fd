import { expect, test } from 'vitest';
import { Session } from '../../src/clients/transcript/session.js';
import { blockKindOf } from '../../src/format/blocks.js';
import { explainEnding } from '../../src/harness/ending.js';
import { installerVersionFor } from '../../src/harness/installer.js';

test.each([
  ['timed-out', true, '', 'broke-off'],
  ['timed-out', true, 'level=ERROR message="stream error" error="The rate limit was reached."', 'account'],
  ['timed-out', false, 'Attempt 1 failed with status 503. Retrying.', 'platform'],
  ['timed-out', false, '', 'unknown'],
  ['exited', false, 'You must specify the GEMINI_API_KEY environment variable.', 'account'],
  ['exited', false, '\x1b[31mNot running in a trusted directory.\x1b[0m', 'local'],
  ['exited', false, '', 'local'],
  ['exited', true, 'Segmentation fault', 'unknown'],
])('a client that %s (model began: %s) after %j is %s', (how, began, stderr, expected) => {
  const session = new Session();
  if (began) session.say('Working.');
  explainEnding(session, { how, code: 1, stdout: '', stderr }, 60);
  const { ending } = session.turn;
  expect(ending.how === 'blocked' ? blockKindOf(ending.error) : ending.how).toBe(expected);
});

test('the installer suits the version of Node', () => {
  expect(['20.19.0', '22.19.0', '22.20.0', '24.0.0'].map(installerVersionFor)).toEqual([
    '1.5.22',
    '1.5.22',
    '1.7.4',
    '1.7.4',
  ]);
});
