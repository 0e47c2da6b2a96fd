import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkForm } from '../../src/site/browser/builder/check.js';
import { draftFrom } from '../../src/site/browser/builder/draft.js';
import { checkFields, REPORT_FIELDS, runFields } from '../../src/site/browser/builder/fields.js';
import { siteFiles } from '../../src/site/files.js';
import { aPlan, aReport, aRun, aTask, aToken } from '../support/builders.js';
import { propertyRuns } from '../support/properties.js';
import { MARKUP } from './example-registry.js';

const options = propertyRuns(40);
const NOW = Date.parse('2026-12-21');
const piece = fc.oneof(
  fc.constantFrom(MARKUP, '<b>', '" onload="x', '\x1b[2J', '\u202e', '\uffff', '\ud800', '\r'),
  fc.string({ unit: 'binary' }),
);
// With the semicolon no name gets an install command, which would be a difference in the markup.
const text = fc.array(piece, { maxLength: 4 }).map((pieces) => `a${pieces.join('')};z`);

function siteWith(words) {
  const skill = { name: words, source: `https://example.com/${words}` };
  const run = aRun({
    task: aTask({ text: words, context: words }),
    selection: { status: 'selected', evidence: words },
    outcome: { status: 'failed', summary: words, checks: [{ text: words, met: false }] },
  });
  const report = aReport({
    skill,
    client: { name: 'codex', version: `1 ${words}`, model: words, settings: [words] },
    origin: { kind: 'transcribed', url: `https://example.com/${words}` },
    runs: [run, { ...run, baseline: true, selection: undefined }],
    scores: { install: 1, notes: words },
    attachments: [{ kind: 'log', value: words }],
    limits: [words],
  });
  const plan = aPlan({ skill, title: words, tasks: [{ id: 'one', text: words, checks: [words] }] });
  const registry = { config: { title: words, clients: [{ name: 'codex' }] }, reports: [report], plans: [plan] };
  const files = siteFiles({
    registry,
    repository: 'example-org/registry',
    paths: new Map(),
    publications: new Map(),
    now: NOW,
  });
  return files
    .filter(({ path }) => /\.(?:html|svg)$/.test(path))
    .map((file) => ({ path: file.path, text: file.text() }));
}

/** Each tag with the names of its attributes. The language follows the text, so it is left out. */
const markupOf = (files) =>
  files.map((file) =>
    file.text
      .replace(/ lang="[\w-]+"/g, '')
      .replace(/="[^"]*"/g, '')
      .match(/<[^>]*>/g)
      .join(''),
  );

test('no text changes the markup of a page or a badge, and a badge stays XML', () => {
  const plain = markupOf(siteWith('plain;'));
  fc.assert(
    fc.property(text, (words) => {
      const files = siteWith(words);
      expect(markupOf(files)).toEqual(plain);
      for (const file of files) if (file.path.endsWith('.svg')) expect(file.text).not.toMatch(/[^\P{C}\n]|\]\]>/u);
    }),
    options,
  );
});

test('whatever is typed into the builder, it answers, and passes on no secret', () => {
  const fields = [...Object.values(REPORT_FIELDS), ...Object.values(runFields(1)), checkFields(1, 1)].flat();
  const answer = fc.oneof(text, fc.constantFrom('', 'codex', '2026-12-20', aToken(), `my ${aToken()}`));
  const answers = fc.dictionary(fc.constantFrom(...fields.map(({ pointer }) => pointer)), answer, {
    maxKeys: 25,
    size: 'max',
  });
  fc.assert(
    fc.property(answers, (typed) => {
      const checked = checkForm(draftFrom(typed), { config: {}, plans: [] }, NOW);
      expect(JSON.stringify(checked).toLowerCase()).not.toContain(aToken().slice(4).toLowerCase());
    }),
    { ...options, numRuns: options.numRuns * 5 },
  );
});
