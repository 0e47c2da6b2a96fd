import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { convert } from '../../src/importers/index.js';
import { openImportSource } from '../../src/registry/import-source.js';
import { previewDrafts } from '../../src/registry/store.js';
import { asJson, aToken } from '../support/builders.js';
import { anInstall, aQueue, aResult } from '../support/chinese-ai-tools.js';
import { cli } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';

const source = 'example-org/skills';

/** The drafts as they would be stored. They must validate. */
async function imported(value, facts = {}) {
  const root = aFolder({ 'input.json': asJson(value) });
  const { drafts, notes } = convert(openImportSource(join(root, 'input.json')), { source, ...facts });
  const { admitted, findings } = await previewDrafts(root, drafts);
  expect(findings).toEqual([]);
  const values = admitted.map((each) => each.stored.value);
  return { values, first: values[0], run: values[0]?.runs?.[0], notes };
}

describe('a compatibility result', () => {
  test('carries over whole, with nothing added', async () => {
    const evidence = [
      { kind: 'link', value: 'https://example.com/case' },
      { kind: 'link', value: 'cases/a.md' },
    ];
    expect((await imported(aResult({ evidence, caseUrl: 'https://example.com/case' }))).first).toEqual({
      schemaVersion: 1,
      id: '2026-08-12-announce',
      testedAt: '2026-08-12T23:11:00+08:00',
      origin: { kind: 'imported', url: 'https://example.com/case', tool: 'awesome-chinese-ai-tools' },
      skill: { name: 'release-notes', source },
      client: { name: 'codex', version: '0.147.0', os: 'macos' },
      runs: [
        {
          task: { text: '请宣布 2.0 版。', fidelity: 'verbatim', naming: 'unnamed' },
          selection: { status: 'selected', evidence: '读取了说明。' },
          outcome: { status: 'complete', summary: '写好了。' },
        },
      ],
      attachments: [{ kind: 'note', value: '提到了导出。' }, evidence[0], { kind: 'note', value: 'cases/a.md' }],
      limits: ['只试了一次。'],
    });
  });

  test.each([
    ['partial', 'partial'],
    ['waiting-input', 'awaiting-input'],
    ['failed', 'failed'],
    ['unknown', undefined],
  ])('completion %s', async (status, expected) => {
    expect((await imported(aResult({ completion: { status, summary: '见上。' } }))).run.outcome?.status).toBe(expected);
  });
  test.each([
    ['not-triggered', 'not-selected'],
    ['unknown', undefined],
  ])('activation %s', async (status, expected) => {
    expect((await imported(aResult({ activation: { status, evidence: '见上。' } }))).run.selection?.status).toBe(
      expected,
    );
  });
  test.each([
    ['yes', 'named'],
    ['unknown', 'unknown'],
  ])('namedSkill %s', async (namedSkill, naming) => {
    expect((await imported(aResult({ task: { verbatim: '请宣布。', namedSkill } }))).run.task.naming).toBe(naming);
  });

  const unobserved = {
    activation: { status: 'unknown', evidence: '没有看到。' },
    completion: { status: 'not-run', summary: '没有运行。' },
  };
  test('a blocked environment is a block and no failure', async () => {
    const { run } = await imported(
      aResult({ ...unobserved, environment: { status: 'blocked', error: 'Usage limit.' } }),
    );
    expect(run).toEqual({
      task: expect.anything(),
      block: { kind: 'unknown', stage: 'before-start', message: 'Usage limit.' },
    });
  });
  test('with no observation it is refused', () =>
    expect(imported(aResult(unobserved))).rejects.toThrow(/no observation/));

  test('every missing fact is asked for by its flag', async () => {
    const vague = aResult({ client: { name: 'other', version: 'unknown', os: 'not recorded' } });
    await expect(imported(vague, { source: undefined })).rejects.toThrow(
      /--source[\s\S]+--client:[\s\S]+--client-version/,
    );
    expect((await imported(vague, { client: 'Windsurf', clientVersion: 'v1.2' })).first.client).toEqual({
      name: 'windsurf',
      version: '1.2',
    });
  });
  test('a flag never overrules the file', async () => {
    const { first, notes } = await imported(aResult(), { client: 'cursor' });
    expect([first.client.name, notes]).toEqual(['codex', ['--client was not used, because the file says "codex".']]);
  });
  test('a value that its schema does not allow is named', () =>
    expect(imported(aResult({ completion: { status: 'great' } }))).rejects.toThrow(
      '`completion.status` must be one of',
    ));
});

describe('an install result', () => {
  const claude = { client: 'claude-code' };
  test("takes the client's own path, and claims no comparison and no other layer", async () => {
    const { first } = await imported(anInstall(), claude);
    expect(first).toMatchObject({ client: { name: 'claude-code', os: 'wsl' }, installer: 'skills@1.5.22' });
    expect(first.install).toEqual({
      status: 'present',
      method: 'installer',
      symlink: true,
      scope: 'global',
      path: '~/.claude/skills/release-notes',
    });
    expect([first.discovery, first.listing, first.runs]).toEqual([undefined, undefined, undefined]);
    expect((await imported(anInstall(), { client: 'codex' })).first.install.path).toBe(
      '~/.agents/skills/release-notes',
    );
  });
  test('"installed" with no files is missing', async () => {
    const paths = [{ path: '.claude/skills/release-notes', type: 'unknown', exists: false }];
    expect((await imported(anInstall({ paths }), claude)).first.install.status).toBe('missing');
  });
  test('failed, blocked and unknown', async () => {
    expect((await imported(anInstall({ result: 'failed' }), claude)).first.install.status).toBe('missing');
    const { first } = await imported(anInstall({ result: 'blocked' }), claude);
    expect([first.block.kind, first.install]).toEqual(['unknown', undefined]);
    await expect(imported(anInstall({ result: 'unknown' }), claude)).rejects.toThrow(/no observation/);
  });
  test("another client's folder shows nothing", () =>
    expect(imported(anInstall({ paths: anInstall().paths.slice(0, 1) }), claude)).rejects.toThrow(
      'no path in a folder',
    ));
  test('needs --client', () => expect(imported(anInstall())).rejects.toThrow('--client'));
});

test('a queue becomes plans, and says what it left out', async () => {
  const { values, notes } = await imported(aQueue('请宣布 2.0 版。', '请宣布 3.0 版。', '/release-notes 4.0'));
  expect(values.map((plan) => plan.tasks)).toEqual([
    [{ id: 'retest', text: '请宣布 2.0 版。', checks: ['写明版本'] }],
    [{ id: 'retest', text: '请宣布 3.0 版。', checks: ['写明版本'] }],
  ]);
  expect(notes).toEqual([expect.stringContaining('names the skill'), expect.stringContaining('results of 3 items')]);
});

describe('the command', () => {
  const run = (root, value) =>
    cli(root, ['import', join(aFolder({ 'in.json': value }), 'in.json'), '--source', source]);

  test('scrubs what it writes, and importing twice changes nothing', () => {
    const root = aFolder();
    const files = [
      `// Mine\n${asJson(aResult({ observed: [`用了 ${aToken()}`] }))}`,
      Buffer.from(`\ufeff${asJson(aQueue('请宣布。'))}`, 'utf16le'),
    ];
    expect(files.map((file) => run(root, file).stdout)).toEqual([
      expect.stringMatching(/^Wrote .* \(1 value redacted\)/),
      expect.stringMatching(/^Wrote planned-tasks/),
    ]);
    const written = readFiles(root);
    for (const file of files)
      expect(run(root, file)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Already there/) });
    expect(readFiles(root)).toEqual(written);
    expect(cli(root, ['validate']).status).toBe(0);
  });

  test('a second test with the same result is a repeat, and overwrites nothing', () => {
    const root = aFolder();
    run(root, asJson(aResult()));
    const written = readFiles(root);
    expect(run(root, asJson(aResult({ recordedAt: '2026-08-14T10:00:00Z' }))).status).toBe(0);
    const { 'compatibility-reports/release-notes/2026-08-12-announce-2.json': second, ...rest } = readFiles(root);
    expect([JSON.parse(second).follows, rest]).toEqual([{ report: '2026-08-12-announce', as: 'repeat' }, written]);
  });

  test.each([
    ["{ 'a': 1 }", 'single quotes'],
    ['{}', 'nothing that import reads'],
    ['', 'empty'],
  ])('refuses %j', (text, words) => {
    const root = aFolder();
    expect(run(root, text)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
    expect(readFiles(root)).toEqual({});
  });
});
