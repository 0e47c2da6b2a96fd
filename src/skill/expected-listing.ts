import { resolve } from 'node:path';
import type { DrivenClient } from '../clients/client.js';
import { DRIVEN_CLIENTS } from '../clients/index.js';
import { listingOf } from '../clients/listing.js';
import { collisionsAmong, type ListingSummary } from '../clients/listing-summary.js';
import { compareText } from '../format/values.js';
import { findSkills } from './find.js';
import { isInternal, whyHiddenIn } from './hidden.js';
import { installerSource, readInOrder } from './installer-search.js';
import { type LoadDefect, loadDefects } from './load-defects.js';
import { type Skill, textOf } from './read.js';
import { NEWEST_INSTALLER } from './tools.js';

export type Candidate = Skill & { defects: LoadDefect[] };

export interface ExpectedListing extends ListingSummary {
  /** The skills that lose their description or their place only because of the others. */
  crowdedOut: string[];
}

/** The skills under a folder, with the first that the installer meets of each name. */
export function candidatesIn(folder: string): Candidate[] {
  const top = resolve(folder);
  const skills = readInOrder(findSkills(folder), top);
  return skills
    .filter((skill) => skills.find(({ name }) => name === skill.name) === skill)
    .map((skill) => ({ ...skill, defects: loadDefects(skill, installerSource(skill.folder, top), skills) }));
}

/** The installer moves a skill that lies too deep, and uses no plugin. */
const isDroppedBy = ({ defects }: Candidate, name: string, version: string) =>
  defects.some(
    ({ rule, droppedBy }) =>
      !['too-deep', 'plugin-name-too-long'].includes(rule) &&
      droppedBy.some((tool) => tool.name === name && tool.version === version),
  );

/** What `probe` would show if these were installed in this order, by what is known of each client. */
export function expectedListings(candidates: readonly Candidate[]): ExpectedListing[] {
  const installed = candidates.filter((each) => !isInternal(each) && !isDroppedBy(each, 'skills', NEWEST_INSTALLER));
  return DRIVEN_CLIENTS.flatMap((client) =>
    [undefined, ...(client.driver.loading.listing.models ?? [])].map((model) => expectedIn(client, model, installed)),
  );
}

function expectedIn(client: DrivenClient, model: string | undefined, installed: Candidate[]): ExpectedListing {
  const version = client.driver.npm.testedVersion;
  const { ownSkills, markup, offer = (all) => [...all] } = client.driver.loading.listing;
  const entriesFor = (skills: readonly Candidate[]) => {
    const described = skills.map(({ name, description = '', frontmatter }) => ({
      name,
      description,
      whenToUse: textOf(frontmatter.when_to_use),
    }));
    return new Map(offer(described, model).map((entry) => [entry.name, entry]));
  };
  const statusIn = (entries: ReturnType<typeof entriesFor>, skill: Candidate) => {
    const entry = entries.get(skill.name);
    return entry ? listingOf(skill, entry).status : 'absent';
  };

  // A later skill replaces an earlier one of its name.
  const kept = [...new Map(installed.map((skill) => [skill.name, skill])).values()];
  const loaded = kept.filter((skill) => !isDroppedBy(skill, client.name, version));
  const hidden = new Set(loaded.filter((skill) => whyHiddenIn(skill, client)));
  const offered = new Set(loaded.filter((skill) => !hidden.has(skill)).sort((a, b) => compareText(a.name, b.name)));
  const entries = entriesFor([...offered]);
  // Where others have a description, a name alone is one word of a list.
  const isNamesOnly = [...entries.values()].every(({ description }) => description === '');
  const statusOf = (skill: Candidate) => {
    if (offered.has(skill)) return statusIn(entries, skill);
    return hidden.has(skill) ? 'hidden' : 'absent';
  };
  return {
    client: client.name,
    version,
    model,
    skills: installed.map((skill) => ({ name: skill.name, status: statusOf(skill) })),
    collisions: collisionsAmong([...installed.map(({ name }) => name), ...ownSkills]),
    characters: [...entries.values()].reduce(
      (sum, { name, description }) =>
        sum + name.length + description.length + (description || isNamesOnly ? markup : 2),
      0,
    ),
    crowdedOut: [...offered].flatMap((skill) =>
      statusOf(skill) === statusIn(entriesFor([skill]), skill) ? [] : skill.name,
    ),
  };
}
