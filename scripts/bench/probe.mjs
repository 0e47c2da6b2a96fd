// Times `probe` on 1 and on 30 skills in real clients. The case `probe` of run.mjs starts it, offline.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { assertOffline, PINNED } from '../clients/offline.mjs';
import { ROOT } from '../lib/source.mjs';

assertOffline();
const ROUNDS = 3;

/** Of all the processes that this one has waited for, and of theirs. */
function cpuSeconds() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

function timeProbe(client, count) {
  const cwd = mkdtempSync(join(homedir(), 'registry-'));
  for (let number = 1; number <= count; number++) {
    const folder = join(cwd, 'skills', `notes-${number}`);
    mkdirSync(folder, { recursive: true });
    const description = `Writes notes of kind ${number}. Use when someone asks for a summary of a meeting, a call or a document.`;
    writeFileSync(
      join(folder, 'SKILL.md'),
      `---\nname: notes-${number}\ndescription: ${description}\n---\n\nBe brief.\n`,
    );
  }
  const args = ['probe', 'skills', '--source', 'example-org/skills', '--client', `${client}@${PINNED[client]}`];
  const [cpu, started] = [cpuSeconds(), performance.now()];
  execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], { cwd, stdio: 'pipe' });
  return { cpu: cpuSeconds() - cpu, wall: (performance.now() - started) / 1000 };
}

console.log(`\nprobe of 1 skill and of 30 (medians of ${ROUNDS})`);
for (const client of process.argv.slice(2)) {
  const rounds = Array.from({ length: ROUNDS }, () => [timeProbe(client, 1), timeProbe(client, 30)]);
  const figures = ['cpu', 'wall'].map((kind) => {
    const [one, many] = [0, 1].map((at) => rounds.map((round) => round[at][kind]).sort((a, b) => a - b)[1]);
    return `${kind} ${one.toFixed(1)} s and ${many.toFixed(1)} s, ${(many / one).toFixed(1)}×`.padEnd(36);
  });
  console.log(`  ${client.padEnd(16)}${figures.join('').trimEnd()}`);
}
