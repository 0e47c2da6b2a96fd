import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { asJson } from '../support/builders.js';
import { aResult } from '../support/chinese-ai-tools.js';
import { aFolder, PROJECT, readFiles } from '../support/folders.js';
import { gitIn } from '../support/git.js';
import { aCloneOfTheProject, succeed } from '../support/programs.js';

const PROGRAM = `import { query, type Report, scrub, validate } from 'skill-compat';

const checked: number = (await validate()).checked;
const name: Report['skill']['name'] | undefined = (await query()).results[0]?.skill.name;
// @ts-expect-error The types are real ones, and not \`any\`.
const wrong: number = scrub('cwd: /home/tester42/work').text;
console.log(checked, name, wrong);
`;

function expectItWorks(specifier) {
  const folder = aFolder({
    'package.json': '{ "type": "module" }',
    'result.json': asJson(aResult()),
    'program.ts': PROGRAM,
  });
  expect(succeed(folder, 'npm', ['install', '--engine-strict', specifier])).not.toContain('EBADENGINE');
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['skill-compat']);

  const run = (...args) => succeed(folder, 'npx', ['--no', '--', 'skill-compat', ...args]);
  expect(run('init')).toContain('Wrote .github/workflows/skill-compat-validate.yml');
  expect(run('import', 'result.json', '--source', 'example-org/skills')).toContain('Wrote compatibility-reports/');
  expect(run('validate')).toContain('Checked 1 file: no findings.');
  expect(run('query')).toContain('release-notes');
  run('site', '--out', 'site');
  expect(readFiles(join(folder, 'site'))['index.html']).toContain('release-notes');

  const compiler = join(PROJECT, 'node_modules/.bin/tsc');
  succeed(folder, compiler, ['--strict', '--module', 'nodenext', '--target', 'es2022', 'program.ts']);
  expect(succeed(folder, 'node', ['program.js'])).toBe('1 release-notes cwd: /home/<user>/work\n');
}

test('from npm pack', () => {
  const clone = aCloneOfTheProject();
  symlinkSync(join(PROJECT, 'node_modules'), join(clone, 'node_modules'));
  succeed(clone, 'npm', ['pack']);
  expectItWorks(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    ),
  );
});

test('from a git URL', () => {
  // npm does not decode a git URL, so this one path cannot have a space in it.
  const remote = aFolder({}, 'skill-compat-remote-');
  gitIn(remote, ['clone', '--bare', aCloneOfTheProject(), '.']);
  expectItWorks(`git+${pathToFileURL(remote).href}`);
});
