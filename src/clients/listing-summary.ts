import { groupBy } from '../format/values.js';
import type { ValueOf } from '../format/vocabulary.js';

/** What one client's model is offered when some skills are installed together. */
export interface ListingSummary {
  client: string;
  version: string | undefined;
  model: string | undefined;
  /** What was installed, such as sources and folders. */
  sets?: string[];
  skills: { name: string; status: ValueOf<'listing'> }[];
  /** The names that two of the skills have, or one of them and a skill of the client's own. */
  collisions: string[];
  /** What the skills add to every request. */
  characters: number;
}

/** Clients respell a name, each in its own way. */
export const spelling = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-');

export const collisionsAmong = (names: readonly string[]): string[] =>
  [...groupBy(names, spelling).values()].flatMap(([name, other]) => (other && name) || []);
