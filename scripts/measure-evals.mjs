// Prints the figures of docs/evals.md. Usage: node scripts/measure-evals.mjs <clone>… [--notes]
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { silentLosses } from './lib/eval-losses.mjs';
import { importSource } from './lib/source.mjs';

/** So that one author's many skills do not decide the figure. */
const MOST_FROM_ONE = 3;
const EVAL_NAME =
  /^(?:evals?|eval[-_](?:set|queries)|trigger(?:s|[-_](?:evals?|queries|tests|cases)))\.(?:json|ya?ml)$/;
const NOT_THE_AUTHORS = /(?:^|\/)(?:\.git|\.github|node_modules|fixtures|templates?|assets|outputs)\//;
const BY_RULE = /because it (?:names the skill|is about another skill)|input files that are not in/;

const { values, positionals: clones } = parseArgs({ allowPositionals: true, options: { notes: { type: 'boolean' } } });
if (clones.length === 0) {
  console.error('Name the folders of some cloned repositories, such as clones/*.');
  process.exit(2);
}
const { importFrom } = await importSource('src/app/import.ts');
const { scrub } = await importSource('src/privacy/index.ts');
const hashOf = (text) => createHash('sha256').update(text).digest('hex');

/** Chosen by name and in the order of a hash, so that what a file holds plays no part. */
function evalFilesIn(clone) {
  const paths = readdirSync(clone, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !NOT_THE_AUTHORS.test(path));
  if (!paths.some((path) => basename(path) === 'SKILL.md')) return [];
  return paths
    .filter((path) => EVAL_NAME.test(basename(path)))
    .sort((a, b) => hashOf(a).localeCompare(hashOf(b)))
    .slice(0, MOST_FROM_ONE)
    .map((path) => join(clone, path));
}

/** Where the skill is asked for, it answers as an author would: with a skill of the repository. */
async function importAnswering(clone, options) {
  try {
    return await importFrom(options);
  } catch (error) {
    if (!error.message.includes('--skill')) throw error;
    const text = readFileSync(options.path, 'utf8');
    const mentions = (name) => (options.path.includes(name) ? Number.MAX_SAFE_INTEGER : text.split(name).length);
    const [skill] = readdirSync(clone, { recursive: true })
      .filter((path) => basename(path) === 'SKILL.md')
      .flatMap((path) => /^name:\s*["']?([^\s"']+)/m.exec(readFileSync(join(clone, path), 'utf8'))?.[1] ?? [])
      .sort((a, b) => mentions(b) - mentions(a));
    return importFrom({ ...options, skill: skill ?? basename(dirname(options.path)) });
  }
}

async function tryFile(clone, path) {
  const root = mkdtempSync(join(tmpdir(), 'skill-compat-evals-'));
  try {
    const { admitted, findings, notes } = await importAnswering(clone, { root, path, source: 'example-org/skills' });
    const errors = findings.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) return { result: 'refused', notes: errors.map(({ message }) => message) };
    const [{ stored, leaks }] = admitted;
    const file = parse(readFileSync(path, 'utf8'), { merge: true, uniqueKeys: false, logLevel: 'error' });
    const silent = silentLosses(
      JSON.parse(JSON.stringify(file), (_key, value) =>
        leaks.length > 0 && typeof value === 'string' ? scrub(value).text : value,
      ),
      stored.value,
      notes,
    );
    if (silent.length > 0) return { result: 'lost something without a note', notes: [silent.join(', '), ...notes] };
    const losses = notes.filter((note) => note.startsWith('Left out'));
    if (losses.length + leaks.length === 0) return { result: 'whole', notes };
    return {
      result: losses.every((note) => BY_RULE.test(note)) ? 'whole, but for what no plan may hold' : 'partly',
      notes,
    };
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return { result: 'refused', notes: [error.message] };
  } finally {
    rmSync(root, { recursive: true });
  }
}

const counts = new Map();
const seen = new Map();
for (const clone of clones) {
  for (const path of evalFilesIn(clone)) {
    const hash = hashOf(readFileSync(path));
    if (seen.has(hash)) continue;
    seen.set(hash, clone);
    const { result, notes } = await tryFile(clone, path);
    counts.set(result, (counts.get(result) ?? 0) + 1);
    if (values.notes || result !== 'whole') console.log(`${result}: ${path}`);
    if (values.notes) for (const note of notes) console.log(`    ${note}`);
  }
}
console.log(`\n${seen.size} files from ${new Set(seen.values()).size} repositories`);
for (const [result, count] of [...counts].sort())
  console.log(`  ${count} (${Math.round((100 * count) / seen.size)}%) ${result}`);
