// Holds `doctor` to the probes that a registry has stored. It starts no client. Build first. See docs/doctor.md.
//   node scripts/compare-doctor.mjs                       the skills that skill-compat.yml pins, fetched from their sources
//   node scripts/compare-doctor.mjs --root DIR folder…    these folders, which were probed into the registry at DIR
import { parseArgs } from 'node:util';
import { doctor } from '../dist/index.js';
import { importSource } from './lib/source.mjs';

const { values, positionals } = parseArgs({
  options: { root: { type: 'string', default: '.' } },
  allowPositionals: true,
});
const { loadRegistry } = await importSource('src/registry/load.ts');
const { reports, config } = await loadRegistry(values.root);
const probes = reports
  .filter(({ origin, install, withdrawn }) => origin?.tool === 'skill-compat probe' && install && !withdrawn)
  .filter(({ install, block }) => install.method !== 'plugin' && install.scope !== 'global' && !block);

async function pinnedFolders() {
  const { fetchSource } = await importSource('src/harness/sources.ts');
  const job = { signal: new AbortController().signal, progress: console.error };
  const folders = [];
  const probed = (config.skills ?? []).filter(({ source }) => probes.some(({ skill }) => skill.source === source));
  for (const [source, commit] of new Map(probed.map((each) => [each.source, each.commit])))
    folders.push((await fetchSource(source, commit, job)).folder);
  return folders;
}

/** For each installer and client that was tried, whether it dropped the skill. Too little room is no fault of one skill. */
function dropsIn(seen) {
  const tried = seen.flatMap(({ installer, discovery, client, listing }) => [
    [installer, discovery.status === 'not-found'],
    ...(listing
      ? [[`${client.name}@${client.version}`, listing.status === 'absent' && listing.cause !== 'crowded-out']]
      : []),
  ]);
  return new Map(tried);
}

const [skills, errors, drops, listings] = [new Set(), [], [], []];
for (const folder of positionals.length > 0 ? positionals : await pinnedFolders()) {
  const result = await doctor({ root: values.root, folder });
  for (const { name, digest, findings } of result.skills) {
    const seen = probes.filter(({ skill }) => skill.name === name && skill.digest === digest);
    if (seen.length === 0 || skills.has(digest)) continue;
    skills.add(digest);

    const tried = dropsIn(seen);
    const claims = findings
      .filter(({ severity }) => severity === 'error')
      .map(({ rule, droppedBy }) => ({ rule, tools: droppedBy.map((tool) => `${tool.name}@${tool.version}`) }));
    for (const { rule, tools } of claims) {
      const answers = tools.filter((tool) => tried.has(tool)).map((tool) => tried.get(tool));
      errors.push({ what: `${name}: ${rule}`, agrees: answers.length > 0 && answers.every(Boolean) });
    }
    for (const [tool] of [...tried].filter(([, isDropped]) => isDropped))
      drops.push({ what: `${name} in ${tool}`, agrees: claims.some(({ tools }) => tools.includes(tool)) });

    for (const { client, version, model, skills: set, crowdedOut } of result.listings) {
      const isSame = (tested) => tested.name === client && tested.version === version && tested.model === model;
      const { listing } =
        seen.findLast((each) => isSame(each.client) && (each.client.otherSkills ?? []).length === set.length - 1) ?? {};
      const entry = set.find((each) => each.name === name);
      if (!entry || !listing) continue;
      const expected = entry.status + (crowdedOut.includes(name) ? ' because of the others' : '');
      const observed = listing.status + (listing.cause === 'crowded-out' ? ' because of the others' : '');
      const what = `${name} in ${[client, model].join(' ').trim()}: expected ${expected}, seen ${observed}`;
      listings.push({ what, agrees: expected === observed });
    }
  }
}

function tell(title, cases) {
  const wrong = cases.filter(({ agrees }) => !agrees);
  console.log(`${title}: ${cases.length - wrong.length} of ${cases.length}`);
  for (const { what } of wrong) console.log(`  ${what}`);
  return wrong.length === 0;
}

console.log(`Skills that were probed: ${skills.size}`);
const holds = [tell('Errors that are a drop which was seen', errors), tell('Drops that have an error', drops)];
// The listing is an estimate, so a difference is told and fails nothing.
tell('Listings as expected', listings);
if (skills.size === 0 || holds.includes(false)) process.exitCode = 1;
