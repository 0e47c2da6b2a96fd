import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/site/routes.js';
import { AWKWARD_TASK, exampleFiles, manyReports } from '../site/example-registry.js';
import { filesOf, SKILL, TASK_TEXT } from '../support/builders.js';
import { aFolder, PROJECT } from '../support/folders.js';
import { clipboardOf, openSite, violations } from './support.js';

const skillsOn = (page) => page.locator('[data-rows] th a').allInnerTexts();
const PHONE = { width: 360, height: 740 };

test('filters narrow the overview, are kept in the address, and survive a reload', async () => {
  const { page, base } = await openSite(aFolder(exampleFiles()));
  await page.goto('./');
  await page.getByRole('searchbox').fill('CHARTS');
  await expect.poll(() => skillsOn(page)).toEqual(['charts', 'charts']);
  await page.getByLabel('Client', { exact: true }).selectOption('Codex');
  await page.getByLabel('Status').selectOption('Failed');
  expect(page.url()).toBe(`${base}?q=CHARTS&client=codex&status=failed`);

  await page.reload();
  await expect.poll(() => skillsOn(page)).toEqual(['charts']);
  expect(await page.getByRole('columnheader').allInnerTexts()).toEqual(['Skill', 'Codex']);
  await page.getByLabel('Layer').selectOption('Selected');
  await page.getByText('No skill matches').waitFor();

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect.poll(() => skillsOn(page)).toHaveLength(4);
  expect(page.url()).toBe(base);
  await page.getByLabel('Show').selectOption('Regressions');
  await expect.poll(() => skillsOn(page)).toEqual([SKILL.name]);
});

test('search and filters cover every page, also when the site is opened from disk', async () => {
  const { page, base, out } = await openSite(aFolder(filesOf(...manyReports())));
  for (const start of [base, pathToFileURL(join(out, 'index.html')).href]) {
    await page.goto(`${start}?status=failed`);
    await expect.poll(() => skillsOn(page)).toEqual(['skill-151']);
    await page.goto(`${start}?q=skill-`);
    await page.getByText('52 of 53 skills').waitFor();
    await page.getByRole('button', { name: 'Show more' }).click();
    await expect.poll(() => skillsOn(page)).toHaveLength(52);
  }
});

test('a cell leads to its report, whose task is copied character for character', async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  await page.goto('./?q=排版');
  await page.locator('.cell a').first().click();
  await page.getByRole('region', { name: 'Versions of Codex' }).getByRole('link').click();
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
});

test('badges are well-formed images, and their Markdown has the published address', async () => {
  const { page, base, files } = await openSite(aFolder(exampleFiles()));
  await page.goto(ROUTES.skill(SKILL));
  expect(await page.locator('[data-badge="client-codex"] code').textContent()).toBe(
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
  await page.getByRole('link', { name: 'spread-151' }).click();
  expect(await page.locator('main').innerText()).toContain(TASK_TEXT);
  expect(await page.getByRole('button').count()).toBe(0);
});

test('each state has a shape of its own', async () => {
  const { page } = await openSite(aFolder(exampleFiles()));
  await page.goto('./');
  const shapes = await page
    .locator('.key .mark')
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark, '::before').maskImage));
  expect(new Set(shapes.filter((shape) => shape.includes('svg'))).size).toBe(11);
});

const KINDS_OF_PAGE = [
  ROUTES.overview,
  ROUTES.skill(SKILL),
  ROUTES.skill({ ...SKILL, name: 'charts' }),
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
  ['a desktop in the light', { colorScheme: 'light' }],
  ['a phone in the dark', { colorScheme: 'dark', viewport: PHONE }],
])('on %s every kind of page is accessible and fits the screen', async (_, options) => {
  const { page } = await openSite(aFolder(exampleFiles()), options);
  const faults = [];
  for (const route of KINDS_OF_PAGE) {
    await page.goto(route);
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

test("this repository's own site has no dead link", async () => {
  const { page, base, files } = await openSite(PROJECT);
  await page.goto('./');
  const pages = Object.entries(files).filter(([path]) => path.endsWith('.html'));
  const links = await page.evaluate(
    (all) =>
      all.flatMap(([url, html]) =>
        [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('[href], [src]')].map(
          (element) => new URL(element.getAttribute('href') ?? element.getAttribute('src'), url).href,
        ),
      ),
    pages.map(([path, html]) => [base + path, html]),
  );
  const own = [...new Set(links)].filter((link) => link.startsWith(new URL(base).origin));
  expect(own.length).toBeGreaterThan(pages.length);
  expect(own.filter((link) => !(link.slice(base.length).replace(/[?#].*/, '') in files))).toEqual([]);
});
