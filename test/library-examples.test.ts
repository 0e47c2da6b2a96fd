import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { aUser, TRANSCRIPTS } from './harness/stand-ins.js';
import { skillFile } from './harness/support.js';
import { aPlan, filesOf } from './support/builders.js';
import { aFolder, PROJECT } from './support/folders.js';

const examples = new MarkdownIt()
  .parse(readFileSync(join(PROJECT, 'docs/library.md'), 'utf8'), {})
  .filter(({ info }) => info === 'js')
  .map(({ content }) => content);

const PRINTED = {
  doctor: /^0 \d+ 0 release-notes Mail \[redacted:/,
  probe: /^release-notes: full\n/,
  run: /^selected\n/,
  importFrom: /^compatibility-reports\/release-notes\/.*\.json\n/,
  buildSite: /^Built a site of 0 reports and 1 plan/,
};

test('every example is one that is run here', () => {
  expect(examples.map((example) => /^import \{ (\w+)/.exec(example)?.[1])).toEqual(Object.keys(PRINTED));
});

test.each(Object.entries(PRINTED))('the example of %s works with the built package', (name, printed) => {
  const { env, pathWithClient } = aUser();
  const root = aFolder({
    ...filesOf(aPlan()),
    'skills/release-notes/SKILL.md': skillFile(),
    'run.jsonl': readFileSync(join(TRANSCRIPTS, 'claude-code/selected.jsonl'), 'utf8'),
    'example.mjs': examples.find((example) => example.startsWith(`import { ${name}`)),
  });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(PROJECT, join(root, 'node_modules/skill-compat'), 'junction');
  const { stdout, stderr } = spawnSync(process.execPath, ['example.mjs'], {
    cwd: root,
    env: { ...env, PATH: pathWithClient + delimiter + env.PATH, ANTHROPIC_API_KEY: 'any' },
    encoding: 'utf8',
  });
  expect(stdout, stderr).toMatch(printed);
});
