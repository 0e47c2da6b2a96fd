import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/format/errors.js';
import { convert } from '../../src/importers/index.js';
import { openImportSource } from '../../src/registry/import-source.js';
import { previewDrafts } from '../../src/registry/store.js';
import { aToken } from '../support/builders.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { propertyRuns } from '../support/properties.js';

const FACTS = { skill: 'notes', source: 'o/r', client: 'codex', clientVersion: '1.0.0', testedAt: '2026-03-01' };
const expectations = [{ text: 'Is short.', passed: true }];
const query = { query: 'Sum up.', should_trigger: true, triggers: 1, runs: 3 };
const contains = { type: 'contains', value: 'a' };
const FILES = {
  'evals.json': { skill_name: 'notes', evals: [{ id: 1, prompt: 'Sum up.', files: [], assertions: [{ name: 'a' }] }] },
  'set.json': [query],
  'cases.json': [
    { question: 'Sum up.', expected_skill: 'notes', files: [{ path: 'a', content: 'A' }], assertions: [contains] },
  ],
  'promptfooconfig.json': {
    prompts: ['{{a}}'],
    providers: ['a'],
    tests: [{ vars: { a: 'Sum up.' }, assert: [contains] }],
  },
  'one/case.yaml': {
    schema_version: '1.1',
    runs: 2,
    execution: { prompt: 'Sum up.' },
    graders: [{ type: 'regex', pattern: 'a' }],
  },
  'out.json': {
    results: {
      stats: {},
      results: [
        {
          provider: { id: 'openai:codex-sdk' },
          prompt: { raw: 'Sum up.' },
          gradingResult: { componentResults: [{ pass: true, assertion: contains }] },
        },
      ],
    },
  },
  'aggregate.json': {
    claudeVersion: '2.1.0',
    cases: [
      {
        name: 'a',
        promptMarkdown: 'Sum up.',
        arms: { with: [{ error: null, graders: [{ name: 'a', passed: true }] }] },
      },
    ],
  },
  'results.json': { original_description: 'A', history: [{ train_results: [query], test_results: [query] }] },
  'benchmark.json': {
    metadata: { skill_name: 'notes', executor_model: 'm', timestamp: '2026-03-01' },
    runs: [{ eval_id: 1, configuration: 'with_skill', run_number: 1, result: { tokens: 1 }, expectations }],
  },
  'eval-1/eval_metadata.json': { eval_id: 1, prompt: 'Sum up.' },
  'eval-1/with_skill/grading.json': { expectations, timing: { total_duration_seconds: 1 } },
};

/** The value with its nth part, counted from the top, replaced. */
function damage(value, nth, replacement) {
  let seen = 0;
  return JSON.stringify(value, (_, part) => (seen++ === nth ? replacement : part));
}

test('a damaged file is imported without its secret, or refused with a reason', { timeout: 0 }, async () => {
  const [source, root] = [aFolder(), aFolder()];
  const replacements = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(`Use ${aToken()}`));
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(FILES)),
    fc.nat(16),
    replacements,
    fc.boolean(),
    async (name, nth, replacement, alone) => {
      writeFiles(
        source,
        Object.fromEntries(
          Object.entries(FILES).map(([path, value]) => [path, damage(value, path === name ? nth : -1, replacement)]),
        ),
      );
      try {
        const { drafts } = convert(openImportSource(alone ? `${source}/${name}` : source), FACTS);
        const { admitted } = await previewDrafts(root, drafts);
        expect(admitted.map(({ text }) => text).join('')).not.toContain(aToken());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    },
  );
  await fc.assert(property, propertyRuns(150));
});
