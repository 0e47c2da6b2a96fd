// Measures CPU time against a script that only reads and parses the same files. See docs/performance.md.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import spawn from 'cross-spawn';
import { ROOT } from '../lib/source.mjs';
import { hostileFiles } from './hostile.mjs';
import { measure, runOnce } from './measure.mjs';
import { reportFor, withOwnProse, writeRegistry, writeReport } from './registry.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'skill-compat-bench-'));
const cli = (...args) => [[join(ROOT, 'dist/cli.js'), ...args]];
const READERS = { validate: cli('validate'), query: cli('query') };

function registry(reports, skills) {
  const root = join(scratch, `${reports}-${skills}`);
  return existsSync(root) ? root : writeRegistry(root, reports, skills);
}

function run(cwd, program, ...args) {
  const { status, stderr } = spawn.sync(program, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(`${program} ${args[0]} failed. ${stderr}`);
}

function compare(title, root, contenders, rounds) {
  const results = measure(root, { floor: [[join(ROOT, 'scripts/bench/floor.mjs')]], ...contenders }, rounds);
  console.log(`\n${title} (medians of ${rounds})`);
  for (const [name, { cpu, wall, megabytes }] of Object.entries(results)) {
    const figures = [
      `${cpu.toFixed(3)} s CPU`,
      `${(cpu / results.floor.cpu).toFixed(1)}× floor`,
      `${wall.toFixed(2)} s wall`,
      `${megabytes.toFixed(0)} MB`,
    ];
    console.log(`  ${name.padEnd(24)}${figures.map((figure) => figure.padStart(15)).join('')}`);
  }
  return results;
}

async function inRealClients(script, clients) {
  const { fetchThenRunOffline } = await import('../clients/offline.mjs');
  if (fetchThenRunOffline(clients, [join(ROOT, 'scripts/bench', script), ...clients]) !== 0)
    throw new Error(`${script} failed.`);
}

const CASES = {
  one: () => compare('1 report', registry(1, 1), { validate: READERS.validate }, 21),
  many: () => compare('10,000 reports on 1,000 skills', registry(10_000, 1000), READERS, 15),
  prose: () =>
    compare(
      '10,000 reports that share no sentence',
      writeRegistry(join(scratch, 'prose'), 10_000, 1000, withOwnProse),
      READERS,
      15,
    ),
  'one-skill': () => compare('10,000 reports on 1 skill', registry(10_000, 1), READERS, 15),

  hostile() {
    console.log('\nThe slowest files under the size limit');
    const rows = Object.entries(hostileFiles()).flatMap(([name, [path, text]], index) => {
      const root = join(scratch, `hostile-${index}`);
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
      return [['validate'], ['scrub', path]].map((args) => ({
        name: `${args[0]}: ${name}`,
        ...runOnce(root, cli(...args)[0], 1),
      }));
    });
    for (const { name, cpu } of rows.sort((a, b) => b.cpu - a.cpu).slice(0, 8))
      console.log(`  ${name.padEnd(52)}${cpu.toFixed(2)} s CPU`);
  },

  tools() {
    run(
      scratch,
      'npm',
      'install',
      '--prefix',
      scratch,
      '--ignore-scripts',
      'ajv-cli@5.0.0',
      'ajv-formats@3.0.1',
      'secretlint@13.1.0',
      '@secretlint/secretlint-rule-preset-recommend@13.1.0',
    );
    const rules = join(scratch, '.secretlintrc.json');
    writeFileSync(rules, JSON.stringify({ rules: [{ id: '@secretlint/secretlint-rule-preset-recommend' }] }));
    const files = 'compatibility-reports/**/*.json';
    const tools = [
      [
        join(scratch, 'node_modules/ajv-cli/dist/index.js'),
        '--spec=draft2020',
        '-c',
        'ajv-formats',
        '-s',
        join(ROOT, 'schema/report.schema.json'),
        '-d',
        files,
      ],
      [join(scratch, 'node_modules/secretlint/bin/secretlint.js'), '--secretlintrc', rules, files],
    ];
    const contenders = { validate: READERS.validate, 'ajv-cli, secretlint': tools };
    compare('1 report, beside the stock tools', registry(1, 1), contenders, 5);
    compare('10,000 reports, beside the stock tools', registry(10_000, 1000), contenders, 3);
  },

  site() {
    const out = join(scratch, 'site');
    compare(
      'The site of 10,000 reports on 1,000 skills',
      registry(10_000, 1000),
      { site: cli('site', '--out', out) },
      1,
    );
    const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const bytes = files.reduce((total, file) => total + statSync(join(file.parentPath, file.name)).size, 0);
    console.log(
      `  ${(bytes / 1e6).toFixed(0)} MB in ${files.length} files, so 1 GB holds ${Math.floor(1e10 / bytes) * 1000} reports`,
    );
    console.log(
      `  The first page is ${(gzipSync(readFileSync(join(out, 'index.html'))).length / 1000).toFixed(0)} KB compressed`,
    );
  },

  probe: () => inRealClients('probe.mjs', ['claude-code', 'codex', 'gemini-cli']),
  run: () => inRealClients('runs.mjs', ['claude-code', 'codex']),

  large() {
    const root = registry(100_000, 10_000);
    const git = (...args) =>
      run(root, 'git', '-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args);
    git('init');
    git('add', '.');
    git('commit', '--quiet', '--message', 'Add reports');
    writeReport(root, reportFor(100_000, 10_000));
    const large = compare(
      '100,000 reports on 10,000 skills',
      root,
      { ...READERS, 'validate a change of 1': cli('validate', '--base', 'HEAD') },
      3,
    );
    const small = measure(registry(10_000, 1000), READERS, 3);
    for (const name of Object.keys(READERS))
      console.log(`  ${name} takes ${(large[name].cpu / small[name].cpu).toFixed(1)}× its time at 10,000`);
  },
};

const asked = process.argv.slice(2);
const names = asked.includes('all')
  ? Object.keys(CASES)
  : asked.length > 0
    ? asked
    : ['one', 'many', 'prose', 'one-skill'];
try {
  const unknown = names.find((name) => !Object.hasOwn(CASES, name));
  if (unknown) throw new Error(`There is no case "${unknown}". Choose from: all, ${Object.keys(CASES).join(', ')}.`);
  const size = Buffer.byteLength(JSON.stringify(reportFor(1, 1), null, 2));
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, reports of ${(size / 1000).toFixed(1)} KB`,
  );
  for (const name of names) await CASES[name]();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
