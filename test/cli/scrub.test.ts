import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aReport, aToken, filesOf } from '../support/builders.js';
import { cli } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';

const token = aToken();
const MARKER = /\[redacted:[a-z-]+\]/;

test('standard input goes to standard output with only the secret changed', () => {
  const { status, stdout, stderr } = cli(aFolder(), ['scrub'], { input: `我用的是${token}然后\r\n\u001b[0mdone` });
  expect({ status, text: stdout.replace(MARKER, 'X') }).toEqual({ status: 0, text: '我用的是X然后\r\n\u001b[0mdone' });
  expect(stderr).toContain('revoke it');
  expect(stderr).not.toContain(token);
});

test('without --write, a file is printed and left alone', () => {
  const root = aFolder({ 'a.log': `key ${token}\n` });
  expect(cli(root, ['scrub', 'a.log']).stdout).toMatch(MARKER);
  expect(readFiles(root)).toEqual({ 'a.log': `key ${token}\n` });
});

test('--write makes a registry pass, and a second run changes nothing', () => {
  const root = aFolder(filesOf(aReport({ limits: [`Run with ${token} in /home/tester42/work.`] })));
  expect(cli(root, ['validate']).status).toBe(1);
  expect(cli(root, ['scrub', '--write'])).toMatchObject({ status: 0, stdout: '' });
  expect(cli(root, ['validate']).status).toBe(0);
  const scrubbed = readFiles(root);
  expect(Object.values(scrubbed)).toEqual([expect.stringContaining('/home/<user>/work')]);
  cli(root, ['scrub', '--write']);
  expect(readFiles(root)).toEqual(scrubbed);
});

test("--write keeps a file's encoding and permissions", () => {
  const root = aFolder({ 'a.log': Buffer.from(`\ufeff密钥 ${token}\r\n`, 'utf16le') });
  const file = join(root, 'a.log');
  chmodSync(file, 0o600);
  const { mode } = statSync(file);
  cli(root, ['scrub', '--write', 'a.log']);
  expect(readFileSync(file, 'utf16le').replace(MARKER, 'X')).toBe('\ufeff密钥 X\r\n');
  expect(statSync(file).mode).toBe(mode);
});

test('a GBK file is refused untouched, and the others are still scrubbed', () => {
  const gbk = Buffer.from(`\xce\xde ${token}`, 'latin1');
  const root = aFolder({ 'a.log': gbk, 'b.log': token });
  expect(cli(root, ['scrub', '--write', 'a.log', 'b.log'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/a\.log was not scrubbed.*GBK/),
  });
  expect(readFileSync(join(root, 'a.log'))).toEqual(gbk);
  expect(readFiles(root)['b.log']).toMatch(MARKER);
});

test('a value that the configuration allows stays', () => {
  const root = aFolder({ 'skill-compat.yml': 'privacy: { allow: [support@our-company.com] }' });
  const { stdout } = cli(root, ['scrub'], { input: 'support@our-company.com, sales@our-company.com' });
  expect(stdout.replace(MARKER, 'X')).toBe('support@our-company.com, X');
});
