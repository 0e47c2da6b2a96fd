import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { pageAsText } from '../../src/render/page-terminal.js';
import { queryPage } from '../../src/render/query-page.js';
import { noPaint } from '../../src/render/terminal.js';
import { publishedFiles } from '../../src/results/index.js';
import { select } from '../../src/results/select.js';
import { aSite } from '../results/site-server.js';
import { cleanBattery, derived, judgedRun, passing, report, run, times } from '../results/support.js';
import { aToken, filesOf, SKILL } from '../support/builders.js';
import { CLI, cli, cliJson } from '../support/cli.js';
import { aFolder, readFiles } from '../support/folders.js';

const testedAt = new Date().toISOString().slice(0, 10);
const fresh = (overrides = {}) => report({ testedAt, ...overrides });
const aRegistry = (...values) => aFolder(filesOf(...values));

test("the JSON has the design's shape", () => {
  const one = fresh({ discovery: { status: 'found' }, installer: 'skills@1.5.22', runs: [run('selected', 'failed')] });
  const { status, results } = cliJson(aRegistry(one), ['query']);
  expect(status).toBe(0);
  expect(results).toEqual([
    {
      skill: SKILL,
      client: { name: 'codex', version: '1.0.0' },
      discovery: { found: 1 },
      install: {},
      listing: {},
      selection: { selected: 1 },
      named: {},
      unwanted: {},
      weak: {},
      outcome: { failed: 1 },
      unattributed: {},
      blocked: {},
      stale: [],
      reports: [one.id],
      verdict: expect.objectContaining({ status: 'in-queue', runsToDecide: 11 }),
      verdicts: [expect.objectContaining({ model: null, digest: null, company: 'alone' })],
    },
  ]);
});

test('the overview puts each layer on the line of the version that it is from', () => {
  const probe = fresh({ version: '1.1.0', listing: { status: 'full' }, runs: undefined });
  const { stdout } = cli(aRegistry(probe, report({ testedAt: '2020-01-01' })), ['query']);
  expect(stdout).toContain(
    [
      '  Client  Version  Found       Installed   Listed     Selected    Finished',
      'release-notes',
      '  Codex   1.1.0    · untested  · untested  ✓ in full',
      '          1.0.0                                       ✓ 1 of 1 *  ✓ 1 of 1 *',
    ].join('\n'),
  );
  expect(stdout).toMatch(/\* Stale /);
  expect(stdout).not.toContain('✗');
});

test('columns line up, and lines fit, with Chinese text', () => {
  const runs = [run('not-selected', null, { text: '请把这段更新说明整理成一篇公告，'.repeat(8) })];
  const root = aRegistry(fresh({ version: '1.0 测试版🧪', runs }), fresh({ version: '2.0.0' }));
  const lines = cli(root, ['query', 'release-notes']).stdout.split('\n');
  const starts = lines.filter((line) => line.includes('· untested')).map((line) => stringWidth(line.split('·')[0]));
  expect(starts).toEqual([starts[0], starts[0]]);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(120);
});

test('one skill shows its verdict, battery, baseline, scores and disagreement', () => {
  const misses = Array.from({ length: 9 }, () => run('not-selected', null, { text: 'Third wording.' }));
  const runs = [...cleanBattery(), ...misses, judgedRun(2), judgedRun(1, { baseline: true })];
  const scores = { install: 5, trigger: 2, output: 7, docs: 4, notes: 'Hard to trigger.' };
  const text = cli(aRegistry(passing({ testedAt, runs, scores })), ['query', 'Release-Notes']).stdout.replace(
    /\s+/g,
    ' ',
  );
  expect(text).toContain('✗ Fails at selection: it was selected in 4 of 13 runs, where a pass needs 90%.');
  expect(text).toContain('missed, selected in 1 of 10 runs (10%, 95% interval 2–40%): "Third wording."');
  expect(text).toContain('A rate holds for these tasks only.');
  expect(text).toContain('Checks met, of 4 3 ± 1.4 (2 runs) 1 (1 run) +2');
  expect(text).toMatch(/18 out of 25 .* one person's judgement/);
  expect(text).toContain('Disagreement');
});

test('a report is shown whole, withdrawn or not', () => {
  const one = fresh({ withdrawn: { reason: 'Wrong folder.' }, attachments: [{ kind: 'log', value: 'first\nsecond' }] });
  const root = aRegistry(one);
  const { stdout } = cli(root, ['query', one.id]);
  for (const text of [
    'Wrong folder.',
    one.runs[0].task.text,
    one.runs[0].outcome.summary,
    'first\n  second',
    one.limits[0],
  ])
    expect(stdout).toContain(text);
  expect(JSON.parse(cli(root, ['query', '--report', one.id, '--format', 'json']).stdout)).toEqual(one);
  expect(cli(root, ['query', '--report', 'no-such-report'])).toMatchObject({ status: 1, stdout: '' });
});

test('CSV has a column for each count and status', () => {
  const { stdout } = cli(aRegistry(fresh({ skill: { ...SKILL, name: '=1+1' } })), ['query', '--format', 'csv']);
  expect(parse(stdout, { columns: true })).toMatchObject([
    { skill: "'=1+1", 'selection.selected': '1', 'outcome.failed': '0' },
  ]);
});

test('JSON and CSV are whole with no result, and with more than are printed at once', () => {
  expect(cliJson(aFolder(), ['query']).results).toEqual([]);
  const root = aRegistry(...Array.from({ length: 501 }, (_, index) => fresh({ version: `1.0.${index}` })));
  const versions = cliJson(root, ['query']).results.map(({ client }) => client.version);
  expect(new Set(versions).size).toBe(501);
  const rows = parse(cli(root, ['query', '--format', 'csv']).stdout, { columns: true });
  expect(rows.map(({ version }) => version)).toEqual(versions);
});

test('only a file with a Reading error is left out, and a merged secret is never shown', () => {
  const leaky = fresh({ limits: ['none'], runs: [run('not-selected', null, { text: `Use ${aToken()}` })] });
  const root = aFolder({ ...filesOf(leaky), 'compatibility-reports/broken.json': '{' });
  const { status, stdout, stderr } = cli(root, ['query', 'release-notes']);
  expect(status).toBe(0);
  expect(stderr).toContain('compatibility-reports/broken.json');
  expect(stdout).toContain('Use [redacted:');
  expect(stdout + cli(root, ['query', aToken()]).output).not.toContain(aToken());
});

test('an empty registry, a slip in a name and a bad filter each say what to do', () => {
  expect(cli(aFolder(), ['query'])).toMatchObject({ status: 0, stdout: expect.stringContaining('skill-compat new') });
  const root = aRegistry(fresh());
  expect(cliJson(root, ['query', 'release-note'])).toMatchObject({
    status: 0,
    results: [],
    stderr: expect.stringContaining('Did you mean "release-notes"?'),
  });
  expect(cli(root, ['query', '--layer', 'outcom'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"outcome"'),
  });
});

test("--readme keeps a table current and touches nothing else, nor anything when it can't", () => {
  const [top, bottom] = ['\ufeff# 技能\r\n<!-- skill-compat:start -->', '<!-- skill-compat:end -->\r\nMore.'];
  const root = aFolder({ ...filesOf(fresh()), 'README.md': `${top}\r\nOld.\r\n${bottom}`, 'BARE.md': 'No markers.' });
  expect(cli(root, ['query', '--readme', 'README.md']).status).toBe(0);
  const files = readFiles(root);
  const readme = files['README.md'];
  expect([readme.startsWith(`${top}\r\n\r\n| Skill |`), readme.endsWith(bottom)]).toEqual([true, true]);
  expect(readme).toContain('| release-notes | Codex | 1.0.0 |');
  expect(readme).not.toMatch(/Old\.|[^\r]\n/);

  expect(cli(root, ['query', '--readme', 'README.md']).stderr).toContain('up to date');
  expect(cli(root, ['query', 'release-note', '--readme', 'README.md']).status).toBe(1);
  expect(cli(root, ['query', '--root', aFolder(), '--readme', 'README.md']).stderr).toContain('left as it is');
  expect(cli(root, ['query', '--readme', 'BARE.md']).stderr).toContain('<!-- skill-compat:start -->');
  expect(readFiles(root)).toEqual(files);
});

test('a published site reads the same as its folder', async () => {
  const reports = [fresh(), passing({ version: '2.0.0', testedAt })];
  const site = await aSite(publishedFiles({ config: {}, reports, plans: [] }));
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'query', 'release-notes', '--root', site]);
  expect(stdout).toBe(cli(aRegistry(...reports), ['query', 'release-notes']).stdout);
  expect(stdout).toContain('Pass: ');
});

test('in a long overview, skills with the same rows share them', () => {
  const named = (name, overrides = {}) => fresh({ skill: { ...SKILL, name }, ...overrides });
  const alike = Array.from({ length: 20 }, (_, index) => named(`s${index + 10}`));
  const { stdout } = cli(aRegistry(...alike, named('odd', { version: '2.0.0' })), ['query']);
  expect(stdout.match(/^ +Codex .*/gm)).toHaveLength(2);
  expect(stdout).toMatch(/^odd\n +Codex +2\.0\.0 .*\ns10, s11, [^(]*s29\s+\(the\s+same\s+for\s+each\)/m);
});

test('300 skills in nine clients fit 100 lines: a line for each source, then what is wrong', () => {
  const causes = ['built-in-name', 'crowded-out', 'description-too-long', 'name-collision', 'defect', undefined];
  const listingOf = (skill, client) =>
    skill % 7 === client % 3
      ? { status: skill % 2 ? 'absent' : 'name-only', cause: causes[(skill >> 1) % 6] }
      : { status: 'full' };
  const notFound = { discovery: { status: 'not-found' }, install: undefined };
  const reports = times(300, (skill) =>
    times(9, (client) =>
      fresh({
        skill: { name: `skill-${skill}`, source: `owner-${skill % 30}/skills` },
        client: { name: `client-${client}` },
        ...(skill === 299 ? notFound : { listing: listingOf(skill, client) }),
        runs: undefined,
      }),
    ),
  ).flat();
  const lines = pageAsText(queryPage(select(derived(reports), {}), {}), {
    columns: 120,
    paint: noPaint,
    widthOf: stringWidth,
  }).split('\n');
  // The command adds four lines of next steps.
  expect(lines.length).toBeLessThanOrEqual(96);
  expect(lines.filter((line) => /^owner-\d+\/skills +10 +9 /.test(line))).toHaveLength(30);
  expect(lines.join('\n')).toMatch(/What is wrong\n.*\n✗ Not listed.*\n +client-\d +\d+ skills +skill-/);
  expect(lines.join('\n')).toMatch(/✗ Not found.*\n +9 clients +1 skill +skill-299\n/);
  expect(lines.join('\n')).toMatch(/Not shown: \d+ rarer problems/);
});

test('of many tasks, only a few that went otherwise than the rest are named', () => {
  const runs = times(40, (index) => [
    judgedRun(index < 5 ? 3 : 4, { text: `Task ${index}.` }),
    judgedRun(index < 6 ? 3 : 4, { text: `Task ${index}.`, baseline: true }),
  ]).flat();
  const { stdout } = cli(aRegistry(fresh({ runs })), ['query', SKILL.name]);
  expect(stdout).toMatch(/Disagreement\n.*5 of 40 differ from the rest, such as\n(?: +"Task \d\.".*\n){3}\n/);
  expect(stdout).toMatch(/Against the baseline\n.*\n +"Task 5\."\n.*\+1\n\n +On 39 tasks that are not shown/);
});
