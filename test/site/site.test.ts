import { posix } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { badgeOf } from '../../src/site/badge.js';
import { ROUTES } from '../../src/site/routes.js';
import { cellOf, report, run } from '../results/support.js';
import { aPlan, aReport, aRun, aTask, filesOf, SKILL } from '../support/builders.js';
import { exampleFiles, MARKUP, manyReports } from './example-registry.js';
import { siteOf, wordsIn } from './support.js';

const CHARTS = { ...SKILL, name: 'charts' };

function deadLinks(site) {
  const pages = Object.keys(site).filter((path) => path.endsWith('.html'));
  return pages.flatMap((page) =>
    [...site[page].matchAll(/<[^>]* (?:href|src)="([^"]*)"/g)].flatMap(([, link]) => {
      if (link.startsWith('https://')) return [];
      const [, path, anchor] = /^([^?#]*)[^#]*#?(.*)$/.exec(link);
      const target = site[path ? posix.join(posix.dirname(page), path) : page];
      const isAlive = !link.startsWith('/') && target && (!anchor || target.includes(` id="${anchor}"`));
      return isAlive ? [] : `${page} → ${link}`;
    }),
  );
}

test.each([
  ['every state', exampleFiles()],
  ['many pages', filesOf(...manyReports())],
  ['nothing', {}],
  [
    'references to what is missing',
    filesOf(
      aReport({
        follows: { report: 'no-such-report', as: 'repeat' },
        runs: [aRun({ task: aTask({ plan: 'no#such' }) })],
      }),
    ),
  ],
])('a site of %s has no dead link or anchor', async (_, files) => {
  expect(deadLinks(await siteOf(files))).toEqual([]);
});

test.each([{}, filesOf(aPlan())])('a registry with no report says how to add the first', async (files) => {
  expect(wordsIn((await siteOf(files))['index.html'])).toMatch(/No reports yet.*skill-compat probe/);
});

test("newer probes do not push a version with runs off its skill's page", async () => {
  const probes = Array.from({ length: 15 }, (_, index) =>
    aReport({
      id: `probe-of-${index}`,
      client: { name: 'codex', version: `1.0.${index}` },
      runs: undefined,
      listing: { status: 'full' },
    }),
  );
  const words = wordsIn((await siteOf(filesOf(aReport(), ...probes)))[ROUTES.skill(SKILL)]);
  expect(words).toContain('Codex 0.177.3 in detail');
  expect(words).toContain('Not shown: 5 more versions');
});

test("a reporter's markup stays text in every page and badge", async () => {
  const site = await siteOf(exampleFiles());
  const shown = Object.entries(site).filter(([path]) => /\.(?:html|svg)$/.test(path));
  expect(shown.filter(([, text]) => /<script>|<img src=x/.test(text)).map(([path]) => path)).toEqual([]);
  expect(wordsIn(site[ROUTES.report('.dotted-id.')])).toContain(MARKUP);
});

test('the overview shows lesser evidence for what it is, with its version', async () => {
  const words = wordsIn((await siteOf(exampleFiles()))['index.html']);
  expect(words).toMatch(/Cursor .*?Selected by name 1 of 1 Finished 1 of 1 2\.4\.0/);
  expect(words).toMatch(/Selected weak 1 of 1 Finished 1 of 1 1\.2\.0/);
  expect(words).toMatch(/Selected blocked .*?0\.30\.0/);
  expect(words).toContain('1.0.0, stale');
  expect(words).toContain('Listed, selected: 2.1.10');
});

test("a skill's page has its verdict, battery, baseline, scores, regression and disagreement", async () => {
  const words = wordsIn((await siteOf(exampleFiles()))[ROUTES.skill(SKILL)]);
  for (const expected of [
    'Pass: it was selected in 12 of 12 runs',
    'Selected in 12 of 12 runs (100%, 95% interval 76–100%)',
    'Stayed out in 2 of 2 runs',
    'A rate holds for these tasks only',
    'Checks met, of 2: +0.7 ± 0.5',
    "21 out of 25 , one person's judgement",
    'Regression at “Listed”',
    'it splits by OS',
    'Withdrawn, and counted nowhere',
  ])
    expect(words).toContain(expected);
});

test('a failure stands beside its retest, and a narrowed pass says that it is one', async () => {
  const site = await siteOf(exampleFiles());
  expect(wordsIn(site[ROUTES.skill(CHARTS)])).toMatch(
    /It ran out of turns\. full-task-failed Retest in .* on a narrower task, not the full one/,
  );
  expect(wordsIn(site[ROUTES.report('full-task-failed')])).toContain('narrowed-retest Narrowed On a narrower task:');
  expect(wordsIn(site[ROUTES.report('narrowed-retest')])).toContain('Finished , on a narrower task only');
});

test('the queue has the command and the pre-filled form, and nothing in it looks like a pass', async () => {
  const queue = (await siteOf(exampleFiles()))[ROUTES.queue];
  expect(queue).toContain('skill-compat run release-notes-basics --client claude-code');
  expect(queue).toMatch(/example-org\/registry\/issues\/new\?template=[^"]*plan=release-notes-basics%23announce/);
  expect(wordsIn(queue)).toContain('charts : retest Claude Code 1.0.0');
  expect(queue).not.toContain('mark passed');
});

test('a badge names the version and the layer reached, and hides no doubt', async () => {
  const site = await siteOf(exampleFiles());
  const title = (skill, client) => /<title>(.*)<\/title>/.exec(site[ROUTES.badge(skill, client)])[1];
  expect([
    title(SKILL, 'codex'),
    title(SKILL, 'claude-code'),
    title(SKILL, 'gemini-cli'),
    title(SKILL, 'cursor'),
    title(CHARTS, 'codex'),
    title(CHARTS, 'cursor'),
    title(CHARTS, 'opencode'),
    title(CHARTS, 'claude-code'),
    title(CHARTS, 'gemini-cli'),
  ]).toMatchInlineSnapshot(`
    [
      "Codex 0.177.3: ✓ finished: 12 of 12",
      "Claude Code 2.1.9: ✓ finished: 1 of 1; ± selected: 1 of 2 on 2.1.10",
      "Gemini CLI 0.30.0: blocked",
      "Cursor: planned",
      "Codex 0.177.3: ✗ finished: 0 of 1",
      "Cursor 2.4.0: ✓ finished: 1 of 1; @ selected: by name 1 of 1",
      "OpenCode 1.2.0: ✓ finished: 1 of 1; ~ selected: weak 1 of 1",
      "Claude Code 1.0.0: ✓ finished: 1 of 1 (stale)",
      "Gemini CLI: untested",
    ]
  `);
});

test('each JSON document meets the published schema that it names', async () => {
  const site = await siteOf(exampleFiles());
  const index = JSON.parse(site[ROUTES.catalogueJson]);
  const paths = [
    ROUTES.catalogueJson,
    ROUTES.queueJson,
    ...[...index.skills, ...index.clients].map(({ json }) => json),
  ];
  const ajv = new Ajv();
  for (const path of paths) {
    const document = JSON.parse(site[path]);
    const validate = ajv.compile(JSON.parse(site[posix.join(posix.dirname(path), document.$schema)]));
    expect([path, validate(document), validate.errors]).toEqual([path, true, null]);
    expect(validate({ ...document, schemaVersion: 2 })).toBe(false);
  }
  expect(
    index.skills.filter(({ name }) => name === 'charts').map(({ json }) => JSON.parse(site[json]).skill.source),
  ).toEqual(['example-org/skills', 'npm:@other/skills']);
});

test('every route stays when the registry grows', async () => {
  const before = await siteOf(exampleFiles());
  const after = await siteOf({
    ...exampleFiles(),
    ...filesOf(aReport({ skill: { name: 'Charts', source: 'example-org/skills' } })),
  });
  expect(Object.keys(after)).toEqual(expect.arrayContaining(Object.keys(before)));
  expect(JSON.parse(after[ROUTES.skillJson(CHARTS)]).skill).toEqual(CHARTS);
  expect(after[ROUTES.skillJson({ ...CHARTS, name: 'Charts' })]).toBe(after[ROUTES.skillJson(CHARTS)]);
});

test('a badge that ends in part does not hide a selection that mostly failed', () => {
  const cell = cellOf(report({ runs: [run('selected', 'partial'), run('not-selected'), run('not-selected')] }));
  expect(badgeOf(cell).message).toBe('◐ finished: in part; ± selected: 1 of 3');
});
