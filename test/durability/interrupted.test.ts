import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { aFolder, PROJECT, readFiles } from '../support/folders.js';
import { expectNothingHalfDone, JOBS } from './jobs.js';

const NODE_OPTIONS = `--require ${JSON.stringify(join(PROJECT, 'test/durability/die-while-writing.cjs'))}`;

describe.each(JOBS)('$name', ({ args, files }) => {
  test.each([
    ['kill', '1'],
    ['kill', '3'],
    ['full', '2'],
  ])('with the fault "%s" at write %s loses nothing, and the next run finishes', (FAULT, FAULT_AT) => {
    const undisturbed = aFolder(files);
    expect(cli(undisturbed, args).status).toBe(0);
    const finished = readFiles(undisturbed);

    const root = aFolder(files);
    const { status, stderr } = cli(root, args, { env: { NODE_OPTIONS, FAULT, FAULT_AT } });
    expect(status).not.toBe(0);
    if (FAULT === 'full')
      expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('The disk is full') });
    expectNothingHalfDone(readFiles(root), files, finished);

    expect(cli(root, args).status).toBe(0);
    expect(readFiles(root)).toEqual(finished);
  });
});
