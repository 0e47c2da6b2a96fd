import { expect, test } from 'vitest';
import { ROUTES } from '../../src/site/routes.js';
import { aPlan, aReport, aToken, filesOf, TASK_TEXT } from '../support/builders.js';
import { cliJson } from '../support/cli.js';
import { writeFiles } from '../support/folders.js';
import { OWN_TASK, openBuilder, PHONE, SUBJECT } from './builder-support.js';
import { clipboardOf, violations } from './support.js';

const isFocused = (control) => control.evaluate((element) => element === document.activeElement);
const fitsThePhone = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test('a task from the queue becomes a scrubbed report that the command line accepts, and nothing is sent', async () => {
  const { page, root, requests, field, fill, button, download } = await openBuilder({
    route: `${ROUTES.queue}?client=opencode`,
  });
  await page.getByRole('link', { name: 'Report it' }).click();
  expect([await field('Task').inputValue(), await field('Client').inputValue()]).toEqual([TASK_TEXT, 'opencode']);
  await button('Copy the command').click();
  expect(await clipboardOf(page)).toMatch(/ add example-org\/skills .*release-notes.* opencode/);
  await button('Copy the task').click();
  expect(await clipboardOf(page)).toBe(TASK_TEXT);
  await page.waitForLoadState('networkidle');
  requests.length = 0;

  await fill({
    'Client version': 'latest',
    Selection: 'Selected',
    Evidence: `It read /home/margaret/skills/SKILL.md with ${aToken()}`,
    Outcome: 'Complete',
    Summary: 'Wrote it.',
    'Was check 1 met?': 'Met',
    'Was check 2 met?': 'Not met',
    Limits: 'One run.',
  });
  await page.getByText('inexact-version').waitFor();
  await page.getByText('complete-with-unmet-check').waitFor();
  expect(await button('Download JSON').isDisabled()).toBe(true);
  expect(await violations(page)).toEqual([]);

  await fill({ 'Client version': '1.2.0', Outcome: 'Partial' });
  await page.getByText('2 values redacted').waitFor();
  const { name, text } = await download();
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

test('a usage limit filed as a failure is not ready to send, and one click makes it a block', async () => {
  const { page, fill, button, status, report } = await openBuilder();
  const message = '5-hour limit reached, resets 3pm';
  await fill(SUBJECT);
  expect(await status()).toBe('1 field to fill in');
  await fill(OWN_TASK);
  await button('Run 1: Outcome').waitFor();
  await fill({ Outcome: 'Blocked' });
  await button('Run 1: Error message').waitFor();
  await fill({ Outcome: 'Failed', Summary: message });
  expect(await status()).toBe('Valid, but read 1 warning first');
  expect(await page.locator('.findings').textContent()).toContain('choose the outcome “Blocked”');
  expect(await violations(page)).toEqual([]);

  await button('It was blocked').click();
  await fill({ 'When?': 'before-start' });
  expect(await status()).toBe('Valid, and ready to send');
  expect((await report()).runs).toEqual([
    { task: expect.anything(), block: { kind: 'account', stage: 'before-start', message } },
  ]);
});

const LONG_CHECK = `Names the version, ${'and every change that a user would notice, '.repeat(6)}to the end.`;
const twoTasks = filesOf(
  aPlan({
    tasks: [
      { id: 'announce', text: TASK_TEXT, checks: [LONG_CHECK, 'Mentions export.'] },
      { id: 'bump', text: 'Bump the version.', expect: 'ignore' },
    ],
  }),
);

test('another task keeps no answer about the earlier one, and the change can be undone', async () => {
  const { page, field, fill, button, report } = await openBuilder({ files: twoTasks });
  await fill({
    ...SUBJECT,
    'From the queue': 'release-notes-basics#bump',
    Selection: 'not-selected',
    Evidence: 'None.',
  });
  expect((await report()).runs[0].task.expect).toBe('ignore');
  await fill({ 'From the queue': 'release-notes-basics#announce' });
  expect(await field('Selection').inputValue()).toBe('');
  expect(await violations(page)).toEqual([]);
  await button('Undo').click();
  expect(await field('Selection').inputValue()).toBe('not-selected');

  await fill({ 'From the queue': 'No, words of my own', ...OWN_TASK, Outcome: 'complete', Summary: 'One.\nTwo.' });
  expect((await report()).runs).toEqual([
    {
      task: { text: OWN_TASK.Task, fidelity: 'verbatim', naming: 'unnamed' },
      outcome: { status: 'complete', summary: 'One.\nTwo.' },
    },
  ]);
});

test('on a phone a long check is shown whole, only some need be judged, and a finding leads to its field', async () => {
  const { page, field, fill, button, report } = await openBuilder({ files: twoTasks, ...PHONE });
  await fill({ ...SUBJECT, 'From the queue': 'release-notes-basics#announce', Outcome: 'partial', Summary: 'Short.' });
  const isWhole = (element) => element.parentElement.scrollWidth <= element.parentElement.clientWidth;
  expect(await page.locator('.check').getByText(LONG_CHECK).evaluate(isWhole)).toBe(true);
  await fill({ 'Was check 2 met?': 'Not met' });
  expect((await report()).runs[0].outcome).toEqual({ status: 'partial', summary: 'Short.\n✗ Mentions export.' });

  await button('Add a run').click();
  await fill({ ...OWN_TASK, Task: 'Use release-notes for this.', Outcome: 'complete', Summary: 'Done.' }, 1);
  await page
    .locator('.findings')
    .getByRole('button', { name: /^Run 2: / })
    .click();
  await expect.poll(() => isFocused(field('Did they point at the skill?', 1))).toBe(true);
  expect(await fitsThePhone(page)).toBe(true);
  expect(await violations(page)).toEqual([]);
});

test('a retest card fills in the task and the report that it follows', async () => {
  const { page, field, fill, report } = await openBuilder({ route: ROUTES.queue });
  await page.locator('a[href*="follows=long-ago-run"]').click();
  expect(await field('Task').inputValue()).toBe(TASK_TEXT);
  await fill({ 'Client version': '2.1.10', Outcome: 'complete', Summary: 'Done.', Limits: 'One run.' });
  expect(await report()).toMatchObject({
    skill: { name: 'charts' },
    client: { name: 'claude-code' },
    follows: { report: 'long-ago-run', as: 'repeat' },
  });
  expect(await violations(page)).toEqual([]);
});

test('a report that the registry has already is pointed out, and can be marked as a repeat', async () => {
  const earlier = aReport({ reporter: 'octocat' });
  const { page, fill, button, status, report } = await openBuilder({ files: filesOf(earlier) });
  const [{ selection, outcome }] = earlier.runs;
  await fill({
    ...SUBJECT,
    ...OWN_TASK,
    Client: 'codex',
    'Client version': earlier.client.version,
    'Test date': earlier.testedAt,
    Task: TASK_TEXT,
    Selection: selection.status,
    Evidence: selection.evidence,
    Outcome: outcome.status,
    Summary: outcome.summary,
  });
  await page.getByText(`This may be a duplicate: the report ${earlier.id}`).waitFor();
  expect(await violations(page)).toEqual([]);
  await button('Mark it as a repeat').click();
  expect(await status()).toBe('Valid, and ready to send');
  expect((await report()).follows).toEqual({ report: earlier.id, as: 'repeat' });
});

test('the draft goes on in Chinese, findings too, and makes the same report', async () => {
  const { page, field, fill, status, download } = await openBuilder(PHONE);
  await fill({ ...SUBJECT, ...OWN_TASK, Outcome: 'complete', Summary: '写好了。' });
  const english = await download();
  await page.locator('a[rel=alternate]').click();
  expect(await field('任务').inputValue()).toBe(OWN_TASK.Task);
  expect(await download('下载 JSON')).toEqual(english);

  await fill({ 客户端版本: 'latest', 任务结果: '失败', 结果概述: '账户余额不足，请充值' });
  expect(await status()).toBe('还没有通过校验');
  const words = await page.locator('#builder :is(label, legend, summary, button, .findings li)').allTextContents();
  expect(words.filter((text) => /[a-z]+ [a-z]+ [a-z]+/i.test(text))).toEqual([]);
  expect(await fitsThePhone(page)).toBe(true);
  expect(await violations(page)).toEqual([]);
});
