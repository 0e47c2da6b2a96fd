import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { aPlan, aReport, aRun, asJson, aTask, aToken, filesOf, pathFor, SKILL } from '../support/builders.js';
import { cli, cliJson } from '../support/cli.js';
import { brief } from '../support/findings.js';
import { aFolder, PROJECT, readFiles } from '../support/folders.js';
import { aRepository } from '../support/git.js';

const PATH = pathFor(aReport());

test("this repository's registry is valid", () => {
  const { status, checked, findings } = cliJson(PROJECT, ['validate']);
  expect({ status, findings }).toEqual({ status: 0, findings: [] });
  expect(checked).toBeGreaterThan(20);
});

test('JSON output, and exit code 0 for a warning', () => {
  const root = aFolder({
    ...filesOf(aReport({ client: { name: 'claude', version: '2.1.0' } })),
    'planned-tasks/.gitkeep': '',
    'planned-tasks/README.md': 'Plans.',
  });
  const { status, stdout } = cli(aFolder(), ['validate', '--root', root, '--format', 'json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    checked: 1,
    findings: [
      {
        rule: 'unknown-client',
        severity: 'warning',
        file: PATH,
        pointer: '/client/name',
        line: 10,
        column: 13,
        message: 'The client "claude" looks like "claude-code", but would be counted apart from it.',
        remedy: 'Write "claude-code", unless this is a product with version numbers of its own.',
        fixable: false,
      },
    ],
  });
});

test('the code frame masks the secret, points past Chinese text, and shows no escape code', () => {
  const text = asJson(aReport({ limits: [`密钥 ${aToken()} \u009b31m`] }));
  const { status, stdout } = cli(aFolder({ [PATH]: text }), ['validate']);
  expect(status).toBe(1);
  expect(stdout.split('\n').slice(2, 5)).toEqual([
    '  30 |   "limits": [',
    `  31 |     "密钥 ${'*'.repeat(40)} \\u009b31m"`,
    '     |           ^',
  ]);
  expect(stdout).toContain(`${PATH}:31:9 error secret`);
});

test('a file outside the registry is checked as if it were being added, whatever its name', () => {
  const root = aFolder({
    ...filesOf(aReport()),
    'compatibility-reports/broken.json': '{',
    'my draft.txt': asJson(aReport({ id: '2026-12-20-again' })),
    'plan.json': asJson(aPlan()),
  });
  const { checked, findings } = cliJson(root, ['validate', 'my draft.txt', 'plan.json']);
  expect({ checked, found: findings.map(({ rule, file }) => [rule, file]) }).toEqual({
    checked: 2,
    found: [['duplicate-report', 'my draft.txt']],
  });
  expect(cliJson(root, ['validate', PATH])).toMatchObject({ status: 0, checked: 1, findings: [] });
});

test('a link in a registry folder is never followed', () => {
  const root = aFolder(filesOf(aReport()));
  symlinkSync(aFolder({ 'private.json': aToken() }), join(root, 'compatibility-reports/linked'), 'junction');
  expect(brief(cliJson(root, ['validate']).findings)).toEqual(['stray-file']);
});

test('a file is the same file through a link to the registry', () => {
  const root = aFolder(filesOf(aReport()));
  const link = join(aFolder(), 'link');
  symlinkSync(root, link, 'junction');
  expect(cliJson(root, ['validate', '--root', link, PATH]).findings).toEqual([]);
  expect(cliJson(root, ['validate', join(link, PATH)]).findings).toEqual([]);
});

test('unknown-skill only warns about what is committed', () => {
  const { root } = aRepository({
    ...filesOf(aReport()),
    'skill-compat.yml': 'skills: [{ source: other-org/skills }]\n',
  });
  const outside = join(aFolder({ 'plan.json': asJson(aPlan()) }), 'plan.json');
  expect(brief(cliJson(root, ['validate']).findings)).toEqual(['unknown-skill(w) /skill']);
  expect(brief(cliJson(root, ['validate', outside]).findings)).toEqual(['unknown-skill /skill']);
});

describe('the configuration', () => {
  const configured = (text) =>
    cliJson(aFolder({ 'skill-compat.yml': text }), ['validate']).findings.map(({ rule, line }) => `${rule}:${line}`);
  test.each([
    ['', []],
    ['# Only a comment\r\n', []],
    ['skills:\n  - { source: a/b, commit: 12e4567 }\nclients:\n  - { name: codex, retestBefore: 1.10 }\n', []],
    ['\ufefftitle: 技能\n', ['encoding:1']],
    ['title: A\nstaleAfterDay: 3\n', ['schema:2']],
    ['title: A\ntitle: B\n', ['duplicate-key:2']],
    ['privacy:\n\tallow: []\n', ['json-syntax:2']],
    ['privacy: { allow: [*.example.com] }\n', ['json-syntax:1']],
    ['title: A\rstaleAfterDays: 9\r', []],
    ['title: A\nstaleAfterDays：9\n', ['json-syntax:2']],
    ['# Pasted\nstaleAfterDays:\u00a09\n', ['json-syntax:2']],
    ['- a list\n', ['schema:1']],
  ])('%j', (text, expected) => expect(configured(text)).toEqual(expected));

  test('with endless lists is refused unparsed', () =>
    expect(configured('['.repeat(30_000))).toEqual(['limit-exceeded:1']));

  test('under the wrong name is not ignored in silence', () => {
    expect(cli(aFolder({ 'skill-compat.yaml': 'title: A\n' }), ['validate'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Rename it to skill-compat.yml'),
    });
  });
});

describe('--fix', () => {
  const task = aTask({ text: '  Announce 2.0, // not a comment,]\n' });
  const wanted = aReport({
    client: { name: 'claude-code', version: '2.10' },
    runs: [aRun({ task, outcome: { status: 'awaiting-input', summary: 'It asked.' } })],
  });

  test('fixes every layer of mistakes in one run, and leaves the task as it was', () => {
    const typed = asJson(wanted)
      .replace('"testedAt": "2026-12-20"', '// my test\n  "TestedAt": "2026/12/20"')
      .replace('"claude-code"', '"Claude Code"')
      .replace('"2.10"', '2.10')
      .replace(`"${SKILL.name}"`, `" ${SKILL.name} "`)
      .replace('"awaiting-input"', '"Awaiting input"')
      .replace('one run."', 'one run.",');
    const root = aFolder({ 'compatibility-reports/New Report.json.txt': Buffer.from(`\ufeff${typed}`, 'utf16le') });
    const { status, stderr } = cli(root, ['validate', '--fix', 'compatibility-reports/New Report.json.txt']);
    expect(status).toBe(0);
    expect(stderr.match(/^Fixed /gm)).toHaveLength(11);
    expect(readFiles(root)).toEqual(filesOf(wanted));
  });

  test('takes out a null and wraps a lone limit', () => {
    const root = aFolder(filesOf(aReport({ reporter: null, limits: 'One task, one run.' })));
    expect(cli(root, ['validate', '--fix']).status).toBe(0);
    expect(JSON.parse(readFiles(root)[PATH])).toEqual(aReport());
  });

  test('leaves what is ambiguous, and overwrites no other file', () => {
    const files = {
      ...filesOf(
        aReport({ testedAt: '01/02/2026', runs: [aRun({ outcome: { status: 'completed', summary: 'Done.' } })] }),
      ),
      'compatibility-reports/other.json': asJson(aReport()),
    };
    const root = aFolder(files);
    expect(cli(root, ['validate', '--fix']).status).toBe(1);
    expect(readFiles(root)).toEqual(files);
  });

  test('fixes the configuration and keeps its comments', () => {
    const root = aFolder({ 'skill-compat.yml': '# Ours\r\nClients:\r\n  - name: Claude Code # the main one\r\n' });
    expect(cli(root, ['validate', '--fix']).status).toBe(0);
    expect(readFiles(root)['skill-compat.yml']).toBe(
      '# Ours\r\nclients:\r\n  - name: "claude-code" # the main one\r\n',
    );
  });
});

test.each([
  [['validate', 'missing.json'], 'missing.json does not exist'],
  [['validate', '--root', 'missing'], 'missing is not a folder'],
  [['validate', '--format', 'xml'], 'text, json'],
  [['valdate'], 'Did you mean validate?'],
  [['validate', `--${aToken()}`], 'unknown option'],
])('could not run, case %#', (args, words) => {
  const { status, stdout, stderr } = cli(aFolder(), args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/\n\s+at |ghp_\w/);
});
