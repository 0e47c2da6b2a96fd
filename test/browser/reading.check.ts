import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { LOOKS } from '../../src/render/looks.js';
import { localised, ROUTES } from '../../src/site/routes.js';
import { report, run, times } from '../results/support.js';
import { AWKWARD_TASK, exampleFiles, manyReports } from '../site/example-registry.js';
import { deadLinks } from '../site/support.js';
import { aPlan, filesOf, SKILL, TASK_TEXT } from '../support/builders.js';
import { aFolder, PROJECT } from '../support/folders.js';
import { clipboardOf, openSite, violations } from './support.js';

const skillsOn = (page) => page.locator('[data-rows] th a').allInnerTexts();
const PHONE = { width: 360, height: 740 };
const XLSX = { ...SKILL, name: 'xlsx' };

test('filters narrow the overview, and a reload, Back and Forward restore them', async () => {
  const { page, base } = await openSite(aFolder(exampleFiles()));
  await page.goto('./');
  await page.getByRole('searchbox').pressSequentially('CHARTS');
  await expect.poll(() => skillsOn(page)).toEqual(['charts', 'charts']);
  await page.getByLabel('Client', { exact: true }).selectOption('Codex');
  await page.getByText('More filters').click();
  await page.getByLabel('Status').selectOption('Failed');
  expect(page.url()).toBe(`${base}?q=CHARTS&client=codex&status=failed`);

  await page.reload();
  await expect.poll(() => skillsOn(page)).toEqual(['charts']);
  expect(await page.locator('thead th:visible').allInnerTexts()).toEqual(['Skill', 'Codex\n0.177.3']);
  await page.getByLabel('Layer').selectOption('Selected');
  await page.getByText('No skill matches').waitFor();
  await page.goBack();
  await expect.poll(() => skillsOn(page)).toEqual(['charts']);

  await page.getByRole('link', { name: 'charts' }).click();
  await page.goBack();
  await expect.poll(() => skillsOn(page)).toEqual(['charts']);
  expect(await page.getByLabel('Status').inputValue()).toBe('failed');
  for (const _ of ['status', 'client', 'all the letters']) await page.goBack();
  await expect.poll(() => skillsOn(page)).toHaveLength(5);
  await page.goForward();
  await expect.poll(() => page.getByRole('searchbox').inputValue()).toBe('CHARTS');

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect.poll(() => page.url()).toBe(base);
  await page.goto('./?view=regressions');
  await expect.poll(() => skillsOn(page)).toEqual([SKILL.name]);
});

test('a skill whose verdict fails is found by its verdict and by "Failed", though some runs passed', async () => {
  const runs = [run('selected', 'complete'), ...times(5, () => run('not-selected'))];
  const { page } = await openSite(aFolder(filesOf(report({ runs }), report({ skill: XLSX }))));
  for (const [query, names] of [
    ['verdict=fails', [SKILL.name]],
    ['status=failed', [SKILL.name]],
    ['verdict=in-queue', ['xlsx']],
  ]) {
    await page.goto(`./?${query}`);
    await expect.poll(() => skillsOn(page)).toEqual(names);
  }
});

test('an unknown filter value in a link is said, as text, and the other filters apply', async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  await page.goto('./?client=<b>nope&verdict=fails');
  expect(await page.getByRole('alert').innerText()).toContain('“<b>nope” under “Client”');
  await expect.poll(() => skillsOn(page)).toEqual(['xlsx']);
});

test('search finds a skill by its purpose in either language, and is loaded only when it is used', async () => {
  const { page, requests } = await openSite(aFolder(exampleFiles()));
  await page.goto('./');
  expect(requests.filter((url) => url.endsWith('search.js'))).toEqual([]);
  for (const route of ['./', 'zh/', ROUTES.client('codex')]) {
    for (const words of ['spreadsheet', 'edit Spreadsheets', 'spredsheet', '表格', '表', '怎么做电子表格']) {
      await page.goto(`${route}?q=${words}`);
      await expect.poll(() => skillsOn(page), { message: words }).toEqual(['xlsx']);
    }
  }
  expect(await page.locator('.count').innerText()).toContain('these are the nearest');
  await page.goto(`${ROUTES.skill(SKILL)}?q=octocat`);
  await page.getByText('1 of 6 reports').waitFor();
});

test('a count of skills with a problem leads to just those skills', async () => {
  const [full, cut] = [{ status: 'full' }, { status: 'name-only', cause: 'crowded-out' }];
  const probe = (index, client, listing) =>
    report({ skill: { ...SKILL, name: `skill-${index}` }, client, listing, runs: undefined });
  const reports = times(7, (index) => [
    probe(index, { name: 'opencode' }, full),
    probe(index, { name: 'claude-code' }, index < 3 ? cut : full),
    probe(index, { name: 'claude-code', model: 'Small-1' }, cut),
  ]).flat();
  const { page } = await openSite(aFolder(filesOf(...reports)));
  for (const count of [3, 4]) {
    await page.goto('./');
    await page.getByRole('link', { name: `${count} skills` }).click();
    await page.getByText(`${count} of 7 skills`).waitFor();
  }
});

test('a cell leads to the answer, with the command for its client', async () => {
  const { page } = await openSite(aFolder(exampleFiles()), { viewport: PHONE });
  await page.goto('./');
  await page.getByRole('link', { name: 'Fails' }).click();
  await page.getByRole('button', { name: 'Copy the install command' }).waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const agent of ['claude-code', 'kimi-code-cli']) {
    await page.getByRole('button', { name: 'Copy the install command' }).click();
    await expect.poll(() => clipboardOf(page)).toBe(`npx skills add example-org/skills --skill xlsx --agent ${agent}`);
    await page.getByLabel('Install for').selectOption('Kimi Code');
  }
});

test("on a phone each cell names its client, and a client's page can be reached", async () => {
  const { page } = await openSite(aFolder(exampleFiles()), { viewport: PHONE });
  const nameOfCell = () =>
    page
      .locator('.states td')
      .nth(1)
      .evaluate((cell) => getComputedStyle(cell, '::after').content);
  await page.goto('zh/');
  expect(await nameOfCell()).toBe('"Codex"');
  await page.getByRole('link', { name: 'Codex', exact: true }).click();
  await page.getByRole('heading', { name: 'Codex', exact: true }).waitFor();
  expect(await nameOfCell()).toBe('"安装"');
});

test('on a phone a card leaves out untested clients unless one is chosen, and no option of a command is broken', async () => {
  const { page } = await openSite(aFolder(filesOf(report(), aPlan({ clients: ['codex'] }))), { viewport: PHONE });
  const cells = () => page.locator('.states td:visible').allInnerTexts();
  await page.goto('./');
  expect(await cells()).toEqual([expect.stringContaining('Tried')]);
  await page.getByLabel('Client', { exact: true }).selectOption('Cursor');
  await expect.poll(cells).toEqual(['Untested']);

  await page.goto(ROUTES.queue);
  for (let width = 320; width < 420; width += 7) {
    await page.setViewportSize({ ...PHONE, width });
    const lines = await page.getByText('--client', { exact: true }).evaluate((each) => each.getClientRects().length);
    expect([width, lines]).toEqual([width, 1]);
  }
});

test("from the queue, a task's input file is copied whole, and its machine check is shown", async () => {
  const [text, check] = ['a,b\r\n1, --two\n', { text: 'Sums.', kind: 'matches', value: 'total\\s+3' }];
  const plan = aPlan({ tasks: [{ id: 'sum', text: TASK_TEXT, files: { 'sales.csv': text }, checks: [check] }] });
  const { page } = await openSite(aFolder(filesOf(plan)));
  await page.goto(ROUTES.queue);
  await page.getByText('By machine: the answer must match total\\s+3').waitFor();
  await page.getByRole('link', { name: 'sales.csv' }).click();
  await page.getByRole('button', { name: 'Copy the file sales.csv' }).click();
  await expect.poll(() => clipboardOf(page)).toBe(text);
  expect(await violations(page)).toEqual([]);
});

test('the language switch keeps the page and its filters', async () => {
  const { page, base } = await openSite(aFolder(exampleFiles()));
  await page.goto('./');
  await page.getByLabel('Verdict').selectOption('Fails');
  await page.getByRole('link', { name: '中文' }).click();
  await page.getByText('找到 1 个，共 5 个 Skill').waitFor();
  await page.getByRole('link', { name: 'xlsx' }).click();
  await page.getByRole('button', { name: '复制安装命令' }).click();
  await page.getByText('已复制').first().waitFor();
  await page.getByRole('link', { name: 'English' }).click();
  await page.waitForURL(base + ROUTES.skill(XLSX));
});

test('a failure and its retest, and runs and their baseline, are side by side', async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  for (const route of [
    ROUTES.skill({ ...SKILL, name: 'charts' }),
    ROUTES.report('narrowed-retest'),
    ROUTES.report('full-battery'),
  ]) {
    await page.goto(route);
    const [left, right] = await Promise.all([0, 1].map((side) => page.locator('.pair > div').nth(side).boundingBox()));
    expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);
  }
});

test('search and filters cover every page, also when the site is opened from disk', async () => {
  const { page, base, out } = await openSite(aFolder(filesOf(...manyReports())));
  for (const start of [base, pathToFileURL(join(out, 'index.html')).href]) {
    await page.goto(`${start}?status=failed`);
    await expect.poll(() => skillsOn(page)).toEqual(['skill-151']);
    await page.goto(`${start}?q=skill-1`);
    await page.getByText('52 of 53 skills').waitFor();
    await page.getByRole('button', { name: 'Show more' }).click();
    await expect.poll(() => skillsOn(page)).toHaveLength(52);
  }
});

test('a cell leads to its report, whose task is copied character for character', async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  await page.goto('./?q=排版');
  await expect.poll(() => skillsOn(page)).toHaveLength(1);
  await page.locator('.states td a').click();
  await page.locator('[data-rows] a').click();
  await page.getByRole('button', { name: 'Copy the task of run 1' }).click();
  await expect.poll(() => clipboardOf(page)).toBe(AWKWARD_TASK);
});

test("the queue gives the task and the chosen client's command", async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  await page.goto(`${ROUTES.queue}?client=opencode`);
  await page.getByRole('button', { name: 'Copy the task announce' }).click();
  await expect.poll(() => clipboardOf(page)).toBe(TASK_TEXT);
  await page.getByRole('button', { name: 'Copy the command' }).click();
  await expect.poll(() => clipboardOf(page)).toBe('skill-compat run release-notes-basics --client opencode');
  expect(await page.getByRole('link', { name: 'Issue form' }).getAttribute('href')).toMatch(/&client=opencode$/);
});

test('badges are well-formed images, and their Markdown has the published address', async () => {
  const { page, base, files } = await openSite(aFolder(exampleFiles()));
  await page.goto(ROUTES.skill(SKILL));
  const markdown = () => page.locator('[data-badge] code').textContent();
  expect(await markdown()).toContain(`(<${base}badges/example-org/skills/${SKILL.name}.svg>)`);
  await page.getByLabel('Badge for').selectOption('Codex');
  expect(await markdown()).toBe(
    `[![Codex](<${base}${ROUTES.badge(SKILL, 'codex')}>)](<${base}${ROUTES.skill(SKILL)}#client-codex>)`,
  );
  const badges = Object.keys(files).filter((path) => path.startsWith('badges/'));
  const widths = await page.evaluate(
    (urls) =>
      Promise.all(
        urls.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return image.naturalWidth;
        }),
      ),
    badges.map((path) => base + path),
  );
  expect(Math.min(...widths)).toBeGreaterThan(50);
});

test('without JavaScript every skill can be reached, and no dead control shows', async () => {
  const { page } = await openSite(aFolder(filesOf(...manyReports())), { javaScriptEnabled: false });
  await page.goto('./');
  expect(await page.getByRole('searchbox').isVisible()).toBe(false);
  await page.getByRole('link', { name: 'Next' }).click();
  await page.getByRole('link', { name: 'skill-151' }).click();
  await page.locator('[data-rows] a').click();
  expect(await page.locator('main').innerText()).toContain(TASK_TEXT);
  expect(await page.getByRole('button').count()).toBe(0);
});

test('each state has a shape of its own', async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  await page.goto(ROUTES.method);
  const shapes = await page
    .locator('.terms .mark')
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark, '::before').maskImage));
  expect(new Set(shapes.filter((shape) => shape.includes('svg'))).size).toBe(Object.keys(LOOKS).length);
});

const KINDS_OF_PAGE = [
  ROUTES.overview,
  ROUTES.skill(SKILL),
  ROUTES.skill({ ...SKILL, name: 'charts' }),
  ROUTES.skill(XLSX),
  ROUTES.client('codex'),
  ROUTES.report('full-battery'),
  ROUTES.report('.dotted-id.'),
  ROUTES.report('withdrawn-one'),
  ROUTES.plan('release-notes-basics'),
  ROUTES.queue,
  ROUTES.builder,
  ROUTES.method,
  ROUTES.data,
];

test.each([
  ['a desktop in the light', { colorScheme: 'light' }, 'en'],
  ['a phone in the dark', { colorScheme: 'dark', viewport: PHONE }, 'en'],
  ['a phone in Chinese', { colorScheme: 'light', viewport: PHONE }, 'zh'],
])('on %s every kind of page is accessible and fits the screen', async (_, options, language) => {
  const { page } = await openSite(aFolder(exampleFiles()), options);
  const faults = [];
  for (const route of KINDS_OF_PAGE) {
    await page.goto(localised(route, language));
    faults.push(...(await violations(page)));
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
      faults.push(`${route} is too wide`);
  }
  expect(faults).toEqual([]);
});

test('the page of an empty registry is accessible', async () => {
  const { page } = await openSite(aFolder());
  await page.goto('./');
  expect(await violations(page)).toEqual([]);
});

test("this repository's own site has no dead link, takes at most 15 KB a report, and finds a skill by purpose", async () => {
  const { page, files } = await openSite(PROJECT, { viewport: PHONE });
  expect(deadLinks(files)).toEqual([]);
  const bytes = Object.values(files).reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  expect(bytes / Object.keys(files).filter((path) => path.startsWith('reports/')).length).toBeLessThanOrEqual(15_000);
  for (const route of ['./?q=spreadsheet', 'zh/?q=表格']) {
    await page.goto(route);
    await page.locator('.filtered').waitFor();
    expect(await skillsOn(page)).toContain('xlsx');
    expect(await violations(page)).toEqual([]);
  }
});
