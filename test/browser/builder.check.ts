import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/site/routes.js';
import { exampleFiles } from '../site/example-registry.js';
import { aReport, asJson, aToken, TASK_TEXT } from '../support/builders.js';
import { cliJson } from '../support/cli.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { openSite, violations } from './support.js';

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download JSON' }).click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

test('a task from the queue becomes a scrubbed report that the command line accepts, and nothing is sent', async () => {
  const root = aFolder(exampleFiles());
  const { page, requests } = await openSite(root);
  const field = (label) => page.getByLabel(label, { exact: true });
  await page.goto(`${ROUTES.queue}?client=opencode`);
  await page.getByRole('link', { name: 'Report it' }).click();
  expect(await field('Task').inputValue()).toBe(TASK_TEXT);
  await page.waitForLoadState('networkidle');
  requests.length = 0;

  await field('Client version').fill('latest');
  await field('Selection').selectOption('Selected');
  await field('Evidence').fill(`It read /home/margaret/skills/SKILL.md with ${aToken()}`);
  await field('Outcome').selectOption('Complete');
  await field('Summary').fill('Wrote it.');
  await field('Was check 1 met?').selectOption('Met');
  await field('Was check 2 met?').selectOption('Not met');
  await field('Limits').fill('One run.');
  await page.getByText('inexact-version').waitFor();
  await page.getByText('complete-with-unmet-check').waitFor();
  expect(await page.getByRole('button', { name: 'Download JSON' }).isDisabled()).toBe(true);
  expect(await violations(page)).toEqual([]);

  await field('Client version').fill('1.2.0');
  await field('Outcome').selectOption('Partial');
  await page.getByText('2 values redacted').waitFor();
  const { name, text } = await download(page);
  expect(text).toContain('It read /home/<user>/skills/SKILL.md with [redacted:');
  const form = new URL(await page.getByRole('link', { name: 'Open the issue form' }).getAttribute('href'));
  expect([form.pathname, form.searchParams.get('json')]).toEqual(['/example-org/registry/issues/new', text]);
  // The browser fetches the tab's icon whenever it likes.
  expect(requests.filter((url) => !url.endsWith('/assets/icon.svg'))).toEqual([]);

  writeFiles(root, { [`compatibility-reports/${name}`]: text });
  expect(cliJson(root, ['validate', `compatibility-reports/${name}`])).toMatchObject({
    status: 0,
    checked: 1,
    findings: [],
  });
});

test('pasted text and a file saved as UTF-16 are checked and scrubbed too', async () => {
  const { page } = await openSite(aFolder());
  await page.goto(ROUTES.builder);
  await page.getByRole('button', { name: 'Paste or open JSON' }).click();
  await page.getByLabel('Report as JSON').fill('{\n  "id": }');
  await page.getByText('json-syntax, line 2').waitFor();

  const report = aReport({ testedAt: '2025-01-01', limits: [`密钥${aToken()}`] });
  const buffer = Buffer.from(`\ufeff${asJson(report)}`, 'utf16le');
  await page.getByLabel('Or open a file').setInputFiles({ name: 'report.json', mimeType: 'application/json', buffer });
  const { text } = await download(page);
  expect(JSON.parse(text)).toEqual({ ...report, limits: [expect.stringMatching(/^密钥\[redacted:[\w-]+]$/)] });
});
