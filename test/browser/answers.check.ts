import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { aRegistry, BATTERY, carefulModel, KEY, RUN, SIGNED_IN } from '../harness/batteries.js';
import { aUser } from '../harness/stand-ins.js';
import { reportsIn } from '../harness/support.js';
import { aToken } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { openSite, violations } from './support.js';

const MARKUP = '</pre></script><img src=x onerror=alert(1)><b>bold</b>';

test('the page of answers shows text as text, and a correction made there reaches the report', async () => {
  const token = aToken();
  const model = `(given) => {
    const step = (${carefulModel})(given);
    const text = ['${MARKUP}', '${token}', process.env.ANTHROPIC_API_KEY, 'x'.repeat(300)].join(' ');
    return { ...step, text, files: { ...step.files, 'page.html': text } };
  }`;
  const [user, root] = [aUser(undefined, model), aRegistry({ ...BATTERY, tasks: BATTERY.tasks.slice(2, 4) })];
  const { stdout } = await user.cli(root, [...RUN, '--allow', 'write', '--format', 'json'], SIGNED_IN);
  const file = JSON.parse(stdout).page;
  expect(file.startsWith(user.home)).toBe(true);
  const { page, requests } = await openSite(aFolder());
  await page.goto(pathToFileURL(file).href);

  const [withSkill, without] = [0, 1].map((index) => page.getByRole('article').nth(index));
  expect(await withSkill.textContent()).toContain(MARKUP);
  expect(await without.textContent()).toContain('notes.md has no "## Features".');
  expect(await page.getByRole('row', { name: 'Without the skill' }).textContent()).toContain('1 of 2');
  expect((await withSkill.boundingBox()).y).toBe((await without.boundingBox()).y);
  expect(await page.locator('img, b').count()).toBe(0);
  for (const secret of [token, KEY]) expect(await page.content()).not.toContain(secret);
  expect(requests).toHaveLength(1);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await withSkill.getByRole('group', { name: 'Groups by kind.' }).getByLabel('Not met').check();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save 1 correction' }).click(),
  ]);
  const saved = join(aFolder(), download.suggestedFilename());
  await download.saveAs(saved);
  expect((await user.cli(root, ['run', '--corrections', saved])).status).toBe(0);
  expect(reportsIn(root)[0].runs[0].outcome).toMatchObject({
    status: 'partial',
    checks: [{ by: 'machine' }, { met: false, by: 'person' }],
  });
});
