import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { aFolder, PROJECT } from './support/folders.js';

test('the check of import directions finds each kind of fault, and nothing else', () => {
  const source = aFolder({
    'format/up.ts': "import type {\n  A,\n} from '../rules/a.js';\n",
    'rules/disk.ts': "import { readFileSync } from 'node:fs';\nexport const read = readFileSync;\n",
    'rules/clock.ts': 'export const now = [Date.now(), new Date()];\n',
    'rules/fine.ts': "import '../format/up.js';\nexport const words = ['process', new Date(0)];\n",
    'registry/fine.ts': "import 'node:fs';\nexport const folder = process.cwd();\n",
    'extras/a.ts': '',
  });
  const { status, stderr } = spawnSync(process.execPath, ['scripts/check-imports.mjs', source], {
    cwd: PROJECT,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.trim().split(/\r?\n/).sort()).toEqual([
    expect.stringContaining('src/extras/a.ts: is in no tier'),
    'src/format/up.ts: imports from rules, which is below it.',
    'src/rules/clock.ts: is pure, but uses Date.now.',
    'src/rules/clock.ts: is pure, but uses the clock.',
    'src/rules/disk.ts: is pure, but imports node:fs.',
  ]);
});
