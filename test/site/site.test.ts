import { posix } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { reportFor } from '../../scripts/bench/registry.mjs';
import { installCommand } from '../../src/render/install.js';
import { badgeOf } from '../../src/site/badge.js';
import { siteFiles } from '../../src/site/files.js';
import { ROUTES } from '../../src/site/routes.js';
import { cellOf, judgedRun, report, run, times } from '../results/support.js';
import { aPlan, aReport, aRun, aTask, aToken, filesOf, SKILL, TASK_TEXT } from '../support/builders.js';
import { exampleFiles, MARKUP, manyReports } from './example-registry.js';
import { deadLinks, siteOf, wordsIn } from './support.js';

const CHARTS = { ...SKILL, name: 'charts' };
const XLSX = { ...SKILL, name: 'xlsx' };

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
  expect(words).toContain('Codex 0.177.3 untested untested untested 1 of 1 1 of 1');
  expect(words).toContain('Not shown: 5 more versions');
});

test("a reporter's markup stays text in every page and badge", async () => {
  const site = await siteOf(exampleFiles());
  const shown = Object.entries(site).filter(([path]) => /\.(?:html|svg)$/.test(path));
  expect(shown.filter(([, text]) => /<script>|<img src=x/.test(text)).map(([path]) => path)).toEqual([]);
  expect(wordsIn(site[ROUTES.report('.dotted-id.')])).toContain(MARKUP);
});

test('the overview gives one word for each client, under its source, with failures first', async () => {
  const words = wordsIn((await siteOf(exampleFiles()))['index.html']);
  expect(words).toMatch(/Where clients differ Not listed, because a built-in skill .*? Claude Code xlsx/);
  expect(words).toMatch(/Kimi Code example-org\/skills xlsx Edits spreadsheets\. Fails not listed Listed Files only/);
  expect(words).toMatch(/charts Tried finished: 1 of 1; 1\.0\.0; stale Tried finished: 0 of 1/);
});

test("a client's page shows lesser evidence for what it is", async () => {
  const site = await siteOf(exampleFiles());
  expect(wordsIn(site[ROUTES.client('cursor')])).toMatch(/cannot start this client.*by name 1 of 1 .*1 of 1/);
  expect(wordsIn(site[ROUTES.client('opencode')])).toContain('weak 1 of 1');
  expect(site[ROUTES.client('cursor')]).toContain('<td class="neutral">intact');
});

test("a skill's page opens with its purpose, where it works, the command, and a failure's cause and remedies", async () => {
  const site = await siteOf(exampleFiles());
  expect(wordsIn(site[ROUTES.skill(XLSX)])).toMatch(
    new RegExp(
      [
        'xlsx Edits spreadsheets. Where it works Listed Codex',
        'Fails Claude Code',
        'Files only Cursor',
        'npx skills add example-org/skills --skill xlsx --agent codex',
        'Not listed, because a built-in skill of the same name hides it',
        'If you use it Install it for your user with --global',
        'If you wrote it Choose a name',
        'Listed by name only, because .* GitHub Copilot with small-1 The model was offered the name and no description',
        'The evidence',
      ].join('.*'),
    ),
  );
  expect(wordsIn(site[ROUTES.skill(XLSX)])).not.toMatch(/Planned(?! tasks)|In the queue/);
});

test.each([
  ['its own repository', 'repository: example-org/skills', true],
  ['no repository', '', true],
  ['another repository', 'repository: example-org/registry', false],
])('with no `about`, a skill that the registry holds, in %s', async (_, config, isShown) => {
  const site = await siteOf({
    ...filesOf(aReport()),
    'skill-compat.yml': config,
    [`skills/${SKILL.name}/SKILL.md`]: `---\nname: ${SKILL.name}\ndescription: Writes changelogs ${aToken()}\n---\n`,
  });
  expect(site[ROUTES.skill(SKILL)].includes('Writes changelogs')).toBe(isShown);
  expect(Object.values(site).join()).not.toContain(aToken());
});

test('a name or source that a shell would act on gets no install command', () => {
  const commandFor = (skill) => installCommand({ ...SKILL, ...skill }, 'kimi-code');
  expect(commandFor({ name: 'two words' })).toBe(
    'npx skills add example-org/skills --skill "two words" --agent kimi-code-cli',
  );
  for (const skill of [{ name: '$(id)' }, { name: 'a"b' }, { name: '-g' }, { source: 'https://example.com/a;b' }])
    expect(commandFor(skill)).toBeUndefined();
});

test("a run's page has the task once, each check's judge and evidence, and the baseline beside it", async () => {
  const checks = [{ text: 'Is short.', met: true, by: 'model', evidence: 'It has 40 words.' }];
  const outcome = { status: 'complete', summary: 'Done.', checks, judge: 'judge-1' };
  const baseline = aRun({ baseline: true, selection: undefined });
  const site = await siteOf(
    filesOf(
      aReport({ id: 'with-baseline', runs: [aRun({ outcome }), aRun(), baseline] }),
      aReport({ id: 'without-baseline' }),
    ),
  );
  const page = site[ROUTES.report('with-baseline')];
  expect(page.split(TASK_TEXT)).toHaveLength(2);
  expect(page).toMatch(/class="pair"><div>.*run-1.*run-2.*<\/div><div>.*run-3/);
  expect(wordsIn(page)).toContain('Met: Is short. Judged by a model (judge-1): It has 40 words.');
  expect(wordsIn(site[ROUTES.report('without-baseline')])).toContain('Baseline, from with-baseline');
});

test("a plan's page has its input files and what its machine checks compute", async () => {
  const check = { text: 'Names it.', kind: 'matches', value: 'v\\d', not: true };
  const plan = aPlan({
    tasks: [{ id: 'one', text: TASK_TEXT, files: { 'notes.txt': 'Added export.' }, checks: [check] }],
  });
  const site = await siteOf(filesOf(plan));
  expect(wordsIn(site[ROUTES.plan(plan.id)])).toMatch(
    /notes\.txt 1 line Added export\..*the answer must not match v\\d/,
  );
  expect(wordsIn(site[ROUTES.queue])).toMatch(/Input files notes\.txt.*By machine/);
});

test("each page but a report's is in Chinese too, and leads only to Chinese pages", async () => {
  const site = await siteOf({ ...exampleFiles(), ...filesOf(...manyReports()) });
  const pages = Object.keys(site).filter((path) => /^(?!zh\/|reports\/).*\.html$/.test(path));
  for (const path of pages) {
    const page = site[`zh/${path}`];
    expect(page).toContain('<html lang="zh-Hans">');
    const targets = [...page.matchAll(/<a href="([^":?#]*\.html)/g)].map(([, link]) =>
      posix.join('zh', posix.dirname(path), link),
    );
    expect(targets.filter((target) => !/^(?:zh|reports)\//.test(target))).toEqual([path]);
  }
  expect(Object.keys(site).filter((path) => /^zh\/(?:reports|assets|badges|api\/v1)/.test(path))).toEqual([]);
  expect(wordsIn(site[`zh/${ROUTES.skill(XLSX)}`])).toMatch(
    /编辑电子表格。.*未列出，因为客户端内置的同名 Skill 把它覆盖了/,
  );
  expect(wordsIn(site[`zh/${ROUTES.skill(SKILL)}`])).toContain('通过：12 次运行中 12 次触发');
});

test("the site of the benchmark's registry takes at most 15 KB for each further report", () => {
  const bytesOf = (count) => {
    const reports = Array.from({ length: count }, (_, index) => reportFor(index, count / 10));
    const files = siteFiles({
      registry: { config: {}, reports, plans: [] },
      paths: new Map(),
      publications: new Map(),
      now: Date.parse('2027-01-01'),
    });
    return [...new Map(files.map((file) => [file.path, file])).values()].reduce(
      (sum, file) => sum + Buffer.byteLength(file.text()),
      0,
    );
  };
  expect((bytesOf(300) - bytesOf(100)) / 200).toBeLessThanOrEqual(15_000);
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
  for (const id of ['full-task-failed', 'narrowed-retest'])
    expect(wordsIn(site[ROUTES.report(id)])).toMatch(
      /Before\. .* full-task-failed Retest: narrowed\. On a narrower task:/,
    );
  expect(wordsIn(site[ROUTES.report('narrowed-retest')])).toContain('Finished , on a narrower task only');
});

test('the queue has the command and the pre-filled form, and nothing in it looks like a pass', async () => {
  const queue = (await siteOf(exampleFiles()))[ROUTES.queue];
  expect(queue).toContain('skill-compat run release-notes-basics --client claude-code');
  expect(queue).toMatch(/example-org\/registry\/issues\/new\?template=[^"]*plan=release-notes-basics%23announce/);
  expect(wordsIn(queue)).toContain('charts · retest Claude Code 1.0.0');
  expect(queue).toContain('client=claude-code&amp;follows=long-ago-run');
  expect(queue).not.toContain('mark passed');
});

test('a badge gives the verdict, or else the deepest layer, and hides no doubt', async () => {
  const site = await siteOf(exampleFiles());
  const title = (skill, client) => {
    const [, words, fill] = /<title>(.*)<\/title>.*?fill="(#\w+)"/.exec(
      site[client ? ROUTES.badge(skill, client) : ROUTES.skillBadge(skill)],
    );
    return `${{ '#1a7f43': 'green', '#c4242f': 'red', '#946000': 'yellow', '#636c7b': 'grey' }[fill]}: ${words}`;
  };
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
    ...['codex', 'claude-code', 'cursor', 'github-copilot', undefined].map((client) => title(XLSX, client)),
  ]).toMatchInlineSnapshot(`
    [
      "green: Codex 0.177.3: ✓ pass",
      "yellow: Claude Code 2.1.10: ◐ limited: shortened",
      "grey: Gemini CLI 0.30.0: blocked",
      "grey: Cursor: planned",
      "grey: Codex 0.177.3: finished: 0 of 1",
      "grey: Cursor 2.4.0: finished: 1 of 1; selected: by name 1 of 1",
      "grey: OpenCode 1.2.0: finished: 1 of 1; selected: weak 1 of 1",
      "grey: Claude Code 1.0.0: finished: 1 of 1 (stale)",
      "grey: Gemini CLI: untested",
      "green: Codex 0.177.3: ✓ listed: in full",
      "red: Claude Code 2.1.10: ✗ fails at listing",
      "grey: Cursor: installed, not seen to load",
      "yellow: GitHub Copilot 1.0.0: ◐ limited: name only with small-1",
      "yellow: agent clients: listed in 1, limited in 1, fails in 1, files only in 1",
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

test('a badge that ends in part does not hide a selection that was missed', () => {
  const cell = cellOf(report({ runs: [run('selected', 'partial'), run('not-selected')] }));
  expect(badgeOf(cell).message).toBe('finished: in part; selected: 1 of 2');
});

test('a badge is red where the verdict fails, though every task that loaded the skill was finished', () => {
  const cell = cellOf(report({ runs: [run('selected', 'complete'), ...times(5, () => run('not-selected'))] }));
  expect(badgeOf(cell)).toMatchObject({ message: '✗ fails at selection', colour: '#c4242f' });
});

test('a badge says once that a skill is listed in a client that shows only names', () => {
  const cell = cellOf(report({ listing: { status: 'name-only', cause: 'names-only' }, runs: undefined }));
  expect(badgeOf(cell).message).toBe('✓ listed');
});

test('the overview leads with a skill that fails in one client, before one that fails in all', async () => {
  const probe = (name, client, status) =>
    report({ skill: { ...SKILL, name }, client: { name: client }, listing: { status }, runs: undefined });
  const site = await siteOf(
    filesOf(
      ...['codex', 'opencode'].flatMap((client) => [probe('always', client, 'full'), probe('never', client, 'absent')]),
      probe('partly', 'codex', 'full'),
      probe('partly', 'opencode', 'absent'),
    ),
  );
  expect(wordsIn(site[ROUTES.overview].split('<tbody')[1])).toMatch(/partly .* never .* always/);
});

test('of many tasks with a baseline, those on which the skill made a difference are shown', async () => {
  const runs = times(12, (index) => [
    judgedRun(4, { text: `Task ${index}.` }),
    judgedRun(index === 11 ? 1 : 4, { text: `Task ${index}.`, baseline: true }),
  ]).flat();
  const words = wordsIn((await siteOf(filesOf(report({ runs }))))[ROUTES.skill(SKILL)]);
  expect(words).toMatch(/Against the baseline Task 11\. .*\+3 .* On 11 tasks that are not shown/);
});

test("a probe's page gives the command for the setting that it was made in", async () => {
  const probe = aReport({
    client: { name: 'codex', model: 'small-1', otherSkills: ['other'] },
    install: { status: 'identical', method: 'plugin' },
    runs: undefined,
  });
  expect((await siteOf(filesOf(probe)))[ROUTES.report(probe.id)]).toContain(
    'skill-compat probe FOLDER_OF_SKILLS --client codex --model MODEL --route plugin',
  );
});

test('the install command searches every folder where the installer was seen to miss the skill', async () => {
  const missed = report({
    discovery: { status: 'not-found', cause: 'not-searched' },
    installer: 'skills@1.7.4',
    runs: undefined,
  });
  expect((await siteOf(filesOf(missed)))[ROUTES.skill(SKILL)]).toContain(
    `npx skills add ${SKILL.source} --full-depth --skill ${SKILL.name} --agent codex`,
  );
});
