// Prints the figures of docs/privacy.md. Usage: node scripts/measure-privacy.mjs [seeds]
import { cpus } from 'node:os';
import * as corpus from '../test/privacy/sets/corpus.mjs';
import { measure } from '../test/privacy/sets/measure.mjs';
import * as services from '../test/privacy/sets/services.mjs';
import { templateSet } from '../test/privacy/sets/templates.mjs';
import { cleanReport, HOSTILE } from '../test/privacy/sets/workloads.mjs';
import { importSource } from './lib/source.mjs';

function cpuMicroseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function microsecondsPerText(texts, work) {
  const rounds = Array.from({ length: 7 }, () => cpuMicroseconds(() => texts.map((text) => work(text).length)));
  return (rounds.sort((a, b) => a - b)[3] / texts.length).toFixed(1);
}

const percent = (share) => `${(share * 100).toFixed(2)}%`;

const seeds = Number(process.argv[2] ?? 20);
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error('The number of seeds must be a whole number, such as 20.');
  process.exit(2);
}
const { findLeaks, scrub } = await importSource('src/privacy/index.ts');
console.log(`Node ${process.version}, ${cpus()[0]?.model}, seeds 1 to ${seeds}`);

// Decoded from bytes, as a file's text is.
const reports = Array.from({ length: 10_000 }, (_, seed) => Buffer.from(cleanReport(seed)).toString());
const scan = microsecondsPerText(reports, findLeaks);
console.log(`clean 2 KB report: ${scan} µs to scan, ${microsecondsPerText(reports, JSON.parse)} µs to parse`);

const sets = {
  'reports, sealed': templateSet('reports/sealed'),
  'reports, open': templateSet('reports/open'),
  independent: templateSet('independent'),
  'held out': templateSet('held-out'),
  families: templateSet('families'),
  corpus,
  services,
};
for (const [name, set] of Object.entries(sets)) {
  const { leaks, clean, missed, removedShare, touchedShare } = measure(set, scrub, seeds);
  console.log(
    `${name}: ${percent(removedShare)} of ${leaks} leaks removed, ${percent(touchedShare)} of ${clean} clean items touched`,
  );
  // Whoever has seen which items of such a set are missed can no longer tune without it.
  if (missed.length > 0 && !['held out', 'reports, sealed'].includes(name))
    console.log(`  sometimes missed: ${[...new Set(missed.map(({ kind }) => kind))].join(', ')}`);
}

const timings = Object.entries(HOSTILE).map(([name, make]) => {
  const text = make();
  return { name, seconds: cpuMicroseconds(() => scrub(text)) / 1e6 };
});
console.log(`slowest of ${timings.length} hostile texts of 1 MiB:`);
for (const { name, seconds } of timings.sort((a, b) => b.seconds - a.seconds).slice(0, 5)) {
  console.log(`  ${seconds.toFixed(2)} s  ${name}`);
}
