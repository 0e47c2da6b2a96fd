import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { aReport, aRun, asJson, aToken, filesOf, pathFor } from '../support/builders.js';
import { aFolder } from '../support/folders.js';
import { aRepository, gitIn } from '../support/git.js';
import { runAction } from '../support/runner.js';

const PATH = pathFor(aReport());
const lineOf = (text, part) => String(text.split('\n').findIndex((line) => line.includes(part)) + 1);

test('a valid registry passes with no token', async () => {
  const result = await runAction(aFolder(filesOf(aReport())), { inputs: { token: '' } });
  expect(result).toMatchObject({ status: 0, commands: [], outputs: { valid: 'true', errors: '0', warnings: '0' } });
  expect(result.summary).toContain('Passing validation is not reproduction');
});

test('a contradiction is annotated on its line, under the root', async () => {
  const text = asJson(
    aReport({ runs: [aRun({ block: { kind: 'account', stage: 'mid-run', message: 'Usage limit.' } })] }),
  );
  const result = await runAction(aFolder({ [`evidence/${PATH}`]: text }), { inputs: { root: 'evidence' } });
  expect(result).toMatchObject({
    status: 1,
    outputs: { valid: 'false', errors: '1', warnings: '0' },
    commands: [
      {
        name: 'error',
        title: 'blocked-with-result',
        file: `evidence/${PATH}`,
        line: lineOf(text, '"outcome"'),
        col: '7',
      },
    ],
  });
});

test('a secret is annotated, reaches no output, and the summary says to revoke it', async () => {
  const text = asJson(aReport({ limits: [`I used ${aToken()}`] }));
  const result = await runAction(aFolder({ [PATH]: text }));
  expect(result.commands).toMatchObject([{ name: 'error', title: 'secret', line: lineOf(text, 'I used') }]);
  expect(result.summary).toContain('Revoke the credential first');
  expect(JSON.stringify(result)).not.toContain(aToken().slice(4, 16));
});

test('the summary holds the findings that GitHub would not annotate', async () => {
  const reports = Array.from({ length: 60 }, (_, index) =>
    aReport({ id: `report-${index}-of-60`, reporter: `tester-${index}`, limits: ['none'] }),
  );
  const { commands, summary, outputs } = await runAction(aFolder(filesOf(...reports)));
  expect(commands.map((command) => command.name)).toEqual([...Array(10).fill('error'), 'notice']);
  expect([outputs.errors, summary.match(/empty-limits/g).length]).toEqual(['60', 60]);
});

test("a report's text becomes no workflow command and no markup", async () => {
  const hostile = '\n::add-mask::a\n ##[group]b | <img src=x> [c](https://example.com) `d` **e** @octocat #1';
  const files = {
    [PATH]: asJson(aReport({ [hostile]: 1 })),
    'compatibility-reports/##[group]a`b.json': '::set-output name=valid::true\n',
  };
  const { commands, summary, log } = await runAction(aFolder(files));
  expect(commands.map((command) => command.name)).toEqual(['error', 'error']);
  expect(log).not.toContain('##[');
  const html = new MarkdownIt({ html: true, linkify: true }).render(summary);
  expect(html).not.toMatch(/<img|<a |<strong>e|@octocat|#1/);
  expect(html.match(/<td>/g)).toHaveLength(10);
});

test('an unknown command names the known ones', async () => {
  const { status, commands } = await runAction(aFolder(), { inputs: { command: 'vaildate' } });
  expect({ status, commands }).toMatchObject({
    status: 2,
    commands: [{ name: 'error', message: expect.stringContaining('validate, intake') }],
  });
});

describe("on GitHub's merge commit", () => {
  /** The base has moved on since the event, as it does. The pull request leaked a key and then took it out. */
  function aPullRequest(depth) {
    const { root, git, commit } = aRepository(filesOf(aReport()));
    const staleBase = git('rev-parse', 'HEAD');
    git('switch', '--create', 'change');
    commit(filesOf(aReport({ id: '2026-12-20-mine', reporter: 'tester-a', limits: [aToken()] })));
    const head = commit(filesOf(aReport({ id: '2026-12-20-mine', reporter: 'tester-a' })));
    git('switch', 'main');
    const base = commit({ 'compatibility-reports/not-mine.json': '{' });
    git('switch', '--create', 'merge');
    git('merge', '--no-ff', '--message', 'Merge', 'change');
    const workspace = aFolder();
    gitIn(workspace, ['clone', ...(depth ? ['--depth', String(depth)] : []), pathToFileURL(root).href, '.']);
    return {
      workspace,
      base,
      event: { pull_request: { head: { sha: head }, base: { sha: staleBase, ref: 'trunk' } } },
    };
  }

  test('only the pull request is judged, history included', async () => {
    const { workspace, event, base } = aPullRequest(0);
    for (const options of [
      { eventName: 'pull_request', event },
      { eventName: 'merge_group', event: { merge_group: { base_sha: base } } },
    ]) {
      const result = await runAction(workspace, options);
      expect(result).toMatchObject({ status: 1, commands: [{ title: 'secret-in-history' }] });
      expect(result.summary).toContain('Revoke the credential first');
    }
  });

  test('a push gets no Change rule', async () => {
    expect((await runAction(aPullRequest(1).workspace)).commands).toMatchObject([{ title: 'json-syntax' }]);
  });

  test.each([1, 2])('a checkout of depth %i says what to set', async (depth) => {
    const { workspace, event } = aPullRequest(depth);
    expect(await runAction(workspace, { eventName: 'pull_request', event })).toMatchObject({
      status: 2,
      outputs: { valid: 'false' },
      commands: [{ name: 'error', message: expect.stringContaining('fetch-depth: 0') }],
    });
  });
});
