// Runs the property tests with many more cases and a new seed: node scripts/fuzz.mjs [cases] [seed]
import spawn from 'cross-spawn';
import { ROOT } from './lib/source.mjs';

const [FUZZ_RUNS = '20000', FUZZ_SEED = String(Date.now() % 2 ** 31)] = process.argv.slice(2);
console.log(`To repeat this run: npm run fuzz -- ${FUZZ_RUNS} ${FUZZ_SEED}`);

const env = { ...process.env, FUZZ_RUNS, FUZZ_SEED };
const args = ['vitest', 'run', '--testTimeout', '3600000', '.property.test.ts'];
process.exitCode = spawn.sync('npx', args, { cwd: ROOT, env, stdio: 'inherit' }).status ?? 1;
