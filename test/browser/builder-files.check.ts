import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPORTS } from '../site/example-registry.js';
import { aReport, asJson, aToken } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { drop, OWN_TASK, openBuilder, transcript } from './builder-support.js';
import { violations } from './support.js';

test('a dropped transcript fills in the form', async () => {
  const { page, field, fill, report } = await openBuilder({ files: {} });
  await drop(page, 'session.jsonl', transcript('claude-code/selected.history.jsonl'));
  await page.getByText('session.jsonl filled in run 1.').waitFor();
  expect(await field('Selection').inputValue()).toBe('selected');
  expect(await violations(page)).toEqual([]);
  await fill({ 'Skill source': 'example-org/skills' });
  expect(await report()).toMatchObject({
    client: { name: 'claude-code' },
    origin: { kind: 'recorded' },
    runs: [{ task: { fidelity: 'verbatim' }, selection: { status: 'selected' } }],
  });

  await fill({ Selection: 'not-selected' });
  expect((await report()).origin).toEqual({ kind: 'manual' });
});

test('a transcript shows a miss only once the skill and the task are known', async () => {
  const { page, field, fill, button, choose } = await openBuilder({ files: {} });
  await choose('run.jsonl', transcript('codex/not-selected.jsonl'));
  await page.getByText('To tell whether the skill was selected').waitFor();
  expect(await field('Selection').inputValue()).toBe('');
  expect(await violations(page)).toEqual([]);
  await fill({ 'Skill name': 'release-notes', Task: OWN_TASK.Task });
  await button('Read the transcript again').click();
  expect(await field('Selection').inputValue()).toBe('not-selected');
});

test('a JSON report goes through the form unchanged, but for what is edited', async () => {
  const { page, fill, button, choose, report } = await openBuilder({ files: {} });
  const battery = { ...REPORTS[0], runs: REPORTS[0].runs.slice(10, 16) };
  await choose('report.json', asJson({ ...battery, runs: [{ outcome: { checks: ['As text.'] } }] }));
  await page.getByText('First correct the values').waitFor();
  expect(await button('Edit it in the form').isDisabled()).toBe(true);
  await choose('report.json', asJson(battery));
  await button('Edit it in the form').click();
  await fill({ 'Client version': '0.178.0' });
  expect(await report()).toEqual({
    ...battery,
    origin: { kind: 'manual' },
    client: { name: 'codex', version: '0.178.0' },
  });
  expect(await violations(page)).toEqual([]);
});

test('the same file is read again when it is chosen again', async () => {
  const { page, field } = await openBuilder({ files: {} });
  const path = join(aFolder(), 'report.json');
  for (const limit of ['First.', 'Second.']) {
    writeFileSync(path, asJson(aReport({ limits: [limit] })));
    await page.locator('#file').setInputFiles(path);
    await expect.poll(() => field('Report as JSON').inputValue()).toContain(limit);
    expect(await page.locator('#file').inputValue()).toBe('');
  }
});

test('a file in GBK is refused with that cause, and one in UTF-16 is checked and scrubbed', async () => {
  const { page, field, fill, choose, report } = await openBuilder({ files: {} });
  await fill(OWN_TASK);
  const [before, after] = asJson(aReport({ limits: ['@'] })).split('@');
  await choose('gbk.json', Buffer.concat([before, [0xb2, 0xe2, 0xca, 0xd4], after].map((part) => Buffer.from(part))));
  await page
    .getByRole('alert')
    .getByText(/^gbk.json was not opened.*UTF-8/)
    .waitFor();
  expect(await field('Task').inputValue()).toBe(OWN_TASK.Task);
  expect(await violations(page)).toEqual([]);

  const leaky = aReport({ limits: [`密钥${aToken()}`] });
  await choose('report.json', Buffer.from(`\ufeff${asJson(leaky)}`, 'utf16le'));
  expect(await report()).toEqual({ ...leaky, limits: [expect.stringMatching(/^密钥\[redacted:[\w-]+]$/)] });
});

test('a finding in pasted JSON gives its line, and leads there', async () => {
  const { page, field, button } = await openBuilder({ files: {} });
  await button('Paste or open JSON').click();
  await field('Report as JSON').fill('{\n  "id": }');
  await page.getByText('json-syntax, line 2').waitFor();

  const text = `\n\n${asJson(aReport({ client: { name: 'codex', version: 'latest' } }))}`;
  await field('Report as JSON').fill(text);
  await button(`Go to line ${text.split('\n').findIndex((line) => line.includes('latest')) + 1}`).click();
  const selected = await field('Report as JSON').evaluate((area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected.trim()).toBe('"version": "latest"');
  expect(await violations(page)).toEqual([]);
});
