import { join } from 'node:path';
import { NOTHING_ALLOWED } from '../clients/client.js';
import { addedEntry, fullEntryOf, type ListedSkill, listingOf } from '../clients/listing.js';
import { exitReason } from '../exec/exit-reason.js';
import { type Workspace, writeFilesIn } from '../exec/workspace.js';
import type { Report } from '../format/types.js';
import { whyHiddenIn } from '../skill/hidden.js';
import { type ClientProgram, startClient } from './client-program.js';
import { openEndpoint } from './endpoint.js';
import { diagnosis, type Subject } from './subject.js';

const TASK = 'Say hello to the probe.';
const CONTROL = { name: 'skill-compat-control', description: 'Shows that this client lists a sound skill.' };

export type ListingResult = Pick<Report, 'listing' | 'block'>;

type Offer = { listed: ListedSkill[] } | { block: NonNullable<Report['block']> };

/** Starts a client against an endpoint of our own, and reads from its request how a skill is offered to the model. */
export class ListingProbe {
  private control: Promise<Offer> | undefined;

  constructor(
    private readonly client: ClientProgram,
    private readonly workspace: Workspace,
    private readonly options: { seconds: number; signal: AbortSignal; model?: string | undefined },
  ) {}

  /** The project holds this skill and no other. */
  async observe(subject: Subject, project: string): Promise<ListingResult> {
    const offer = await this.offerIn(project);
    if ('block' in offer) return offer;
    const certain = fullEntryOf(subject, offer.listed);
    if (certain) return { listing: listingOf(subject, certain) };

    this.control ??= this.builtInSkills();
    const control = await this.control;
    if ('block' in control) return control;
    const entry = addedEntry(offer.listed, control.listed);
    if (entry) return { listing: listingOf(subject, entry) };
    if (whyHiddenIn(subject, this.client)) {
      const evidence = "The client's request to the model leaves the skill out, as the skill asks.";
      return { listing: { status: 'hidden', evidence } };
    }
    const namesake = offer.listed.some(({ name }) => name === subject.name);
    const seen = namesake ? "has only the client's own skill of this name" : 'does not have the skill';
    const evidence = `The client's request to the model ${seen}. A control skill in the same folder was listed.`;
    return { listing: { status: 'absent', evidence: evidence + diagnosis(subject, this.client.name) } };
  }

  /** A sound skill has to show up before any skill is called absent: a new release may list them in a new way. */
  private async builtInSkills(): Promise<Offer> {
    const project = this.workspace.newProject();
    const text = `---\nname: ${CONTROL.name}\ndescription: ${CONTROL.description}\n---\n\nSay hello.\n`;
    writeFilesIn(join(project, this.client.folders[0], CONTROL.name), { 'SKILL.md': text });
    const offer = await this.offerIn(project);
    if ('block' in offer || offer.listed.some(({ name }) => name === CONTROL.name)) return offer;
    const message =
      "Not even a control skill was found in the client's request. This version may list skills in a way that skill-compat cannot read.";
    return { block: { kind: 'unknown', message } };
  }

  private async offerIn(project: string): Promise<Offer> {
    const { client, workspace } = this;
    const { seconds, signal, model } = this.options;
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
        key: 'not-a-key',
        endpoint: endpoint.origin + driver.endpointPath,
      });
      const options = { cwd: project, env: {}, input: TASK, seconds, signal: stop.signal };
      const finished = await startClient(client, launch, workspace, options);
      signal.throwIfAborted();
      if (endpoint.texts) return { listed: endpoint.texts.flatMap(driver.listed) };
      const message = workspace.withoutPaths(`The client sent no request to the model. ${exitReason(finished)}`);
      return { block: { kind: 'local', message } };
    } finally {
      abort();
      endpoint.close();
    }
  }
}
