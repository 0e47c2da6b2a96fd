import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { passing, report, run } from '../results/support.js';
import { aPlan, filesOf, TASK_TEXT } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { aFolder } from '../support/folders.js';
import { aRepository } from '../support/git.js';

const plan = aPlan({ clients: ['codex', 'cursor'] });
const testedAt = new Date().toISOString().slice(0, 10);
const failed = report({ testedAt, runs: [run('selected', 'failed', { plan: `${plan.id}#announce` })] });

test('each task × client has its status, text, checks and the commit that published it', () => {
  const { root, commit } = aRepository();
  const published = commit(filesOf(plan), '2026-12-02T09:00:00+08:00');
  commit(filesOf(failed));

  const shared = {
    plan: plan.id,
    task: 'announce',
    text: TASK_TEXT,
    published: { commit: published, date: '2026-12-02T09:00:00+08:00' },
  };
  expect(cliJson(root, ['queue']).queue).toMatchObject([
    { ...shared, client: 'codex', status: 'reported', reports: [failed.id] },
    { ...shared, client: 'cursor', status: 'planned', reports: [] },
  ]);

  const { stdout } = cli(root, ['queue', plan.id]);
  for (const text of [
    TASK_TEXT,
    ...plan.tasks[0].checks,
    `2026-12-02 in commit ${published.slice(0, 10)}`,
    '○ planned: Cursor',
  ])
    expect(stdout).toContain(text);
  expect(stdout).toContain(`skill-compat run ${plan.id} --client cursor`);
  expect(stdout).not.toContain('✓');
});

test('outside git a plan has no publication, and filters apply to CSV too', () => {
  const { stdout } = cli(aFolder(filesOf(plan, failed)), ['queue', '--status', 'planned', '--format', 'csv']);
  expect(parse(stdout, { columns: true })).toMatchObject([{ client: 'cursor', text: TASK_TEXT, commit: '' }]);
});

test('a stale verdict is queued although no plan has its tasks', () => {
  const root = aFolder(filesOf(passing({ testedAt: '2020-01-01' })));
  expect(cli(root, ['queue']).stdout).toMatch(/due for a retest[\s\S]*Codex +1\.0\.0 +stale: old +Pass/);
  expect(cliJson(root, ['queue'])).toMatchObject({
    queue: [],
    retests: [{ verdict: { status: 'pass', stale: ['age'] } }],
  });
});

test('an empty queue says how to fill it', () => {
  expect(cli(aFolder(), ['queue'])).toMatchObject({ status: 0, stdout: expect.stringContaining('skill-compat new') });
});

test("a plan's input files and machine checks are shown, and who judged each check of a run", () => {
  const check = { text: 'Names the export.', kind: 'contains', value: 'CSV', file: 'out.md' };
  const files = { 'notes.txt': 'Added export.\nFixed a bug.\n' };
  const withFiles = aPlan({ clients: ['codex'], tasks: [{ id: 'announce', text: TASK_TEXT, files, checks: [check] }] });
  const checks = [
    { text: check.text, met: true, by: 'machine', evidence: 'Line 3: Export to CSV' },
    { text: 'Is friendly.', met: false, by: 'model', evidence: 'It is curt.' },
  ];
  const judged = report({
    runs: [{ ...run('selected'), outcome: { status: 'partial', summary: 'Done.', checks, judge: 'judge-1' } }],
  });
  const root = aFolder(filesOf(withFiles, judged));

  expect(cli(root, ['queue']).stdout).toMatch(/notes\.txt \(2 lines\)\s+Added export\.[\s\S]*out\.md must contain CSV/);
  expect(cliJson(root, ['queue']).queue).toMatchObject([{ checks: [check.text], files, machineChecks: [check] }]);
  expect(cli(root, ['query', judged.skill.name]).stdout).toMatch(
    /1 check by the machine and 1 check by a model \(judge-1\)[\s\S]*1 task, 1 input file and 1 machine check/,
  );
  expect(cli(root, ['query', '--report', judged.id]).stdout).toMatch(
    /Judged by the machine: Line 3: Export to CSV\s+✗ Not met: Is friendly\.\s+Judged by a model \(judge-1\): It is curt\./,
  );
});
