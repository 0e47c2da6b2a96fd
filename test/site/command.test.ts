import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/site/routes.js';
import { aPlan, aReport, asJson, aToken, filesOf, SKILL } from '../support/builders.js';
import { CLI, cli, cliJson } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';
import { runAction } from '../support/runner.js';
import { manyReports } from './example-registry.js';

test('site builds what it can read, names what it cannot, and shows no secret', () => {
  const token = aToken();
  const root = aFolder({
    [`compatibility-reports/${token}/leaky-report.json`]: asJson(
      aReport({ id: 'leaky-report', limits: [`Used ${token}`] }),
    ),
    ...filesOf(aPlan({ title: `Plan ${token}` })),
    'compatibility-reports/broken.json': `{ "${token}`,
    'skill-compat.yml': `title: Ours ${token}\nrepository: example-org/registry\nprivacy: { allow: [help@our-company.com] }\n`,
  });
  const { status, stdout, stderr } = cli(root, ['site', '--out', 'public 网站']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('1 report and 1 plan')]);
  expect(stderr).toContain('Left out compatibility-reports/broken.json (json-syntax)');
  const site = readFiles(join(root, 'public 网站'));
  expect(site[ROUTES.report('leaky-report')]).toContain('Used [redacted:');
  const everything = (JSON.stringify(site) + stdout + stderr).toLowerCase();
  expect([token.slice(4).toLowerCase(), 'help@our-company.com'].filter((text) => everything.includes(text))).toEqual(
    [],
  );
});

test.each(['.', 'compatibility-reports/site', ''])('site refuses --out "%s" and writes nothing', (out) => {
  const files = filesOf(aReport());
  const root = aFolder(files);
  const { status, stderr } = cli(root, ['site', '--out', out]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Name (?:a new or empty folder|one such as)/)]);
  expect(readFiles(root)).toEqual(files);
});

test("a skill's JSON holds what query prints", () => {
  const root = aFolder(filesOf(aReport()));
  cli(root, ['site', '--out', '_site']);
  const site = readFiles(join(root, '_site'));
  const { results } = cliJson(root, ['query']);
  expect(results).toHaveLength(1);
  expect(JSON.parse(site[ROUTES.skillJson(SKILL)]).results).toMatchObject(results);
  expect(JSON.parse(site[ROUTES.clientJson('codex')]).results).toEqual(results.map(({ verdicts, ...rest }) => rest));
});

test('killed part-way, site leaves only whole files, and the next run recovers', async () => {
  const [root, out] = [aFolder(filesOf(...manyReports())), aFolder()];
  const child = spawn(process.execPath, [CLI, 'site', '--root', root, '--out', out], { stdio: 'ignore' });
  const watcher = watch(out, (_, name) => name === 'reports' && child.kill('SIGKILL'));
  await once(child, 'close');
  watcher.close();
  const left = Object.entries(readFiles(out)).filter(([path]) => !path.startsWith('.'));

  expect(cli(root, ['site', '--out', out]).status).toBe(0);
  const whole = readFiles(out);
  expect(left.filter(([path, text]) => text.length !== whole[path].length)).toEqual([]);
  expect(Object.keys(whole).filter((path) => path.endsWith('.tmp'))).toEqual([]);
});

test("the Action builds into the workspace's _site, or where `out` says", async () => {
  const files = Object.entries(filesOf(aReport())).map(([path, text]) => [`registry/${path}`, text]);
  const workspace = aFolder(Object.fromEntries(files));
  for (const inputs of [{}, { out: 'public' }]) {
    const { status } = await runAction(workspace, { inputs: { command: 'site', root: 'registry', ...inputs } });
    expect(status).toBe(0);
    expect(existsSync(join(workspace, inputs.out ?? '_site', ROUTES.skill(SKILL)))).toBe(true);
  }
});
