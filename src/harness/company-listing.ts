import { basename } from 'node:path';
import { type ListedSkill, listingOf } from '../clients/listing.js';
import { collisionsAmong, spelling } from '../clients/listing-summary.js';
import { canonical } from '../format/values.js';
import { MAX_LENGTH } from '../skill/defects/fields.js';
import { whyHiddenIn } from '../skill/hidden.js';
import type { ClientProgram } from './client-program.js';
import type { Install } from './installed.js';
import type { Discovery } from './installer.js';
import { type BuiltIn, explainCut, type Listing, leftOut, type Offer } from './listing-probe.js';
import { knownDrop, type Subject } from './subject.js';

/** A skill that was installed with others. */
export interface Member {
  subject: Subject;
  discovery?: Discovery;
  install: Install;
  plugin?: string | undefined;
  /** What the client said when it refused to install the plugin. */
  refusal?: string | undefined;
}

/** A client calls a skill by its name or its folder, or by both as `folder (name)`, and may put its plugin first. */
function isCalled({ subject, install, plugin }: Member, entry: ListedSkill): boolean {
  const names = [subject.name, basename(install.path ?? subject.folder)];
  const joined = plugin ? names.map((name) => `${plugin}:${name}`) : [];
  return [...names, ...joined].some((name) => spelling(name) === spelling(entry.name.replace(/ \(.*\)$/, '')));
}

/** One request of a client, read for each of the skills that were installed together. */
export class CompanyListing {
  private readonly added: ListedSkill[];

  constructor(
    private readonly client: ClientProgram,
    private readonly members: readonly Member[],
    private readonly offer: Offer,
    private readonly builtIn: BuiltIn,
  ) {
    const own = new Set(builtIn.listed.map(canonical));
    this.added = offer.listed.filter((entry) => !own.has(canonical(entry)));
  }

  private entriesOf(member: Member): ListedSkill[] {
    return this.added.filter((entry) => isCalled(member, entry));
  }

  /** What the request shows of a skill, with no cause. */
  seen(member: Member): Listing | undefined {
    if (member.install.status === 'missing') return undefined;
    const listings = this.entriesOf(member).map((entry) => listingOf(member.subject, entry));
    return listings.find(({ status }) => status === 'full') ?? listings[0];
  }

  /** The listing with its cause, unless only a try alone can tell that. */
  settled(member: Member): Listing | undefined {
    const { client, builtIn } = this;
    const { subject, plugin } = member;
    const seen = this.seen(member);
    const isCutLikeControl = this.entriesOf(member).some(({ description }) => description.length === builtIn.cutsAt);
    if (seen && (seen.status === 'full' || builtIn.isNamesOnly || (seen.status === 'shortened' && isCutLikeControl)))
      return explainCut(subject, seen, builtIn);
    const isAlone = this.members.length === 1 && !plugin;
    if (seen) return isAlone ? explainCut(subject, seen, builtIn) : undefined;
    const asksToBeHidden = whyHiddenIn(subject, client) && !knownDrop(subject, client.name);
    return isAlone || asksToBeHidden ? leftOut(subject, client, builtIn) : undefined;
  }

  /** The listing with its cause, given how the skill is listed alone. */
  explained(member: Member, alone: Listing): Listing {
    const { subject, plugin } = member;
    const seen = this.seen(member);
    // An entry of its name is then the client's own skill or another's, except under a plugin's name.
    if (['absent', 'hidden'].includes(alone.status) && !(seen && plugin)) return alone;
    const listing = seen ?? {
      status: 'absent',
      evidence: "The client's request to the model does not have the skill.",
    };
    if (listing.status === alone.status && alone.cause) return { ...listing, cause: alone.cause, defect: alone.defect };
    const how = plugin ? 'Copied alone, outside its plugin' : 'Alone';
    const evidence = `${listing.evidence} ${how}, it is ${ALONE[alone.status]}.`;
    const isOthers = this.entriesOf(member).some(({ description }) => description !== '');
    if (seen?.status === 'name-only' && isOthers) return { status: 'absent', evidence, cause: 'name-collision' };
    if (seen || !plugin) return { ...listing, evidence, cause: 'crowded-out' };
    const { length } = `${plugin}:${subject.name}`;
    // The limit differs between versions, and a longer name that was listed rules it out.
    const isTooLong = length > MAX_LENGTH.name && this.added.every(({ name }) => name.length < length);
    if (isTooLong) return { ...listing, evidence, cause: 'plugin-name-too-long' };
    const isEmpty = !this.members.some((each) => each.plugin === plugin && this.seen(each));
    return { ...listing, evidence, cause: isEmpty ? 'plugin-empty' : undefined };
  }

  summary() {
    const { client, members, builtIn } = this;
    const statusOf = (member: Member) =>
      this.seen(member)?.status ?? (whyHiddenIn(member.subject, client) ? 'hidden' : 'absent');
    const nameOf = ({ subject, plugin }: Member) =>
      plugin && this.added.some(({ name }) => name.startsWith(`${plugin}:`))
        ? `${plugin}:${subject.name}`
        : subject.name;
    const names = [...members.map(nameOf), ...builtIn.listed.map(({ name }) => name)];
    return {
      skills: members.map((member) => ({ name: member.subject.name, status: statusOf(member) })),
      collisions: collisionsAmong(names),
      characters: Math.max(0, this.offer.characters - builtIn.characters),
    };
  }
}

const ALONE: Record<Listing['status'], string> = {
  full: 'listed in full',
  shortened: 'listed with a shortened description',
  'name-only': 'listed by name only',
  hidden: 'hidden',
  absent: 'not listed',
};
