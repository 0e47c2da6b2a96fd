// Holds the architecture: a folder imports only from the tiers above it, and tiers 1 to 3 are pure.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix, sep } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from './lib/source.mjs';

const TIERS = [
  ['format', 'privacy'],
  ['rules', 'results', 'clients', 'checks'],
  ['messages', 'forms', 'importers', 'render'],
  ['registry', 'skill', 'github', 'exec', 'journal'],
  ['harness', 'site', 'scaffold'],
  ['app'],
  ['cli', 'action', 'index.ts'],
];
const ORDER = TIERS.flat();
const PURE = new Set(TIERS.slice(0, 3).flat());
const IMPURE_PACKAGE = /^(?:@actions\/|@octokit\/|@clack\/|commander$|cross-spawn$)/;
const IMPURE_GLOBALS = [
  'process',
  'Buffer',
  'fetch',
  'require',
  'Date.now',
  'performance',
  'Math.random',
  'setTimeout',
  'console',
];

const source = process.argv[2] ?? join(ROOT, 'src');
const files = readdirSync(source, { recursive: true })
  .map((path) => path.split(sep).join('/'))
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path));
const faults = files.flatMap((path) => faultsOf(path).map((fault) => `src/${path}: ${fault}`));

for (const fault of faults) console.error(fault);
console.log(`Checked the imports of ${files.length} files: ${faults.length} against the architecture.`);
process.exitCode = faults.length > 0 ? 1 : 0;

function faultsOf(path) {
  const [folder] = path.split('/');
  if (!ORDER.includes(folder)) return ['is in no tier. Move it, or add its folder to scripts/check-imports.mjs.'];
  const text = readFileSync(join(source, path), 'utf8');
  const specifiers = [...text.matchAll(/(?:^(?:import|export|\})[^'\n]*\bfrom |^import |\bimport\()'([^']+)'/gm)].map(
    (match) => match[1],
  );
  const faults = specifiers.flatMap((specifier) => {
    if (!specifier.startsWith('.')) {
      return PURE.has(folder) && (isBuiltin(specifier) || IMPURE_PACKAGE.test(specifier))
        ? [`is pure, but imports ${specifier}.`]
        : [];
    }
    const [target] = posix
      .join(posix.dirname(path), specifier)
      .replace(/^index\.js$/, 'index.ts')
      .split('/');
    return ORDER.indexOf(target) > ORDER.indexOf(folder) ? [`imports from ${target}, which is below it.`] : [];
  });
  return PURE.has(folder)
    ? [...faults, ...globalsUsed(text, path).map((name) => `is pure, but uses ${name}.`)]
    : faults;
}

/** The compiler replaces only real uses of a global, not a word in a string or a local of the same name. */
function globalsUsed(text, path) {
  const define = Object.fromEntries(IMPURE_GLOBALS.map((name, index) => [name, `__impure${index}__`]));
  const { code } = transformSync(text, { loader: path.endsWith('x') ? 'tsx' : 'ts', define, minifyWhitespace: true });
  const used = IMPURE_GLOBALS.filter((name) => code.includes(define[name]));
  return /\bnew Date(?:\(\)|(?![(\w]))/.test(code) ? [...used, 'the clock'] : used;
}
