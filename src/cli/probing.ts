import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Client } from '../clients/client.js';
import { acceptsSkill } from '../format/config.js';
import { CannotRunError, describeError, InputError } from '../format/errors.js';
import { clientLabel } from '../format/known-clients.js';
import { CONFIG_FILE } from '../format/layout.js';
import type { Config, Report, Stored } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import type { Job } from '../harness/cache.js';
import { type ClientProgram, locateClient, wantedClient } from '../harness/client-program.js';
import { Installer } from '../harness/installer.js';
import { probeClient, standingProbes } from '../harness/probe.js';
import { sourceOf } from '../harness/sources.js';
import type { Subject } from '../harness/subject.js';
import { configuredSubjects, type Gathered, localSubjects } from '../harness/subjects.js';
import { FACTS, Facts } from '../importers/facts.js';
import { plural } from '../messages/en/words.js';
import { loadRegistry } from '../registry/load.js';
import { previewDrafts, storeDrafts } from '../registry/store.js';
import { createFile } from '../registry/write.js';
import { hasErrors } from '../rules/validate.js';
import { showAdmission } from './admission.js';
import type { RootOption } from './command.js';
import { listed } from './job.js';
import { isInteractive, print, printable, tell } from './output.js';

export interface ProbeFlags extends RootOption {
  client: string[];
  source?: string;
  configured?: boolean;
  out?: string;
  fetchOnly?: boolean;
  timeout: number;
}

/** Says what went wrong with one skill or client, while the others go on. */
function complain(error: unknown): void {
  tell(describeError(error));
  process.exitCode = Math.max(Number(process.exitCode ?? 0), error instanceof InputError ? 1 : 2);
}

export async function probe(folder: string | undefined, flags: ProbeFlags, job: Job): Promise<void> {
  const wanted = listed(flags.client).map(wantedClient);
  const registry = await loadRegistry(flags.root);
  const subjects = accepted(await gather(folder, flags, registry.config, job), registry.config);
  if (subjects.length === 0) return;

  const clients: (Client | ClientProgram)[] = [];
  for (const { client, version } of wanted) {
    const { driver } = client;
    await (driver ? locateClient({ ...client, driver }, version, job) : Promise.resolve(client)).then(
      (found) => clients.push(found),
      complain,
    );
    if (job.signal.aborted) return;
  }
  if (clients.length === 0) return;
  const installer = await Installer.fetch(job);
  if (flags.fetchOnly) {
    const versions = clients.flatMap((client) => ('version' in client ? [`${client.name}@${client.version}`] : []));
    return print(`Fetched ${[installer.name, ...versions].join(', ')}.`);
  }

  tell(`Probing ${plural(subjects.length, 'skill')} in ${plural(clients.length, 'client')} with ${installer.name}.`);
  const reports: Report[] = [];
  const onReport = (report: Report) => {
    reports.push(report);
    tell(`[${reports.length}/${subjects.length * clients.length}] ${describe(report)}`);
  };
  const failures = new Set<unknown>();
  const waiting = [...clients];
  const work = async () => {
    for (let client = waiting.shift(); client && !job.signal.aborted; client = waiting.shift()) {
      const options = { installer, seconds: flags.timeout, signal: job.signal, onReport };
      await probeClient(client, subjects, options).catch((error) => failures.add(error));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));

  const standing = standingProbes(registry, Date.now());
  const fresh = reports.filter((report) => !standing(report));
  await store(fresh, flags);
  const unchanged = reports.length - fresh.length;
  if (unchanged > 0) print(`${plural(unchanged, 'result')} unchanged since the last probe, and not written again.`);
  for (const failure of failures) complain(failure);
}

async function gather(folder: string | undefined, flags: ProbeFlags, config: Config, job: Job): Promise<Gathered> {
  if (flags.configured && folder === undefined && flags.source === undefined) return configuredSubjects(config, job);
  if (flags.configured)
    throw new CannotRunError(`--configured takes its skills from ${CONFIG_FILE}. Leave out the folder and --source.`);
  if (folder === undefined)
    throw new CannotRunError("Give a skill's folder before --client, or probe the registry's own with --configured.");
  const given = new Facts({ source: flags.source }).optional('source');
  let answer: string | undefined;
  return localSubjects(folder, async (skillFolder) => {
    const known = given ?? sourceOf(skillFolder);
    if (known) return known;
    answer ??= await askSource(skillFolder);
    return answer;
  });
}

async function askSource(folder: string): Promise<string> {
  const { flag, about, read } = FACTS.source;
  const unknown = `No git remote says for certain where ${folder} comes from, and nothing is guessed.`;
  if (!isInteractive()) throw new InputError(`${unknown} Run the command again with:\n  ${flag}: ${about}`);
  const { text } = await import('@clack/prompts');
  const answer = await text({
    message: `Say ${about} (${flag})`,
    validate: (typed) => (read(typed ?? '') ? undefined : `Give ${about}.`),
    output: process.stderr,
  });
  const source = typeof answer === 'string' && read(answer);
  if (!source) throw new CannotRunError('Cancelled. Nothing was written.');
  return source;
}

/** Found out now, rather than after minutes of probing. */
function accepted({ subjects, problems }: Gathered, config: Config): Subject[] {
  problems.forEach(complain);
  return subjects.filter(({ identity }) => {
    if (acceptsSkill(config, identity)) return true;
    const skill = `"${identity.name}" of ${identity.source}`;
    complain(new InputError(`${skill} was not probed: this registry takes only the skills in its ${CONFIG_FILE}.`));
    return false;
  });
}

function describe({ skill, client, discovery, install, listing, block }: Report): string {
  const layers = [
    discovery && termOf('discovery', discovery.status).label,
    install && `${install.method === 'manual' ? 'copied by hand' : 'files'} ${install.status}`,
    listing && termOf('listing', listing.status).label,
    block && 'blocked',
  ];
  const reasons = [discovery?.error, listing?.status === 'absent' && listing.evidence, block?.message];
  const where = [clientLabel(client.name), client.version].filter(Boolean).join(' ');
  const summary = `${skill.name} in ${where}: ${layers.filter(Boolean).join(', ').toLowerCase()}`;
  return [summary, ...reasons.filter(Boolean)].join('\n    ');
}

async function store(reports: readonly Report[], { root, out }: ProbeFlags): Promise<void> {
  if (reports.length === 0) return;
  const drafts = reports.map((value): Stored => ({ kind: 'report', value }));
  const options = { observedAnew: true };
  if (out === undefined) return showAdmission(await storeDrafts(root, drafts, options));

  const admission = await previewDrafts(root, drafts, options);
  if (hasErrors(admission.findings)) return showAdmission(admission);
  for (const { path, text } of admission.admitted.filter((each) => each.isNew)) {
    // The id holds a hash of the observation, so a file of that name says the same.
    const [file, isThere] = [join(out, path), existsSync(join(out, path))];
    if (!isThere) createFile(file, text);
    print(printable(`${isThere ? 'Already there:' : 'Wrote'} ${file}`));
  }
}
