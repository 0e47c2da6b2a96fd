import { join } from 'node:path';
import { NOTHING_ALLOWED } from '../clients/client.js';
import { addedEntry, fullEntryOf, type ListedSkill, listingOf } from '../clients/listing.js';
import { exitReason } from '../exec/exit-reason.js';
import { type Workspace, writeFilesIn } from '../exec/workspace.js';
import type { Report } from '../format/types.js';
import { whyHiddenIn } from '../skill/hidden.js';
import { type ClientProgram, startClient } from './client-program.js';
import { openEndpoint } from './endpoint.js';
import { knownDrop, type Subject } from './subject.js';

const TASK = 'Say hello to the probe.';
const CONTROL = { name: 'skill-compat-control', description: 'Shows that this client lists a sound skill.' };
const LONG_CONTROL = { name: 'skill-compat-long', description: 'Shows where a client cuts. '.repeat(24).trim() };

export type Listing = NonNullable<Report['listing']>;
export type ListingResult = Pick<Report, 'listing' | 'block'>;
export type Blocked = { block: NonNullable<Report['block']> };

/** What a client's request offers to the model, and the characters of all its texts. */
export interface Offer {
  listed: ListedSkill[];
  characters: number;
}

/** The offer with no skill installed, and whether the client sends descriptions at all. */
export interface BuiltIn extends Offer {
  isNamesOnly: boolean;
  /** The length to which it cut a control's description, if it did. */
  cutsAt: number | undefined;
}

export interface ListingOptions {
  seconds: number;
  signal: AbortSignal;
  model?: string | undefined;
  /** Whether skills or plugins were installed into the home, too. */
  homeSkills?: boolean | undefined;
  plugins?: boolean | undefined;
  /** Gives the client's own skills, where several probes share them. */
  builtIn?: (() => Promise<BuiltIn | Blocked>) | undefined;
}

/** Starts a client against an endpoint of our own, and reads from its request how a skill is offered to the model. */
export class ListingProbe {
  private control: Promise<BuiltIn | Blocked> | undefined;

  constructor(
    private readonly client: ClientProgram,
    private readonly workspace: Workspace,
    private readonly options: ListingOptions,
  ) {}

  /** This skill is installed, and no other. */
  async observe(subject: Subject, project: string): Promise<ListingResult> {
    const offer = await this.offerIn(project);
    if ('block' in offer) return offer;
    const certain = fullEntryOf(subject, offer.listed);
    if (certain) return { listing: listingOf(subject, certain) };

    this.control ??= this.options.builtIn?.() ?? this.builtInSkills();
    const builtIn = await this.control;
    if ('block' in builtIn) return builtIn;
    const entry = addedEntry(offer.listed, builtIn.listed);
    return {
      listing: entry ? explainCut(subject, listingOf(subject, entry), builtIn) : leftOut(subject, this.client, builtIn),
    };
  }

  /** A sound skill has to show up before any skill is called absent: a new release may list them in a new way. */
  async builtInSkills(): Promise<BuiltIn | Blocked> {
    const project = this.workspace.newProject();
    const controls = [CONTROL, LONG_CONTROL];
    for (const { name, description } of controls) {
      const text = `---\nname: ${name}\ndescription: ${description}\n---\n\nSay hello.\n`;
      writeFilesIn(join(project, this.client.folders[0], name), { 'SKILL.md': text });
    }
    const offer = await this.offerIn(project);
    if ('block' in offer) return offer;
    const entries = controls.map((control) => offer.listed.find(({ name }) => name === control.name));
    const [control, long] = entries;
    if (control) {
      return {
        listed: offer.listed.filter((entry) => !entries.includes(entry)),
        characters: offer.characters - entries.flatMap((entry) => Object.values(entry ?? {})).join('').length,
        isNamesOnly: control.description === '',
        cutsAt: long && listingOf(LONG_CONTROL, long).status === 'shortened' ? long.description.length : undefined,
      };
    }
    const message =
      "Not even a control skill was found in the client's request. This version may list skills in a way that skill-compat cannot read.";
    return { block: { kind: 'unknown', message } };
  }

  async offerIn(project: string): Promise<Offer | Blocked> {
    const { client, workspace } = this;
    const { seconds, signal, model, homeSkills, plugins } = this.options;
    const { driver } = client;
    const stop = new AbortController();
    const abort = () => stop.abort();
    signal.throwIfAborted();
    signal.addEventListener('abort', abort, { signal: stop.signal });
    const endpoint = await openEndpoint(TASK, abort);
    try {
      const launch = driver.launch({
        allow: NOTHING_ALLOWED,
        model: model ?? driver.probeModel,
        home: workspace.home,
        homeSkills,
        plugins,
        key: 'not-a-key',
        endpoint: endpoint.origin + driver.endpointPath,
      });
      const options = { cwd: project, env: {}, input: TASK, seconds, signal: stop.signal };
      const finished = await startClient(client, launch, workspace, options);
      signal.throwIfAborted();
      const { texts } = endpoint;
      if (texts) {
        // Without this workspace's paths, the client's own skills are the same in every workspace.
        const listed = texts
          .flatMap(driver.listed)
          .map((entry) => ({ ...entry, location: workspace.withoutPaths(entry.location ?? '') }));
        return { listed, characters: texts.reduce((sum, text) => sum + text.length, 0) };
      }
      const message = workspace.withoutPaths(`The client sent no request to the model. ${exitReason(finished)}`);
      return { block: { kind: 'local', message } };
    } finally {
      abort();
      endpoint.close();
    }
  }
}

/** Why a skill that no other crowds has less than its whole description. */
export function explainCut({ defects }: Subject, listing: Listing, { isNamesOnly }: BuiltIn): Listing {
  if (listing.status === 'full') return listing;
  if (isNamesOnly) return { ...listing, cause: 'names-only' };
  const defect = defects.find(({ rule }) => /^(?:dashes-in|no)-description$|frontmatter|invalid-yaml/.test(rule));
  if (defect) return { ...listing, cause: 'defect', defect: defect.rule };
  return listing.status === 'shortened' ? { ...listing, cause: 'description-limit' } : listing;
}

/** Why a skill that no other crowds is not offered. */
export function leftOut(subject: Subject, client: ClientProgram, builtIn: BuiltIn): Listing {
  const known = knownDrop(subject, client.name);
  const wish = whyHiddenIn(subject, client);
  if (wish && !known) {
    const evidence = "The client's request to the model leaves the skill out, as the skill asks.";
    return { status: 'hidden', evidence, cause: wish };
  }
  const hasNamesake = builtIn.listed.some(({ name }) => name === subject.name);
  const seen = hasNamesake ? "has only the client's own skill of this name" : 'does not have the skill';
  return {
    status: 'absent',
    evidence: `The client's request to the model ${seen}. A control skill in the same folder was listed.${known?.sentences ?? ''}`,
    ...(known?.cause ?? (hasNamesake && { cause: 'built-in-name' })),
  };
}
