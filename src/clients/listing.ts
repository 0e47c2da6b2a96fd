import type { Report } from '../format/types.js';
import { canonical, isRecord } from '../format/values.js';

export interface ListedSkill {
  name: string;
  /** Empty if only the name is offered. */
  description: string;
  location?: string | undefined;
}

export type Listing = NonNullable<Report['listing']> & { evidence: string };

/** Every string in a request, wherever the client's API puts its instructions. */
export function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(textsOf) : [];
}

/** The text between two marks. It is empty if the first is missing, and runs to the end if the second is. */
export function between(text: string, start: string, end: string): string {
  const from = text.indexOf(start);
  if (from === -1) return '';
  const to = text.indexOf(end, from + start.length);
  return text.slice(from + start.length, to === -1 ? undefined : to);
}

/** The `<available_skills>` block that the Agent Skills specification suggests. */
export function listedAsXml(text: string): ListedSkill[] {
  const entries = text.split(/<available_skills>\s*(?=<skill>)/).slice(1);
  return entries
    .flatMap((block) => block.split(/<skill>\s*(?=<name>)/).slice(1))
    .map((entry) => ({
      name: between(entry, '<name>', '</name>').trim(),
      description: between(entry, '<description>', '</description>').trim(),
      location: between(entry, '<location>', '</location>').trim(),
    }));
}

/** Lines of `- name: description`, or of `- name` alone. A line with no dash continues the one before. */
export function listedAsBullets(list: string): ListedSkill[] {
  return `\n${list}`
    .split('\n- ')
    .slice(1)
    .map((entry) => {
      const colon = entry.search(/:(?:\s|$)/);
      return colon === -1
        ? { name: entry.trim(), description: '' }
        : { name: entry.slice(0, colon), description: entry.slice(colon + 1).trim() };
    });
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", '#39': "'" };

/** Clients escape and re-wrap a description, each in its own way. */
const plain = (text: string) =>
  text
    .replace(/&(lt|gt|amp|quot|apos|#39);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .trim();

interface Described {
  name: string;
  description: string | undefined;
}

const hasAllOf = (entry: ListedSkill, description: string) =>
  entry.description.includes(description) || plain(entry.description).includes(plain(description));

/** The entry that is certainly the skill's, because it has its name and its whole description. */
export function fullEntryOf({ name, description }: Described, listed: readonly ListedSkill[]): ListedSkill | undefined {
  return listed.find((entry) => plain(entry.name) === name && description && hasAllOf(entry, description));
}

/**
 * The entry that installing one skill added to the client's own. The name cannot tell:
 * a client may rename a skill, or have a built-in one of the same name.
 */
export function addedEntry(listed: readonly ListedSkill[], without: readonly ListedSkill[]): ListedSkill | undefined {
  const before = new Set(without.map(canonical));
  const names = new Set(without.map((entry) => entry.name));
  const changed = listed.filter((entry) => !before.has(canonical(entry)));
  return changed.find((entry) => !names.has(entry.name)) ?? changed[0];
}

export function listingOf(skill: Described, entry: ListedSkill): Listing {
  const offered = plain(entry.description);
  const wanted = plain(skill.description ?? '');
  const name = plain(entry.name) === skill.name ? 'the name' : `the name as "${plain(entry.name)}"`;
  const has = (status: Listing['status'], rest: string) => ({
    status,
    evidence: `The client's request to the model has ${name} and ${rest}.`,
  });
  if (offered === '') return has('name-only', 'no description');
  if (skill.description && hasAllOf(entry, skill.description)) return has('full', 'the whole description');
  const kept = offered.replace(/(?:…|\.\.\.)$/, '').trimEnd();
  return kept !== '' && wanted.includes(kept)
    ? has('shortened', `${[...kept].length} of the description's ${[...wanted].length} characters`)
    : has('name-only', 'other text in place of a description');
}
