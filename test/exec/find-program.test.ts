import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../src/exec/find-program.js';
import { aFolder } from '../support/folders.js';

test("a program in the current folder, which may be a skill's, is never found", () => {
  const file = process.platform === 'win32' ? 'git.EXE' : 'git';
  const [skill, system] = [aFolder({ [file]: '' }), aFolder({ [file]: '' })];
  for (const folder of [skill, system]) chmodSync(join(folder, file), 0o755);
  const before = process.cwd();
  process.chdir(skill);
  onTestFinished(() => {
    process.chdir(before);
    vi.unstubAllEnvs();
  });

  vi.stubEnv('PATH', ['', '.', system].join(delimiter));
  expect(findProgram('git')).toBe(join(system, file));
  vi.stubEnv('PATH', '.');
  expect(findProgram('git')).toBeUndefined();
});
