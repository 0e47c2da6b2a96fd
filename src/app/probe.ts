import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Client } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import type { ListingSummary } from '../clients/listing-summary.js';
import { acceptsSkill } from '../format/config.js';
import { CannotRunError, InputError } from '../format/errors.js';
import { clientLabel } from '../format/known-clients.js';
import { CONFIG_FILE } from '../format/layout.js';
import type { Config, Report, Stored } from '../format/types.js';
import { termOf } from '../format/vocabulary.js';
import { type ClientProgram, locateClient, wantedClient } from '../harness/client-program.js';
import { Installer } from '../harness/installer.js';
import { ClientProbe, type ProbeSettings, settleAll } from '../harness/probe.js';
import { unchangedProbeTest } from '../harness/probe-changes.js';
import { sourceOf } from '../harness/sources.js';
import type { Subject } from '../harness/subject.js';
import { besideSubjects, configuredSubjects, type Gathered, localSubjects } from '../harness/subjects.js';
import { FACTS, Facts } from '../importers/facts.js';
import { allOf, oneOf, plural } from '../messages/en/words.js';
import { loadRegistry } from '../registry/load.js';
import { previewDrafts, storeDrafts } from '../registry/store.js';
import { createFile } from '../registry/write.js';
import type { Admission } from '../rules/admit.js';
import { hasErrors } from '../rules/validate.js';
import { type Effects, jobOf } from './effects.js';
import { askFact } from './new/readers.js';

export interface ProbeOptions {
  /** The registry's folder. Default: the current one. */
  root?: string;
  /** A skill's folder, or a folder of skills. */
  folder?: string | undefined;
  /** `NAME` from the PATH, or `NAME@VERSION` or `NAME@latest` from npm. */
  clients: readonly string[];
  /** Where the skills are published. Default: the folder's git remote. */
  source?: string;
  /** In place of a folder, fetch the skills that the configuration names. */
  configured?: boolean;
  /** With `configured`: for some sources, a git folder to fetch from in place of GitHub. */
  checkouts?: Record<string, string>;
  /** Install each skill in a project of its own, and not with the others of its folder or source. */
  alone?: boolean;
  /** Sources or folders whose skills are installed too, and get no reports. With no `folder`, nothing is written. */
  beside?: readonly string[];
  /** The model to name to the client, which may give the listing a budget by it. */
  model?: string;
  /** `plugin` installs through the client's marketplace or extensions. Default: `installer`. */
  route?: 'installer' | 'plugin';
  /** Default: `project`. Plugins are always installed globally. */
  scope?: 'project' | 'global';
  /** How many programs run at once. Default: one for each processor. */
  jobs?: number;
  /** Write the new reports under this folder, and leave the registry as it is. */
  out?: string;
  /** Only fetch what the probe needs, so that it can then run offline. */
  fetchOnly?: boolean;
  /** Seconds that a client may take to send its first request. Default: 120. */
  timeout?: number;
}

export interface ProbeResult extends Admission {
  /** Every observation, also those that were not written because the registry has them. */
  reports: Report[];
  unchanged: number;
  /** What the model is offered, for each client and each choice of skills that was installed together. */
  listings: ListingSummary[];
  /** With `fetchOnly`: the installer and the clients, each with its version. */
  fetched?: string[];
  /** What went wrong with one skill or client, while the others went on. */
  problems: unknown[];
}

/** Observes layers 1 and 2 of some skills in some clients, with no account, and stores what is new. */
export async function probe(options: ProbeOptions, effects: Effects = {}): Promise<ProbeResult> {
  const { root = '.', timeout: seconds = 120 } = options;
  const job = jobOf(effects);
  const wanted = options.clients.map(wantedClient);
  checkOptions(
    options,
    wanted.map(({ client }) => client),
  );
  const registry = await loadRegistry(root);
  const { sets, beside, problems } = await gatherAll(options, registry.config, effects);
  const reports: Report[] = [];
  const nothing: ProbeResult = { admitted: [], findings: [], reports, unchanged: 0, listings: [], problems };
  if (sets.length === 0) return nothing;

  const clients: (Client | ClientProgram)[] = [];
  for (const { client, version } of wanted) {
    const { driver } = client;
    try {
      clients.push(driver ? await locateClient({ ...client, driver }, version, job) : client);
    } catch (error) {
      problems.push(error);
    }
    if (job.signal.aborted) return nothing;
  }
  if (clients.length === 0) return nothing;
  const installer = await Installer.fetch(job);
  if (options.fetchOnly) {
    const versions = clients.flatMap((client) => ('version' in client ? [`${client.name}@${client.version}`] : []));
    return { ...nothing, fetched: [installer.name, ...versions] };
  }

  const count = sets.flat().length;
  job.progress(
    `Probing ${plural(count || beside.length, 'skill')} in ${plural(clients.length, 'client')} with ${installer.name}.`,
  );
  const onReport = (report: Report) => {
    reports.push(report);
    job.progress(`[${reports.length}${plugins ? ' of at most ' : '/'}${count * clients.length}] ${describe(report)}`);
  };
  const { model, jobs = availableParallelism() } = options;
  const plugins = options.route === 'plugin';
  const scope = plugins ? 'global' : options.scope;
  const settings = { installer, seconds, signal: job.signal, model, scope, plugins, limit: pLimit(jobs), onReport };
  const listings = await Promise.all(
    clients.map((client) => probeIn(client, { sets, beside, problems }, options, settings)),
  );

  if (plugins && reports.length + listings.flat().length + problems.length === 0) {
    const manifests = new Set(clients.flatMap(({ driver }) => driver?.plugins?.manifests ?? []));
    problems.push(
      new InputError(
        `No plugin holds these skills. The top of their repository needs ${oneOf(manifests)}, or leave out --route.`,
      ),
    );
  }

  const isUnchanged = unchangedProbeTest(registry, Date.now());
  const fresh = reports.filter((report) => !isUnchanged(report));
  return {
    ...nothing,
    ...(await store(fresh, root, options.out)),
    unchanged: reports.length - fresh.length,
    listings: listings.flat(),
  };
}

function checkOptions({ alone, beside = [], route, scope }: ProbeOptions, clients: readonly Client[]): void {
  if (alone && beside.length > 0)
    throw new CannotRunError('--alone installs no other skill, so it cannot go with --beside. Leave one out.');
  if (route !== 'plugin') return;
  if (alone || scope === 'project')
    throw new CannotRunError('A plugin is installed whole, and into the home. Leave out --alone and --scope.');
  const without = clients.find(({ driver }) => !driver?.plugins);
  const able = DRIVEN_CLIENTS.filter(({ driver }) => driver.plugins).map(({ name }) => name);
  if (without) throw new CannotRunError(`--route plugin works with ${allOf(able)}, and not with ${without.name}.`);
}

interface Work {
  sets: Subject[][];
  beside: Subject[];
  problems: unknown[];
}

/** A set that cannot be probed does not stop the others. */
async function probeIn(
  client: Client | ClientProgram,
  { sets, beside, problems }: Work,
  options: ProbeOptions,
  settings: ProbeSettings,
): Promise<ListingSummary[]> {
  const prober = new ClientProbe(client, settings);
  const note = (error: unknown) => {
    if (!problems.includes(error)) problems.push(error);
    return [];
  };
  const probeSet = async (set: readonly Subject[]): Promise<ListingSummary[]> => {
    if (options.alone) return settleAll(set.map((subject) => prober.probeAlone(subject))).then(() => []);
    const summary = await prober.probeTogether(set, beside);
    const names = [...set.slice(0, 1).map(({ identity }) => identity.source), ...(options.beside ?? [])];
    return summary ? [{ ...summary, sets: names }] : [];
  };
  try {
    await prober.open();
    return (await Promise.all(sets.map((set) => probeSet(set).catch(note)))).flat();
  } catch (error) {
    return note(error);
  } finally {
    prober.close();
  }
}

async function gatherAll(options: ProbeOptions, config: Config, effects: Effects): Promise<Work> {
  const { folder, configured, beside: others = [] } = options;
  const onlyBeside = others.length > 0 && folder === undefined && !configured;
  const { sets, problems } = onlyBeside ? { sets: [], problems: [] } : await gather(options, config, effects);
  const beside: Subject[] = [];
  for (const given of others) {
    const gathered = await besideSubjects(given, config, jobOf(effects));
    // Without one of the sets, the answer would be to another question.
    if (gathered.sets.flat().length === 0) throw gathered.problems[0];
    beside.push(...gathered.sets.flat());
    problems.push(...gathered.problems);
  }
  // Found out now, rather than after minutes of probing.
  const isAccepted = ({ identity }: Subject) => {
    if (acceptsSkill(config, identity)) return true;
    const skill = `"${identity.name}" of ${identity.source}`;
    problems.push(
      new InputError(`${skill} was not probed: this registry takes only the skills in its ${CONFIG_FILE}.`),
    );
    return false;
  };
  const accepted = sets.map((set) => set.filter(isAccepted)).filter((set) => set.length > 0);
  return { sets: onlyBeside ? [[]] : accepted, beside, problems };
}

async function gather(
  { folder, source, configured, checkouts }: ProbeOptions,
  config: Config,
  effects: Effects,
): Promise<Gathered> {
  if (configured && folder === undefined && source === undefined)
    return configuredSubjects(config, jobOf(effects), checkouts);
  if (configured)
    throw new CannotRunError(`--configured takes its skills from ${CONFIG_FILE}. Leave out the folder and --source.`);
  if (folder === undefined)
    throw new CannotRunError("Give a skill's folder before --client, or probe the registry's own with --configured.");
  const given = new Facts({ source }).optional('source');
  let answer: string | undefined;
  return localSubjects(folder, async (skillFolder) => {
    const known = given ?? sourceOf(skillFolder) ?? answer;
    if (known) return known;
    if (!effects.person)
      throw new InputError(
        `No git remote says for certain where ${skillFolder} comes from, and nothing is guessed. Run the command again with:\n  --source: ${FACTS.source.about}`,
      );
    answer = await askFact(effects.person, 'source');
    return answer;
  });
}

function describe({ skill, client, discovery, install, listing, block, attachments }: Report): string {
  const cause =
    listing?.cause === 'names-only' ? 'like every skill' : listing?.cause && termOf('cause', listing.cause).label;
  const layers = [
    discovery && termOf('discovery', discovery.status).label,
    install && `${install.method === 'manual' ? 'copied by hand' : 'files'} ${install.status}`,
    listing && termOf('listing', listing.status).label + (cause ? ` (${cause})` : ''),
    block && 'blocked',
  ];
  const leftOut = install?.leftOut && `The installer left out ${install.leftOut.join(', ')}, which SKILL.md needs.`;
  const refusal = install?.status === 'missing' && attachments?.[0]?.value;
  const reasons = [
    discovery?.error,
    refusal,
    leftOut,
    listing?.status === 'absent' && listing.evidence,
    block?.message,
  ];
  const where = [clientLabel(client.name), client.version].filter(Boolean).join(' ');
  const summary = `${skill.name} in ${where}: ${layers.filter(Boolean).join(', ').toLowerCase()}`;
  return [summary, ...reasons.filter(Boolean)].join('\n    ');
}

async function store(reports: readonly Report[], root: string, out: string | undefined): Promise<Admission> {
  const drafts = reports.map((value): Stored => ({ kind: 'report', value }));
  if (drafts.length === 0) return { admitted: [], findings: [] };
  if (out === undefined) return storeDrafts(root, drafts, { observedAnew: true });

  const { admitted, findings } = await previewDrafts(root, drafts, { observedAnew: true });
  if (hasErrors(findings)) return { admitted, findings };
  const written = admitted.filter((each) => each.isNew);
  for (const file of written) {
    file.path = join(out, file.path);
    // The id holds a hash of the observation, so a file of that name says the same.
    file.isNew = !existsSync(file.path);
    if (file.isNew) createFile(file.path, file.text);
  }
  return { admitted: written, findings };
}
