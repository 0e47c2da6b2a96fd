import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { checkRegistry } from '../../src/registry/check.js';
import { aPlan, aReport, aRun, asJson, aTask, aToken, filesOf, pathFor } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { brief, NOW } from '../support/findings.js';
import { aFolder, writeFiles } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';

const merged = aReport({ reporter: 'tester-a' });
const PATH = pathFor(merged);
const fresh = (more = {}) => aReport({ id: '2026-12-20-fresh', reporter: 'tester-b', ...more });
const planned = (more = {}) =>
  fresh({ runs: [aRun({ task: aTask({ plan: 'release-notes-basics#announce' }) })], ...more });
const leaky = fresh({ limits: [`Signed in with ${aToken()}.`] });

function aBranch(base = filesOf(merged), date = undefined) {
  const repository = aRepository(base, date);
  repository.git('switch', '--create', 'change');
  const judge = async (options = {}) =>
    brief((await checkRegistry({ root: repository.root, base: 'main', now: NOW, ...options })).findings);
  const onMain = (files, when = undefined) => {
    repository.git('switch', 'main');
    repository.commit(files, when);
    repository.git('switch', 'change');
  };
  return { ...repository, judge, onMain };
}

/** The findings of one commit. The working tree and the bare commit must agree. */
async function changing(files, base = undefined) {
  const branch = aBranch(base);
  branch.commit(files);
  const findings = await branch.judge();
  branch.git('switch', 'main');
  expect(await branch.judge({ head: 'change' })).toEqual(findings);
  return findings;
}

describe('evidence is append-only', () => {
  const edited = (more) => ({ [PATH]: asJson({ ...merged, ...more }) });
  const reversed = JSON.stringify(
    Object.fromEntries(Object.entries({ ...merged, $schema: 'report.schema.json' }).reverse()),
  );
  test.each([
    ['adding', filesOf(fresh()), []],
    [
      'moving to a Chinese folder and reformatting',
      { [PATH]: null, [`compatibility-reports/发布 说明/${merged.id}.json`]: reversed },
      [],
    ],
    ['deleting', { [PATH]: null }, ['evidence-removed']],
    ['changing the id', { [PATH]: null, ...filesOf({ ...merged, id: '2026-12-20-renamed' }) }, ['evidence-removed']],
    ['giving it the wrong ending', { [PATH]: null, [`${PATH}.txt`]: asJson(merged) }, ['stray-file']],
    ['breaking the file', { [PATH]: '{' }, ['json-syntax']],
    [
      'changing a status',
      edited({ runs: [aRun({ outcome: { status: 'failed', summary: 'Wrote the announcement.' } })] }),
      ['evidence-rewritten /runs/0/outcome/status'],
    ],
    ['adding a run', edited({ runs: [aRun(), aRun()] }), ['evidence-rewritten /runs']],
    ['withdrawing', edited({ withdrawn: { reason: 'Wrong skill.' } }), ['evidence-amended(w) /withdrawn']],
    [
      'withdrawing as a cover',
      edited({ withdrawn: { reason: 'Wrong.' }, testedAt: '2026-12-19' }),
      ['evidence-rewritten /testedAt'],
    ],
    ['redacting free text', edited({ limits: ['One [redacted:name], one run.'] }), ['evidence-amended(w) /limits/0']],
    [
      'rewording beside a marker',
      edited({ limits: ['One [redacted:name], ten runs.'] }),
      ['evidence-rewritten /limits/0'],
    ],
    [
      'redacting a version',
      edited({ client: { name: 'codex', version: '0.[redacted:name].3' } }),
      ['evidence-rewritten /client/version'],
    ],
  ])('%s', async (_name, files, expected) => expect(await changing(files)).toEqual(expected));

  test('a plan cannot be deleted either', async () => {
    expect(await changing({ [pathFor(aPlan())]: null }, filesOf(aPlan()))).toEqual(['evidence-removed']);
  });
  test('a withdrawal cannot be undone', async () => {
    expect(await changing(filesOf(merged), filesOf({ ...merged, withdrawn: { reason: 'Wrong.' } }))).toEqual([
      'evidence-rewritten /withdrawn',
    ]);
  });
  test('a file with a Reading error may be repaired', async () =>
    expect(await changing(filesOf(merged), { [PATH]: '{ broken' })).toEqual([]));
  test('or repaired and renamed, but not deleted', async () => {
    const base = {
      'compatibility-reports/old.json': asJson({ ...merged, testedAt: '2026/12/20' }),
      'compatibility-reports/a.txt': '{ "id": "a" }',
    };
    const gone = { 'compatibility-reports/old.json': null, 'compatibility-reports/a.txt': null };
    expect(await changing({ ...gone, ...filesOf(merged) }, base)).toEqual([]);
    expect(await changing(gone, base)).toEqual(['evidence-removed']);
  });
  test('a merged leak may be scrubbed, and the warning names the reporter', async () => {
    const { root } = aBranch(filesOf(leaky));
    cli(root, ['scrub', '--write']);
    expect(cliJson(root, ['validate', '--base', 'main'])).toMatchObject({
      status: 0,
      findings: [{ rule: 'evidence-amended', message: expect.stringContaining('tester-b') }],
    });
  });
});

test('only what the change touches is judged, against the whole registry, uncommitted files included', async () => {
  const branch = aBranch({ ...filesOf(merged, leaky), 'compatibility-reports/broken.json': '{' });
  writeFiles(branch.root, {
    'compatibility-reports/中文/2026-12-20-again.json': asJson({ ...merged, id: '2026-12-20-again' }),
  });
  expect(cliJson(branch.root, ['validate', '--base', 'main'])).toMatchObject({
    status: 1,
    checked: 1,
    findings: [{ rule: 'duplicate-report', file: 'compatibility-reports/中文/2026-12-20-again.json' }],
  });
});

describe('a branch that is behind its base', () => {
  test('is not blamed for what the base gained, and may cite it', async () => {
    const branch = aBranch();
    branch.onMain(filesOf(aPlan(), aReport({ id: '2026-12-19-newer' })), '2026-12-19T00:00:00Z');
    branch.commit(filesOf(planned({ follows: { report: '2026-12-19-newer', as: 'repeat' } })));
    expect(await branch.judge()).toEqual([]);
  });
  test('may withdraw a report that the base has moved', async () => {
    const branch = aBranch();
    branch.onMain({ [PATH]: null, [`compatibility-reports/a/${merged.id}.json`]: asJson(merged) });
    branch.commit(filesOf({ ...merged, withdrawn: { reason: 'Wrong.' } }));
    expect(await branch.judge()).toEqual(['evidence-amended(w) /withdrawn']);
  });
  test('cannot take an id that the base has gained', async () => {
    const branch = aBranch();
    branch.onMain({ [`compatibility-reports/a/${fresh().id}.json`]: asJson(fresh({ reporter: 'tester-c' })) });
    branch.commit(filesOf(fresh()));
    expect(await branch.judge()).toEqual(['duplicate-id /id']);
  });
});

describe('plan-not-published', () => {
  const late = ['plan-not-published /runs/0/task/plan'];
  test('the plan comes with its result', async () => expect(await changing(filesOf(aPlan(), planned()))).toEqual(late));
  test.each([
    ['2026-12-21T23:00:00Z', '2026-12-20', []],
    ['2026-12-22T01:00:00Z', '2026-12-20', late],
    ['2026-12-21T11:00:00Z', '2026-12-20T10:00:00Z', late],
  ])('published %s, tested %s', async (published, testedAt, expected) => {
    const branch = aBranch(filesOf(aPlan()), published);
    branch.commit(filesOf(planned({ testedAt })));
    expect(await branch.judge()).toEqual(expected);
  });
  test("the date is the merge's, not the one on the contributor's commit", async () => {
    const { root, git, commit, judge } = aBranch({});
    commit(filesOf(aPlan()), '2026-12-02T00:00:00Z');
    git('switch', 'main');
    gitIn(root, ['merge', '--no-ff', '--message', 'Merge', 'change'], '2026-12-24T00:00:00Z');
    git('switch', '--create', 'result');
    commit(filesOf(planned()));
    expect(await judge()).toEqual(late);
  });
  test('a plan that was moved keeps its date', async () => {
    const branch = aBranch(filesOf(aPlan()));
    branch.onMain(
      { [pathFor(aPlan())]: null, 'planned-tasks/moved/release-notes-basics.json': asJson(aPlan()) },
      '2026-12-24T00:00:00Z',
    );
    branch.commit(filesOf(planned()));
    expect(await branch.judge()).toEqual([]);
  });
});

describe('secret-in-history', () => {
  test.each([
    ['scrubbed', filesOf(fresh())],
    ['deleted', { [pathFor(leaky)]: null }],
  ])('a leak that a later commit %s', (_name, later) => {
    const branch = aBranch();
    const commit = branch.commit(filesOf(leaky));
    branch.commit(later);
    const { status, findings } = cliJson(branch.root, ['validate', '--base', 'main']);
    expect({ status, findings }).toMatchObject({
      status: 1,
      findings: [{ rule: 'secret-in-history', message: expect.stringContaining(commit.slice(0, 7)) }],
    });
    expect(cli(branch.root, ['validate', '--base', 'main']).output).not.toContain(aToken());
  });
  test('a leak that is still there is one finding', async () =>
    expect(await changing(filesOf(leaky))).toEqual(['secret /limits/0']));
  test("a leak in a folder's README", async () => {
    const branch = aBranch();
    branch.commit({ 'planned-tasks/README.md': aToken() });
    expect(await branch.judge()).toEqual(['secret']);
    branch.commit({ 'planned-tasks/README.md': 'Plans.' });
    expect(await branch.judge()).toEqual(['secret-in-history']);
  });
  test('a leak in an oversized log', async () => {
    const branch = aBranch();
    branch.commit({ 'compatibility-reports/日志.log': `${'line\n'.repeat(300_000)}${aToken()}` });
    branch.commit({ 'compatibility-reports/日志.log': null });
    expect(await branch.judge()).toEqual(['secret-in-history']);
  });
  test('a leak that only a merge commit wrote', async () => {
    const branch = aBranch();
    branch.commit({ 'a.md': 'One.' });
    branch.onMain({ 'b.md': 'Two.' });
    branch.git('merge', '--no-commit', 'main');
    branch.commit(filesOf(leaky));
    branch.commit(filesOf(fresh()));
    expect(await branch.judge()).toEqual(['secret-in-history /limits/0']);
  });
});

test('mixed-change', async () => {
  expect(await changing({ ...filesOf(fresh()), '.github/workflows/a.yml': 'on: push' })).toEqual(['mixed-change(w)']);
  expect(await changing({ ...filesOf(fresh()), 'README.md': 'Hello.' })).toEqual([]);
  expect(await changing({ 'src/a.ts': '' })).toEqual([]);
});

test("the base's configuration applies, and the change's is only read", async () => {
  const files = {
    ...filesOf(fresh({ limits: ['Ask support@our-company.com.'] })),
    'skill-compat.yml': 'privacy: { allow: [support@our-company.com] }\ntitel: A\n',
  };
  expect(await changing(files)).toEqual(['schema /titel', 'mixed-change(w)', 'personal-data /limits/0']);
  const limited = { 'skill-compat.yml': 'skills: [{ source: other-org/skills }]' };
  expect(await changing(filesOf(fresh()), limited)).toEqual(['unknown-skill /skill']);
});

test('a registry in a folder of the repository', async () => {
  const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`证据/${path}`, text]));
  const branch = aBranch(inFolder(filesOf(merged, aPlan())));
  branch.commit(inFolder(filesOf({ ...leaky })));
  branch.commit(inFolder({ [PATH]: null, ...filesOf(planned()) }));
  expect(await branch.judge({ root: join(branch.root, '证据') })).toEqual([
    'evidence-removed',
    'secret-in-history /limits/0',
  ]);
});

describe('what cannot be judged never passes', () => {
  function shallowClone(depth, prepare) {
    const branch = aBranch(filesOf(aPlan()));
    prepare(branch);
    const clone = aFolder();
    gitIn(clone, ['clone', '--depth', String(depth), '--no-single-branch', pathToFileURL(branch.root).href, '.']);
    return cli(clone, ['validate', '--base', 'origin/main']);
  }
  const tooShallow = { status: 2, stderr: expect.stringContaining('fetch-depth: 0') };

  test('no merge base', () =>
    expect(shallowClone(1, (branch) => branch.commit(filesOf(fresh())))).toMatchObject(tooShallow));
  test("not the plan's date", () => {
    const result = shallowClone(2, (branch) => {
      for (const name of ['a.md', 'b.md', 'c.md']) branch.onMain({ [name]: name });
      branch.git('merge', 'main');
      branch.commit(filesOf(planned()));
    });
    expect(result).toMatchObject(tooShallow);
  });
  test('no such base, and no repository', () => {
    expect(cli(aBranch().root, ['validate', '--base', '--output=x'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is not a commit'),
    });
    expect(cli(aFolder(), ['validate', '--base', 'main'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('git'),
    });
  });
});

test('an id that was merged twice can be fixed by a new id, and by nothing more', async () => {
  const twin = { ...merged, reporter: 'tester-c' };
  const nested = `compatibility-reports/release-notes/${merged.id}.json`;
  const base = { ...filesOf(merged), [nested]: asJson(twin) };
  const renaming = (more) => changing({ [nested]: null, ...filesOf({ ...twin, id: 'another-id', ...more }) }, base);
  expect(await renaming({})).toEqual([]);
  expect(await renaming({ limits: ['Something else.'] })).toEqual(['evidence-removed']);
});

test('a secret in a path is found, in an earlier commit too, and is not shown', async () => {
  const path = `compatibility-reports/${aToken()}/${fresh().id}.json`;
  const branch = aBranch();
  branch.commit({ [path]: asJson(fresh()) });
  expect(await branch.judge()).toEqual(['secret']);
  expect(cli(branch.root, ['validate']).stdout).not.toContain(aToken());
  branch.commit({ [path]: null, ...filesOf(fresh()) });
  expect(await branch.judge()).toEqual(['secret-in-history']);
});

test('a named file is judged even if git ignores it', async () => {
  const branch = aBranch({ '.gitignore': 'release-notes\n' });
  writeFiles(branch.root, filesOf(leaky));
  expect(await branch.judge({ files: [pathFor(leaky)] })).toEqual(['secret /limits/0']);
});
