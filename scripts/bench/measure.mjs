import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const USAGE = fileURLToPath(new URL('usage.cjs', import.meta.url));

export function runOnce(cwd, args, highestStatus = 0) {
  // Loading extra certificates would add a fixed cost to every start of Node, and flatter each ratio.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', USAGE, ...args], {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status === null || status > highestStatus)
    throw new Error(`${args.join(' ')} exited with ${status}. ${output[2]}`);
  return { ...JSON.parse(output[3]), wall: (performance.now() - started) / 1000 };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * Takes `{ name: [arguments of each process, …] }` and gives each one's medians. The contenders take turns, so that
 * a busy machine slows them alike.
 */
export function measure(cwd, contenders, rounds) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, processes] of Object.entries(contenders))
      samples[name].push(processes.map((args) => runOnce(cwd, args)));
  }
  const summarise = (runs) => ({
    cpu: median(runs.map((run) => sum(run.map((each) => each.cpu)))),
    wall: median(runs.map((run) => sum(run.map((each) => each.wall)))),
    megabytes: Math.max(...runs.flat().map((each) => each.megabytes)),
  });
  return Object.fromEntries(Object.entries(samples).map(([name, runs]) => [name, summarise(runs)]));
}
