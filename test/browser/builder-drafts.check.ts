import { expect, test } from 'vitest';
import { ROUTES } from '../../src/site/routes.js';
import { aToken, TASK_TEXT } from '../support/builders.js';
import { drop, OWN_TASK, openBuilder, SUBJECT } from './builder-support.js';
import { violations } from './support.js';

const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]));

test('a draft outlasts a reload, the help link, Back and a dropped file, and is stored without its secrets', async () => {
  const { page, field, fill, button } = await openBuilder();
  await fill({ ...SUBJECT, ...OWN_TASK, Summary: `It printed ${aToken()}` });
  expect(await stored(page)).toContain('It printed [redacted:');
  expect(await stored(page)).not.toContain(aToken());

  await page.reload();
  expect(await field('Task').inputValue()).toBe(OWN_TASK.Task);
  await page.getByRole('link', { name: 'What the layers mean' }).click();
  await page.goBack();
  expect(await field('Summary').inputValue()).toMatch(/^It printed \[redacted:/);
  expect(await drop(page, 'notes.txt', 'Some notes.')).toBe(true);
  await page.getByText('notes.txt was not opened. It is neither').waitFor();
  expect(await field('Task').inputValue()).toBe(OWN_TASK.Task);

  await button('Clear the draft').click();
  expect(await field('Task').inputValue()).toBe('');
  expect(await stored(page)).not.toContain(OWN_TASK.Task);
  expect(await violations(page)).toEqual([]);
  await button('Undo').click();
  await page.reload();
  expect(await field('Task').inputValue()).toBe(OWN_TASK.Task);
});

test('a link begins another draft, and the earlier one can be opened again', async () => {
  const { page, field, fill, button } = await openBuilder();
  await fill({ ...SUBJECT, ...OWN_TASK });
  await page.goto(`${ROUTES.builder}?client=codex&task=release-notes-basics%23announce`);
  expect(await field('Task').inputValue()).toBe(TASK_TEXT);
  await button('release-notes · opencode').click();
  expect(await field('Task').inputValue()).toBe(OWN_TASK.Task);
  expect(await violations(page)).toEqual([]);
});

test('a removed run comes back in its place, also after more typing and a reload', async () => {
  const { page, field, fill, button } = await openBuilder();
  await fill({ Task: 'First.' });
  await button('Add a run').click();
  await fill({ Task: 'Second.' }, 1);
  await button('Remove run 1').click();
  await fill({ Limits: 'Typed since.' });
  await page.reload();
  expect(await field('Task').inputValue()).toBe('Second.');
  expect(await violations(page)).toEqual([]);
  await button('Undo').click();
  const values = [field('Task'), field('Task', 1), field('Limits')].map((each) => each.inputValue());
  expect(await Promise.all(values)).toEqual(['First.', 'Second.', 'Typed since.']);
});

test('a browser that refuses to store the draft is said to, and the form still works', async () => {
  const { page, fill, report } = await openBuilder();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
  });
  await fill({ ...SUBJECT, ...OWN_TASK, Outcome: 'complete', Summary: 'Done.' });
  await page.getByRole('alert').getByText('This browser cannot keep the draft').waitFor();
  expect((await report()).runs[0].task.text).toBe(OWN_TASK.Task);
});
