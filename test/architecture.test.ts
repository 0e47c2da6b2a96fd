import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { expect, test } from 'vitest';
import { aFolder, PROJECT } from './support/folders.js';

const SETTINGS = ['.dependency-cruiser.mjs', 'biome.json', 'scripts/pure.grit', '.gitignore'];

/** Runs one of the two programs behind `npm run lint`, with this project's settings, on other source files. */
function lint(files, program, ...args) {
  const settings = Object.fromEntries(SETTINGS.map((path) => [path, readFileSync(join(PROJECT, path))]));
  const cwd = aFolder({ ...settings, ...files });
  symlinkSync(join(PROJECT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  return spawn.sync(join(PROJECT, 'node_modules/.bin', program), [...args, 'src'], { cwd, encoding: 'utf8' });
}

test('the check of imports finds each kind of fault, and nothing else', () => {
  const { status, stdout } = lint(
    {
      'src/format/up.ts': "import type { A } from '../rules/a.js';\n",
      'src/rules/a.ts': "import type { B } from './b.js';\nexport type A = B[];\n",
      'src/rules/b.ts': "import type { A } from './a.js';\nexport type B = { a: A };\n",
      'src/rules/disk.ts': "import 'node:fs';\nimport 'commander';\n",
      'src/rules/fine.ts': "import '../format/up.js';\nimport 'yaml';\n",
      'src/registry/fine.ts': "import 'node:fs';\n",
      'src/site/page.tsx': "export const page = <p>{await import('../index.js')}</p>;\n",
      'src/index.ts': "import './gone.js';\n",
      'src/harness/trial.ts': '',
      'src/cli/run.ts': "import '../harness/trial.js';\n",
      'src/extras/a.ts': '',
    },
    'depcruise',
  );
  expect(status).toBeGreaterThan(0);
  expect([...stdout.matchAll(/error (\S+: \S+)/g)].map(([, fault]) => fault).sort()).toEqual([
    'cli-only-translates: src/cli/run.ts',
    'imports-only-from-above: src/format/up.ts',
    'imports-only-from-above: src/site/page.tsx',
    'in-a-tier: src/extras/a.ts',
    'no-cycle: src/rules/a.ts',
    'pure: src/rules/disk.ts',
    'pure: src/rules/disk.ts',
    'resolvable: src/index.ts',
  ]);
});

test('a pure tier may not use the clock or the process, and the others may', () => {
  const impure = 'export const all = [\n  Date.now(),\n  new Date(),\n  Math.random(),\n  process.cwd(),\n];\n';
  const { status, stdout } = lint(
    {
      'src/rules/impure.ts': impure,
      'src/rules/fine.ts': "export const words = ['process', new Date(0)];\n",
      'src/registry/fine.ts': impure,
    },
    'biome',
    'lint',
    '--reporter=github',
  );
  expect(status).toBe(1);
  const places = [...stdout.matchAll(/file=.*?(\w+\.ts),line=(\d+)/g)].map(([, file, line]) => `${file}:${line}`);
  expect(places.sort()).toEqual(['impure.ts:2', 'impure.ts:3', 'impure.ts:4', 'impure.ts:5']);
});
