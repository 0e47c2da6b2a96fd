// Times `run` in real clients against a scripted model. The case `run` of run.mjs starts it, offline.
import { mkdtempSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { assertOffline, PINNED } from '../clients/offline.mjs';
import { startScriptedModel } from '../clients/scripted-model.mjs';
import { STEPS } from '../clients/steps.mjs';
import { importSource, ROOT } from '../lib/source.mjs';

assertOffline();
const { clientNamed } = await importSource('src/clients/index.ts');
const { locateClient } = await importSource('src/harness/client-program.ts');
const { Workspace, writeFilesIn } = await importSource('src/exec/workspace.ts');

const [RUNS, ROUNDS, SLOW_REPLY_MS] = [24, 3, 4000];
const [KEY, TASK, BODY] = ['not-a-key', 'Announce version 2.0.', 'Group the changes by kind.'];
const SKILL = `---\nname: release-notes\ndescription: Writes release notes.\n---\n\n${BODY}\n`;
const PLAN = {
  schemaVersion: 1,
  id: 'bench',
  title: 'One task, repeated',
  skill: { name: 'release-notes', source: 'example-org/skills' },
  repeats: RUNS / 2,
  tasks: ['one', 'two'].map((id) => ({
    id,
    text: `${TASK} Part ${id}.`,
    checks: [{ text: 'Ends.', kind: 'contains', value: 'Done' }],
  })),
};

async function secondsOf(start) {
  const began = performance.now();
  await start();
  return (performance.now() - began) / 1000;
}

function timeRun({ name, driver }, url, jobs) {
  const cwd = mkdtempSync(join(homedir(), 'registry-'));
  writeFilesIn(cwd, { 'planned-tasks/bench.json': JSON.stringify(PLAN), 'skills/release-notes/SKILL.md': SKILL });
  const flags = ['--client', `${name}@${PINNED[name]}`, '--key-env', 'BENCH_KEY', '--jobs', String(jobs)];
  const env = { BENCH_KEY: KEY, [driver.endpointVariable]: url + driver.endpointPath };
  return secondsOf(() => execa(process.execPath, [join(ROOT, 'dist/cli.js'), 'run', 'bench', ...flags], { cwd, env }));
}

/** The client with the same flags, in one home and one project that has the skill already. */
function timeBareLoop({ driver, program, folders }, url) {
  const workspace = new Workspace();
  const cwd = workspace.newProject();
  const allow = { write: false, network: false, commands: false };
  const launch = driver.launch({ allow, key: KEY, endpoint: url + driver.endpointPath, home: workspace.home });
  writeFilesIn(workspace.home, launch.homeFiles);
  writeFilesIn(cwd, { ...launch.projectFiles, [`${folders[0]}/release-notes/SKILL.md`]: SKILL });
  const loop = `for each in $(seq ${RUNS}); do echo '${TASK}' | "$@" || exit; done`;
  const options = { cwd, env: { ...workspace.env, ...driver.quiet, ...launch.env }, extendEnv: false };
  return secondsOf(() => execa('sh', ['-c', loop, 'sh', ...program, ...launch.args], options));
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const line = (what, a, b) =>
  console.log(`  ${what.padEnd(44)}${a.toFixed(1)} s and ${b.toFixed(1)} s, ${(a / b).toFixed(2)}×`);

console.log(`\n${RUNS} runs, each of which loads the skill and answers (wall time)`);
for (const name of process.argv.slice(2)) {
  const client = await locateClient(clientNamed(name), PINNED[name], { signal: new AbortController().signal });
  let [delay, loads] = [0, 0];
  const model = await startScriptedModel(async (body) => {
    await sleep(delay);
    if (!body.includes(BODY)) return STEPS[name].load('release-notes');
    loads++;
    return { text: 'Done.' };
  });
  const [ours, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeRun(client, model.url, 1));
    bare.push(await timeBareLoop(client, model.url));
  }
  line(`${name}: run and a bare loop`, median(ours), median(bare));
  delay = SLOW_REPLY_MS;
  line(`${name}: 1 job and 4, slow model`, await timeRun(client, model.url, 1), await timeRun(client, model.url, 4));
  model.close();
  if (loads !== RUNS * (2 * ROUNDS + 2))
    throw new Error(`Only ${loads} runs loaded the skill, so the times mean nothing.`);
}
