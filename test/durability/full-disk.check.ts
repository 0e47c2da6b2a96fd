import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../support/cli.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { succeed } from '../support/programs.js';
import { expectNothingHalfDone, JOBS } from './jobs.js';

const MEBIBYTES = 8;

test.each(JOBS)('$name on a disk that is really full', ({ args, files }) => {
  const undisturbed = aFolder(files);
  cli(undisturbed, args);
  const finished = readFiles(undisturbed);

  const disk = aFolder();
  succeed('.', 'mount', ['-t', 'tmpfs', '-o', `size=${MEBIBYTES}m`, 'tmpfs', disk]);
  onTestFinished(() => void succeed('.', 'umount', [disk]));
  const [root, filler] = [join(disk, 'registry'), join(disk, 'filler')];
  writeFiles(root, files);
  expect(() => writeFileSync(filler, Buffer.alloc(MEBIBYTES * 1024 * 1024))).toThrow('ENOSPC');

  expect(cli(root, args)).toMatchObject({ status: 2, stderr: expect.stringContaining('The disk is full') });
  expectNothingHalfDone(readFiles(root), files, finished);

  rmSync(filler);
  expect(cli(root, args).status).toBe(0);
  expect(readFiles(root)).toEqual(finished);
});
