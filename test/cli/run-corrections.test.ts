import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aRegistry, BATTERY, carefulModel, filesFor, RUN, SIGNED_IN } from '../harness/batteries.js';
import { aUser } from '../harness/stand-ins.js';
import { reportsIn } from '../harness/support.js';
import { asJson } from '../support/builders.js';
import { aFolder, readFiles, writeFiles } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';

const [task] = BATTERY.tasks;
const planWith = (...checks) => ({ ...BATTERY, baseline: false, tasks: [{ ...task, checks }] });
const NO_DATE = { text: 'Has a date.', kind: 'contains', value: '2026' };

/** Runs the plan, and gives the ids of the checks on its page. */
async function afterRun(root) {
  const user = aUser(undefined, carefulModel);
  const { page, files } = JSON.parse(
    (await user.cli(root, [...RUN, '--allow', 'write', '--format', 'json'], SIGNED_IN)).stdout,
  );
  const ids = [...readFileSync(page, 'utf8').matchAll(/name="([^"]+)" value="met"/g)].map(([, id]) => id);
  const correct = (content) => {
    const bytes = Buffer.isBuffer(content) ? content : asJson({ corrections: content });
    return user.cli(root, ['run', '--corrections', join(aFolder({ 'saved.json': bytes }), 'saved.json')]);
  };
  return { user, ids, correct, path: files[0] };
}

test('a correction judges an open check, and the status follows', async () => {
  const root = aRegistry(planWith(task.checks[0], 'Reads well.'));
  const { ids, correct } = await afterRun(root);
  const saved = Buffer.from(`\ufeff${asJson({ corrections: { [ids[1]]: false } })}`, 'utf16le');
  expect(await correct(saved)).toMatchObject({ status: 0, stderr: expect.stringContaining('1 correction') });
  const [report, another] = reportsIn(root);
  expect(another).toBeUndefined();
  expect(report.limits.join()).not.toContain('Nobody has judged');
  expect(report.runs[0].outcome).toMatchObject({
    status: 'partial',
    checks: [
      { met: true, by: 'machine' },
      { text: 'Reads well.', met: false, by: 'person' },
    ],
  });
});

test('what was edited in the report by hand stays', async () => {
  const root = aRegistry(planWith(task.checks[0], NO_DATE));
  const { ids, correct, path } = await afterRun(root);
  const [report] = reportsIn(root);
  report.runs[0].outcome.summary = 'The notes are short.';
  writeFiles(root, { [path]: asJson(report) });
  await correct({ [ids[1]]: true });
  expect(reportsIn(root)[0].runs[0].outcome).toMatchObject({ status: 'complete', summary: 'The notes are short.' });
});

test('a committed report is withdrawn in favour of the corrected one, also where the status stays', async () => {
  const { root } = aRepository(filesFor(planWith(...task.checks, NO_DATE)));
  const { user, ids, correct } = await afterRun(root);
  gitIn(root, ['add', '.']);
  gitIn(root, ['commit', '-m', 'Add the report']);
  await correct({ [ids[0]]: false });
  const marks = reportsIn(root).map(({ withdrawn, runs }) => [Boolean(withdrawn), runs[0].outcome.checks[0].met]);
  expect(marks.sort()).toEqual([
    [false, false],
    [true, true],
  ]);
  expect((await user.cli(root, ['validate'])).status).toBe(0);
});

test('a file that does not fit changes nothing, and the error says why', async () => {
  const root = aRegistry(planWith(NO_DATE));
  const { ids, correct } = await afterRun(root);
  const before = readFiles(root);
  for (const [content, cause] of [
    [{ [ids[0]]: true, '../../other/id/1': true }, '1 correction in'],
    [{ [ids[0]]: 'yes' }, 'holds no corrections'],
    [Buffer.from('null'), 'is not a JSON object'],
    [Buffer.from('<!doctype html>'), 'is not a JSON object'],
  ])
    expect(await correct(content)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(readFiles(root)).toEqual(before);
});
